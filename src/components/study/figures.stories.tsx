import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { Figures } from './figures';

const meta = {
  title: 'Study/Figures',
  component: Figures,
  args: { figures: { Attempts: 12, Average: '74%', Best: '92%' } },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof Figures>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
