import type { Meta, StoryObj } from '@storybook/react-vite';
import { DAY, MINUTE, MORNING } from '../../stories/attempts';
import { QuizRules } from './quiz-rules';

const noRules = {
  timeLimit: null,
  attemptLimit: null,
  opensAt: null,
  closesAt: null,
  needsPassword: false,
};

const meta = {
  title: 'Quiz/QuizRules',
  component: QuizRules,
  args: {
    quiz: {
      questionCount: 50,
      timeLimit: 65 * MINUTE,
      attemptLimit: 2,
      opensAt: MORNING,
      closesAt: MORNING + 2 * DAY,
      needsPassword: true,
      penalty: 0.25,
    },
  },
} satisfies Meta<typeof QuizRules>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryRule: Story = {};

export const TimeLimitOnly: Story = { args: { quiz: { ...noRules, timeLimit: 20 * MINUTE } } };
