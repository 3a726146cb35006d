import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { userEvent } from 'storybook/test';
import { withChange } from '#contract/highlights';
import { messages } from '../../../messages';
import { inArabic } from '../../../stories/frames';
import { missed } from '../../../stories/stage/campus';
import { QuestionCard } from '../question-card';
import { Highlighter } from './highlighter';
import { HighlightingContext, type HighlightLayerProps } from './highlighting-context';

function Layer(props: HighlightLayerProps) {
  const [lit, setLit] = useState(props.question.highlights?.words ?? []);
  return (
    <Highlighter {...props} lit={lit} onChange={(change) => setLit(withChange(lit, change))} />
  );
}

const highlighting = { Layer, isKept: () => false };

function HighlightedCard({ stem, words }: { stem: string; words: string[] }) {
  const highlights = { words, revision: 1 };
  return (
    <HighlightingContext value={highlighting}>
      <QuestionCard
        question={{ ...missed, isGraded: false, displayText: stem, highlights }}
        answer={null}
        onChange={() => undefined}
      />
    </HighlightingContext>
  );
}

/** The pen in the title bar turns the highlighter on. */
const meta = {
  title: 'Question/Highlighter',
  component: HighlightedCard,
  subcomponents: { Highlighter },
  args: {
    stem: 'A runner has a resting pulse of 48 and a normal ECG. Which part sets the rate of her heart?',
    words: ['resting 1', 'pulse 1', 'of 1', '48 1', 'rate 1'],
  },
} satisfies Meta<typeof HighlightedCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Highlighted: Story = {};

export const Highlighting: Story = {
  play: ({ canvas }) =>
    userEvent.click(canvas.getByRole('button', { name: messages.question.highlight })),
};

export const InArabicWithAFormula: Story = {
  ...inArabic,
  args: {
    stem: String.raw`نبض عدّاءة في الراحة \(48\,\text{bpm}\) وتخطيط قلبها سليم. ما الذي يحدد سرعة قلبها؟`,
    words: ['في 1', 'الراحة 1', '$ 1'],
  },
};
