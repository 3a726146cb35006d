import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn, onPhone } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { GapSelectAnswer } from './gap-select';

const meta = {
  title: 'Question/Answers/GapSelectAnswer',
  component: GapSelectAnswer,
  args: answerArgs(questions.gapselect),
  decorators: [inColumn('reading')],
  render: liveAnswer(GapSelectAnswer),
} satisfies Meta<typeof GapSelectAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Filling: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(await canvas.findByLabelText('Gap 2'), 'aortic');
    await expect(args.onChange).toHaveBeenLastCalledWith({ placed: { out: 'aortic' } });
  },
};

export const Correct: Story = {
  args: answerArgs(reviewed('gapselect', 'correct'), { placed: { in: 'mitral', out: 'aortic' } }),
};

export const Phone: Story = { ...onPhone };
