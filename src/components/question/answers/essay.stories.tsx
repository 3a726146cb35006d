import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { graded, questions } from '../../../stories/questions';
import { EssayAnswer } from './essay';

const meta = {
  title: 'Question/Answers/EssayAnswer',
  component: EssayAnswer,
  args: answerArgs(questions.essay),
  decorators: [inColumn('reading')],
  render: liveAnswer(EssayAnswer),
} satisfies Meta<typeof EssayAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Typing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), 'Pulse rises.{Enter}Veins narrow.');
    await expect(args.onChange).toHaveBeenLastCalledWith({
      written: 'Pulse rises.\nVeins narrow.',
    });
  },
};

export const AwaitingATeacher: Story = {
  args: answerArgs(graded(questions.essay, 'manual'), {
    written: 'Baroreceptors fire less, so the pulse rises and the arterioles narrow.',
  }),
};
