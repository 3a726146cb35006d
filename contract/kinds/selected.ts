import { labelsOf, type AnswerKind, type ShownKey } from './kind';

const MAX_PICKS = 200;

/** Sums of thirds and sevenths miss by a hair. */
const HAIR = 1e-7;

/** The share of the mark that these picks earn. It can be below nothing. */
export function creditOfPicks(options: { id: string; credit: number }[], ids: string[]): number {
  const sum = (some: typeof options) => some.reduce((total, { credit }) => total + credit, 0);
  const picked = options.filter(({ id }) => ids.includes(id));
  const right = options.filter(({ credit }) => credit > 0);
  // Unless the author priced the wrong choices, ticking everything would earn full marks.
  const isPriced = options.some(({ credit }) => credit < 0);
  const surplus = isPriced ? 0 : Math.max(0, picked.length - right.length);
  return sum(picked) / sum(right) - surplus / right.length;
}

function creditOf(
  ids: string[],
  { correctChoices, choiceReviews = {} }: ShownKey<never, string[]>,
) {
  const options = [...new Set([...correctChoices, ...Object.keys(choiceReviews), ...ids])].map(
    (id) => ({ id, credit: choiceReviews[id]?.credit ?? Number(correctChoices.includes(id)) }),
  );
  return creditOfPicks(options, ids);
}

/** The ids of any number of choices. */
export const selected: AnswerKind<string[]> = {
  schema: ({ z, id }) => z.array(id).max(MAX_PICKS),
  blank: [],
  isTyped: false,
  isIntact: Array.isArray,
  fingerprint: (ids) => JSON.stringify([...ids].sort()),
  fits: (ids, { choices }) => ids.every((id) => choices.some(({ _id }) => _id === id)),
  picks: (ids) => ids,
  renamed: (ids, choiceId) => ids.map(choiceId),
  describe: labelsOf,
  creditOf,
  judge(ids, shown) {
    if (shown.correctChoices.length === 0) return null;
    const credit = creditOf(ids, shown);
    if (credit > 1 - HAIR) return 'correct';
    return credit > HAIR ? 'partial' : 'incorrect';
  },
};
