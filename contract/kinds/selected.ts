import { labelsOf, verdictOf, type AnswerKind } from './kind';

const MAX_PICKS = 200;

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
  judge(ids, { correctChoices }) {
    if (correctChoices.length === 0) return null;
    const hits = ids.filter((id) => correctChoices.includes(id)).length;
    return verdictOf(hits, hits === ids.length && hits === correctChoices.length);
  },
};
