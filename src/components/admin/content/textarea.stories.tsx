import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../../stories/frames';
import { Textarea } from './textarea';

const meta = {
  title: 'Administration/Content/Textarea',
  component: Textarea,
  args: { 'aria-label': 'Summary', defaultValue: 'The bones, nerves and vessels of the arm.' },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof Textarea>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
