import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { answerArgs } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { PartSelect } from './part-select';

const part = { _id: 'in', displayLabel: '', choices: ['aortic', 'mitral', 'tricuspid'] };
const filled = { placed: { in: 'mitral' } };

const meta = {
  title: 'Question/Answers/PartSelect',
  component: PartSelect,
  args: { ...answerArgs(questions.gapselect), part, 'aria-label': 'Gap 1' },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof PartSelect>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = {
  args: answerArgs(questions.gapselect, filled),
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Choose...');
    await expect(args.onChange).toHaveBeenLastCalledWith({ placed: {} });
  },
};

export const Correct: Story = { args: answerArgs(reviewed('gapselect', 'correct'), filled) };
