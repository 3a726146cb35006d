import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inColumn, onPhone } from '../../stories/frames';
import { graded, questions, reviewed } from '../../stories/questions';
import { explanationMarkdown } from '../../stories/texts';
import { ExplanationPanel } from './explanation-panel';
import { KeyPanel } from './key-panel';

const meta = {
  title: 'Question/KeyPanel',
  component: KeyPanel,
  args: { question: reviewed('shortanswer', 'correct'), onAsk: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof KeyPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Known: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Ask ChatGPT' }));
    await expect(args.onAsk).toHaveBeenCalledOnce();
  },
};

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

export const Unavailable: Story = {
  args: { question: graded(questions.shortanswer, null) },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Not available...')).toBeInTheDocument();
    await expect(canvas.queryByRole('button')).not.toBeInTheDocument();
  },
};

export const Explained: Story = {
  args: {
    question: reviewed('multichoice', 'correct'),
    asked: 'key',
    explanation: <ExplanationPanel content={explanationMarkdown} />,
  },
};

export const Phone: Story = { ...onPhone, args: { question: reviewed('match', 'partial') } };
