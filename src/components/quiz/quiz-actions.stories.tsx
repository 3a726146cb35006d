import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { MINUTE } from '../../stories/attempts';
import { onPhone } from '../../stories/frames';
import { QuizActions } from './quiz-actions';

const openQuiz = { refusals: [], unsupportedRules: [], link: 'https://moodle.example/mod/quiz' };

const meta = {
  title: 'Quiz/QuizActions',
  component: QuizActions,
  args: { quiz: openQuiz, hasMistakes: false, onStart: fn() },
  argTypes: { busy: { control: 'inline-radio', options: ['new', 'continue', 'mistakes'] } },
} satisfies Meta<typeof QuizActions>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FirstAttempt: Story = {};

export const Starting: Story = { args: { busy: 'new' } };

export const InProgress: Story = { args: { open: { status: 'inProgress' } } };

export const TimeRunning: Story = {
  args: { open: { status: 'inProgress', endsAt: Date.now() + 25 * MINUTE } },
};

export const TimeUp: Story = { args: { open: { status: 'overdue' } } };

export const PartlyInMoodle: Story = { args: { quiz: { ...openQuiz, hasPartsElsewhere: true } } };

export const WithMistakes: Story = { args: { hasMistakes: true } };

export const Refused: Story = {
  args: {
    quiz: { ...openQuiz, refusals: ['No more attempts are allowed.', 'هذا الاختبار مغلق.'] },
  },
};

export const OnlyInMoodle: Story = {
  args: { quiz: { ...openQuiz, unsupportedRules: ['sequential', 'safeExamBrowser'] } },
};

export const Phone: Story = { ...onPhone, args: { hasMistakes: true } };
