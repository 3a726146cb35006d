import type { Filled, FilledKey } from '#contract/kinds/filled';
import type { AnswerTo } from '#contract/question-types';
import type { PartReview } from '#contract/questions';
import { htmlToText } from '../../../../html/text';
import { digest } from '../../../../security/digest';
import { listOfKeys, reviewChoices, shuffled, toChoice, type Option } from '../options';
import { NO_CREDIT, rounded, verdictOn, type GradedRules, type Outcome } from '../question-type';
import { choiceRules } from './multichoice';
import { numerical, type Numerical } from './numerical';
import { shortanswer, type ShortAnswer } from './shortanswer';

/** A small question of its own. */
export type GapDraft = { weight: number } & (
  | { control: 'text'; asks: ShortAnswer }
  | { control: 'number'; asks: Numerical }
  | { control: 'menu' | 'radios' | 'checkboxes'; options: Option[] }
);
type Gap = GapDraft & { id: string };

export interface Cloze {
  type: 'cloze';
  gaps: Gap[];
}

export function buildCloze(drafts: GapDraft[]): Cloze {
  const gaps = drafts.map((draft, index) => {
    const id = `gap${index + 1}`;
    if (!('options' in draft)) return { ...draft, id };
    // Two gaps may offer the same words.
    const options = draft.options.map((option) => ({ ...option, id: digest(id, option.id) }));
    return { ...draft, id, options };
  });
  return { type: 'cloze', gaps };
}

export const cloze: GradedRules<Cloze, AnswerTo<'cloze'>> = {
  choices: ({ gaps }) => gaps.flatMap(optionsOf).map(toChoice),
  parts: ({ gaps }) =>
    gaps.map((gap) => ({
      _id: gap.id,
      displayLabel: '',
      control: gap.control,
      choices: optionsOf(gap).map(({ id }) => id),
    })),
  shufflesChoices: () => true,

  drawChoices({ gaps }, wanted) {
    let next = 0;
    return gaps.map(optionsOf).flatMap((options) => {
      const order = options.map(() => next++);
      return choiceRules.shufflesChoices({ options }, wanted) ? shuffled(order) : order;
    });
  },

  grade({ gaps }, { filled }) {
    const earned = sum(gaps.map((gap) => gap.weight * (gradeGap(gap, filled)?.credit ?? 0)));
    return { credit: earned / sum(gaps.map(({ weight }) => weight)), feedbackHtml: '' };
  },

  key: ({ gaps }) => ({
    correctAnswerHtml: listOfKeys(gaps.map(keyHtmlOf)),
    key: { filled: Object.fromEntries(gaps.map((gap) => [gap.id, keyOf(gap)])) },
    choiceReviews: reviewChoices(gaps.flatMap(optionsOf)),
  }),

  reviewParts: ({ gaps }, { filled }) =>
    Object.fromEntries(gaps.map((gap) => [gap.id, reviewGap(gap, filled)])),
};

function optionsOf(gap: Gap): Option[] {
  return 'options' in gap ? gap.options : [];
}

/** Null for an empty gap. A wrong choice may cost what another gap has earned. */
function gradeGap(gap: Gap, filled: Filled): Outcome | null {
  const held = [filled[gap.id] ?? []].flat();
  const [written = ''] = held;
  if (written.trim() === '') return null;
  if (gap.control === 'text') return shortanswer.grade(gap.asks, { written });
  if (gap.control === 'number') return numerical.grade(gap.asks, { written });
  const picked = gap.options.filter(({ id }) => held.includes(id));
  if (gap.control !== 'checkboxes') return picked[0] ?? NO_CREDIT;
  const remarks = picked.filter(({ feedbackHtml }) => feedbackHtml);
  const items = remarks.map(({ html, feedbackHtml }) => `<li>${html}: ${feedbackHtml}</li>`);
  return {
    credit: Math.min(1, Math.max(0, sum(picked.map(({ credit }) => credit)))),
    feedbackHtml: items.length > 0 ? `<ul>${items.join('')}</ul>` : '',
  };
}

function reviewGap(gap: Gap, filled: Filled): PartReview {
  const outcome = gradeGap(gap, filled);
  return {
    verdict: outcome ? verdictOn(outcome.credit) : 'unanswered',
    marks: { earned: rounded(gap.weight * (outcome?.credit ?? 0)), outOf: gap.weight },
    ...(outcome?.feedbackHtml && { displayFeedback: outcome.feedbackHtml }),
    displayCorrectAnswer: keyHtmlOf(gap),
  };
}

function rightOptions(gap: Gap): Option[] {
  const isRight = ({ credit }: Option) =>
    gap.control === 'checkboxes' ? credit > 0 : credit === 1;
  return optionsOf(gap).filter(isRight);
}

function keyHtmlOf(gap: Gap): string {
  if (gap.control === 'text') return shortanswer.key(gap.asks).correctAnswerHtml ?? '';
  if (gap.control === 'number') return numerical.key(gap.asks).correctAnswerHtml ?? '';
  const labels = rightOptions(gap).map(({ html }) => html);
  return labels.join(gap.control === 'checkboxes' ? '; ' : ' / ');
}

function keyOf(gap: Gap): FilledKey[string] {
  if ('options' in gap) return { choices: rightOptions(gap).map(({ id }) => id) };
  const text = htmlToText(keyHtmlOf(gap));
  if (gap.control === 'number') {
    // Nobody types the margin.
    return { text: text.replace(/ ± .*/, ''), ...numerical.key(gap.asks).key?.written };
  }
  return { text, ...shortanswer.key(gap.asks).key?.written };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
