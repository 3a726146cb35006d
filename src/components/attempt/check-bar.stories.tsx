import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AnswerStatus } from '../../domain/answer-status';
import { CheckBar } from './check-bar';

const meta = {
  title: 'Attempt/CheckBar',
  component: CheckBar,
  args: { actions: ['check'], triesLeft: 3, onPress: fn() },
} satisfies Meta<typeof CheckBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Unanswered: Story = { args: { obstacle: 'answer' } };

export const Checking: Story = { args: { busy: true } };

export const Unconfirmed: Story = { args: { isUnconfirmed: true } };

export const BetweenTries: Story = {
  args: { actions: ['tryAgain'], verdict: AnswerStatus.incorrect, triesLeft: 1 },
};

export const Finished: Story = {
  args: { actions: ['redo'], verdict: AnswerStatus.correct, triesLeft: undefined },
};
