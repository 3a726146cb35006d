import type { Meta, StoryObj } from '@storybook/react-vite';
import { Placeholder } from './placeholder';

const meta = {
  title: 'Common/Placeholder',
  component: Placeholder,
  args: { count: 2, block: true, height: '6rem' },
} satisfies Meta<typeof Placeholder>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
