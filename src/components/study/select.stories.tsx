import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { Select } from './select';

const meta = {
  title: 'Controls/Select',
  component: Select,
  args: {
    label: 'Course',
    options: ['Anatomy', 'Physiology'].map((label) => ({ value: label, label })),
    value: 'Anatomy',
    onChange: fn(),
  },
  decorators: [inColumn('20rem')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof Select>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Physiology');
    await expect(args.onChange).toHaveBeenCalledWith('Physiology');
  },
};
