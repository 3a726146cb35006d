import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { WrittenAnswer } from './written';

const meta = {
  title: 'Question/Answers/WrittenAnswer',
  component: WrittenAnswer,
  args: answerArgs(questions.shortanswer),
  decorators: [inColumn('reading')],
  render: liveAnswer(WrittenAnswer),
} satisfies Meta<typeof WrittenAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Typing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Answer:'), 'insulin');
    await expect(args.onChange).toHaveBeenLastCalledWith({ written: 'insulin' });
  },
};

export const Arabic: Story = { args: answerArgs(questions.shortanswer, { written: 'الإنسولين' }) };

export const Correct: Story = {
  args: answerArgs(reviewed('numerical', 'correct'), { written: '5.6' }),
};

export const Incorrect: Story = {
  args: answerArgs(reviewed('numerical', 'incorrect'), { written: '56' }),
};
