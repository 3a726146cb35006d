import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn, onPhone } from '../../../stories/frames';
import { answerArgs, liveAnswer } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { MatchAnswer } from './match';

const placed = {
  'Radial nerve': 'Wrist drop',
  'Ulnar nerve': 'Claw hand',
  'Long thoracic nerve': 'Winged scapula',
};

const meta = {
  title: 'Question/Answers/MatchAnswer',
  component: MatchAnswer,
  args: answerArgs(questions.match),
  decorators: [inColumn('reading')],
  render: liveAnswer(MatchAnswer),
} satisfies Meta<typeof MatchAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Matching: Story = {
  play: async ({ args, canvas, userEvent }) => {
    for (const [nerve, sign] of Object.entries(placed)) {
      await userEvent.selectOptions(canvas.getByLabelText(nerve), sign);
    }
    await expect(args.onChange).toHaveBeenLastCalledWith({ placed });
  },
};

export const Correct: Story = { args: answerArgs(reviewed('match', 'correct'), { placed }) };

export const PartlyCorrect: Story = {
  args: answerArgs(reviewed('match', 'partial'), {
    placed: { ...placed, 'Ulnar nerve': 'Wrist drop' },
  }),
};

export const Phone: Story = { ...onPhone };
