import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { arabicHtml, longHtml } from '../../stories/texts';
import { UnrecordedAnswers } from './unrecorded-answers';

const answersOf = (...texts: string[]) =>
  texts.map((answerHtml, index) => ({
    writeId: String(index),
    questionNumber: String(index + 1),
    answerHtml,
  }));

const meta = {
  title: 'Attempt/UnrecordedAnswers',
  component: UnrecordedAnswers,
  args: { answers: answersOf('Sinoatrial node'), onDismiss: fn() },
} satisfies Meta<typeof UnrecordedAnswers>;
export default meta;

type Story = StoryObj<typeof meta>;

export const One: Story = {};

export const BlankLongAndArabic: Story = { args: { answers: answersOf('', longHtml, arabicHtml) } };
