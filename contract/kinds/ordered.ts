import { labelsOf, verdictOf, type AnswerKind } from './kind';
import { selected } from './selected';

/** The ids of all the choices, first to last. Blank until the student has touched the order. */
export const ordered: AnswerKind<string[], string[]> = {
  schema: (tools) => selected.schema(tools),
  keySchema: ({ z, id }) => z.array(id),
  blank: [],
  isTyped: false,
  isIntact: Array.isArray,
  fingerprint: (ids) => ids.join(),
  fits: (ids, { choices }) =>
    ids.length === 0 ||
    (ids.length === choices.length && choices.every(({ _id }) => ids.includes(_id))),
  renamed: (ids, choiceId) => ids.map(choiceId),
  describe(ids, offer) {
    const items = ids.map((id) => `<li>${labelsOf([id], offer)}</li>`).join('');
    return items && `<ol>${items}</ol>`;
  },
  judgeParts: (ids, { key }) =>
    Object.fromEntries(
      ids.map((id, place) => [id, key ? (key[place] === id ? 'correct' : 'incorrect') : null]),
    ),
  judge(ids, { key }) {
    if (!key) return null;
    const hits = key.filter((id, place) => ids[place] === id).length;
    return verdictOf(hits, hits === key.length);
  },
};
