import { randomInt } from 'node:crypto';
import type { AnswerTo } from '#contract/question-types';
import { htmlToText } from '../../../../html/text';
import { ContentError, quoted } from '../../problems';
import { listOfKeys, shuffled, toChoice, withIds } from '../options';
import { orderScores, type OrderGrading } from '../order-scores';
import { verdictOn, type GradedRules } from '../question-type';

export interface Ordering {
  type: 'ordering';
  /** In the right order. */
  items: { id: string; html: string }[];
  grading: OrderGrading;
  /** Each attempt gets this many of the items: any of them, or ones that follow each other. */
  subset?: { count: number; isContiguous: boolean };
}

export function buildOrdering(
  texts: string[],
  settings: Pick<Ordering, 'grading' | 'subset'>,
): Ordering {
  if (texts.length < 2) throw new ContentError('It needs at least two items to put in order.');
  const twin = texts.find((html, index) => texts.indexOf(html) < index);
  if (twin) throw new ContentError(`It has the item ${quoted(htmlToText(twin))} twice.`);
  return { type: 'ordering', items: withIds(texts.map((html) => ({ html }))), ...settings };
}

export const ordering: GradedRules<Ordering, AnswerTo<'ordering'>> = {
  choices: ({ items }) => items.map(toChoice),
  shufflesChoices: () => true,

  drawChoices({ items, subset }) {
    const count = Math.min(subset?.count ?? Infinity, items.length);
    const all = [...items.keys()];
    const pool = subset?.isContiguous
      ? all.slice(randomInt(all.length - count + 1))
      : shuffled(all);
    let order = pool.slice(0, count);
    const solved = order.toSorted((a, b) => a - b).join();
    while (order.join() === solved) order = shuffled(order);
    return order;
  },

  grade(body, { ordered }) {
    const scores = scoresOf(body, ordered);
    const total = (side: 0 | 1) => scores.reduce((sum, score) => sum + score[side], 0);
    const share = total(0) / total(1);
    const credit = body.grading === 'ALL_OR_NOTHING' ? Math.floor(share) : share;
    return { credit, feedbackHtml: '' };
  },

  key({ items }, offered) {
    const asked = items.filter(({ id }) => offered?.some(({ _id }) => _id === id) ?? true);
    return {
      correctAnswerHtml: listOfKeys(asked.map(({ html }) => html)),
      key: { ordered: asked.map(({ id }) => id) },
    };
  },

  reviewParts(body, { ordered }) {
    const verdicts = scoresOf(body, ordered).map(([earned, outOf]) =>
      outOf > 0 ? verdictOn(earned / outOf) : null,
    );
    return Object.fromEntries(ordered.map((id, at) => [id, { verdict: verdicts[at] ?? null }]));
  },
};

/** An answer holds just the items that its attempt drew. */
function scoresOf({ items, grading }: Ordering, ordered: string[]) {
  const right = items.map(({ id }) => id).filter((id) => ordered.includes(id));
  return orderScores[grading](ordered.map((id) => right.indexOf(id)));
}
