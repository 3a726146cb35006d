import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AnswerStatus } from '../../domain/answer-status';
import { mockResult } from '../../stories/mocks';
import { MockTimes } from './mock-times';

const meta = {
  title: 'Study/MockTimes',
  component: MockTimes,
  args: {
    taken: 640_000,
    onPick: fn(),
    questions: mockResult.times.map((ms, index) => ({
      slot: 2 * (index + 1),
      number: index + 1,
      status: index % 3 === 1 ? AnswerStatus.incorrect : AnswerStatus.correct,
      ms,
    })),
  },
} satisfies Meta<typeof MockTimes>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
