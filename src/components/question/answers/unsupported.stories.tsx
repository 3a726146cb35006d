import type { Meta, StoryObj } from '@storybook/react-vite';
import { answerArgs } from '../../../stories/live-answer';
import { graded, questions } from '../../../stories/questions';
import { UnsupportedAnswer } from './unsupported';

const meta = {
  title: 'Question/Answers/UnsupportedAnswer',
  component: UnsupportedAnswer,
  args: answerArgs(questions.unsupported),
} satisfies Meta<typeof UnsupportedAnswer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Graded: Story = { args: answerArgs(graded(questions.unsupported, 'correct')) };

export const NeedsANewerApp: Story = { args: answerArgs({ ...questions.unsupported, link: null }) };
