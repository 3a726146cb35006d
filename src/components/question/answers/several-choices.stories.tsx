import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { SeveralChoicesAnswer } from './several-choices';

const meta = {
  title: 'Question/Answers/SeveralChoicesAnswer',
  component: SeveralChoicesAnswer,
  args: answerArgs(questions.multiselect),
  decorators: [inColumn('reading')],
  render: liveAnswer(SeveralChoicesAnswer),
} satisfies Meta<typeof SeveralChoicesAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Ticking: Story = {
  play: async ({ args, canvas, userEvent }) => {
    for (const name of [/Supraspinatus/, /Deltoid/, /Teres minor/, /Deltoid/]) {
      await userEvent.click(canvas.getByRole('checkbox', { name }));
    }
    await expect(args.onChange).toHaveBeenLastCalledWith({
      selected: ['Supraspinatus', 'Teres minor'],
    });
  },
};

export const Correct: Story = {
  args: answerArgs(reviewed('multiselect', 'correct'), {
    selected: ['Supraspinatus', 'Teres minor'],
  }),
};

export const PartlyCorrect: Story = {
  args: answerArgs(reviewed('multiselect', 'partial'), { selected: ['Supraspinatus', 'Deltoid'] }),
};
