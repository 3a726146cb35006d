import { describeParts, labelsOf, verdictOf, type AnswerKind } from './kind';

/** The choice put in each part, by their ids. An empty part is left out. */
export type Placed = Record<string, string>;

export const placed: AnswerKind<Placed, Placed> = {
  schema: ({ z, id }) => z.record(id, id),
  keySchema: ({ z, id }) => z.record(id, id),
  blank: {},
  isTyped: false,
  isIntact: (stored) => typeof stored === 'object' && stored !== null,
  fingerprint: (value) => JSON.stringify(Object.entries(value).sort()),
  isComplete: (value, { parts }) => parts.every(({ _id }) => value[_id]),
  fits: (value, { parts, choices }) =>
    Object.entries(value).every(([partId, choiceId]) =>
      parts.some(({ _id, choices }) => _id === partId && choices.includes(choiceId)),
    ) &&
    choices.every(
      ({ _id, uses = Infinity }) => Object.values(value).filter((id) => id === _id).length <= uses,
    ),
  renamed: (value, choiceId, partId) =>
    Object.fromEntries(Object.entries(value).map(([part, id]) => [partId(part), choiceId(id)])),
  describe: (value, offer) =>
    describeParts(offer, ({ _id }) => labelsOf([value[_id] ?? ''], offer)),
  partOf: (value, id) => value[id] ?? '',
  judgeParts: (value, { key = {} }) =>
    Object.fromEntries(
      Object.entries(key).map(([part, id]) => {
        if (!value[part]) return [part, 'unanswered'];
        return [part, value[part] === id ? 'correct' : 'incorrect'];
      }),
    ),
  judge(value, { key }) {
    if (!key) return null;
    const hits = Object.entries(key).filter(([part, id]) => value[part] === id).length;
    return verdictOf(hits, hits === Object.keys(key).length);
  },
};
