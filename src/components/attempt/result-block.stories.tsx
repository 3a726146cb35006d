import type { Meta, StoryObj } from '@storybook/react-vite';
import en from '#messages/en/index';
import { finishedAttempt, MINUTE, MORNING, openAttempt } from '../../stories/attempts';
import { onPhone } from '../../stories/frames';
import { arabicHtml } from '../../stories/texts';
import { ResultBlock } from './result-block';

const meta = {
  title: 'Attempt/ResultBlock',
  component: ResultBlock,
  args: { attempt: finishedAttempt(1, 8), grade: '8/10' },
} satisfies Meta<typeof ResultBlock>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Finished: Story = {};

export const WithFeedback: Story = {
  args: { feedbackHtml: 'Well done. Look again at the heart sounds.' },
};

export const ArabicFeedback: Story = { args: { feedbackHtml: arabicHtml } };

export const InProgress: Story = { args: { attempt: openAttempt(1), grade: en.quiz.noGrade } };

export const PhoneOverSeveralDays: Story = {
  ...onPhone,
  args: { attempt: { ...finishedAttempt(2, 8), startedAt: MORNING - 190 * MINUTE } },
};
