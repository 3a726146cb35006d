import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { SingleChoiceAnswer } from './single-choice';

const meta = {
  title: 'Question/Answers/SingleChoiceAnswer',
  component: SingleChoiceAnswer,
  args: answerArgs(questions.multichoice),
  decorators: [inColumn('reading')],
  render: liveAnswer(SingleChoiceAnswer),
} satisfies Meta<typeof SingleChoiceAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Chosen: Story = {
  args: answerArgs(questions.multichoice, { chosen: 'Sinoatrial node' }),
};

export const Graded: Story = {
  args: answerArgs(reviewed('truefalse', 'correct'), { chosen: 'True' }),
};

export const ChoosingByKeyboardThenClearing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    canvas.getByRole('radio', { name: /Atrioventricular/ }).focus();
    await userEvent.keyboard('{ArrowDown}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ chosen: 'Sinoatrial node' });
    await userEvent.click(canvas.getByRole('button', { name: 'Clear my choice' }));
    await expect(canvas.queryByRole('radio', { checked: true })).not.toBeInTheDocument();
  },
};
