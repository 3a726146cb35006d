import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { onPhone } from '../../stories/frames';
import { graded, questions, reviewed } from '../../stories/questions';
import { explanationMarkdown } from '../../stories/texts';
import { ExplanationPanel } from './explanation-panel';
import { KeyPanel } from './key-panel';

const meta = {
  title: 'Question/KeyPanel',
  component: KeyPanel,
  args: { question: reviewed('shortanswer', 'correct'), onAsk: fn() },
} satisfies Meta<typeof KeyPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Known: Story = {};

export const WithFeedback: Story = {
  args: {
    question: {
      ...reviewed('multichoice', 'incorrect'),
      displayFeedback: 'The bundle of His only passes the impulse on.',
    },
  },
};

export const PlatformSentence: Story = {
  args: {
    question: graded(questions.shortanswer, 'incorrect', {
      displayKeySentence: 'الإجابة الصحيحة هي: الإنسولين',
    }),
  },
};

export const Unavailable: Story = { args: { question: graded(questions.shortanswer, null) } };

export const Explained: Story = {
  args: {
    question: reviewed('multichoice', 'correct'),
    asked: 'key',
    explanation: <ExplanationPanel content={explanationMarkdown} />,
  },
};

export const Phone: Story = { ...onPhone, args: { question: reviewed('match', 'partial') } };
