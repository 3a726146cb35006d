import { MAX_WRITTEN_LENGTH } from '../constants';
import type { Verdict } from '../questions';
import {
  describeParts,
  isRecordOf,
  labelsOf,
  verdictOf,
  type AnswerKind,
  type ShownKey,
} from './kind';
import { selected } from './selected';
import { textToHtml } from './written';

/**
 * What each part holds, by its id: a box's text, the id of a menu's or radio group's choice, or the
 * ids of the ticked boxes. An empty part is left out.
 */
export type Filled = Record<string, string | string[]>;
/** Each part's right text, or the ids of its right choices. A part whose key is not shown is left out. */
export type FilledKey = Record<string, { text: string } | { choices: string[] }>;

const printOf = (held: Filled[string] = '') =>
  typeof held === 'string' ? held.trim() : [...held].sort().join();

function judgePart(held: Filled[string] = '', right?: FilledKey[string]): Verdict | null {
  if (!right) return null;
  if (printOf(held) === '') return 'unanswered';
  // The platform may accept other spellings and nearby numbers.
  if ('text' in right) return printOf(held) === right.text ? 'correct' : null;
  if (typeof held === 'string') return right.choices.includes(held) ? 'correct' : 'incorrect';
  const hits = held.filter((id) => right.choices.includes(id)).length;
  return verdictOf(hits, hits === held.length && hits === right.choices.length);
}

function judgeParts(value: Filled, shown: ShownKey<FilledKey, Filled>) {
  const { type, parts, key = {}, reviewed = {}, partReviews = {} } = shown;
  const verdictOn = (id: string) => {
    const byKey = judgePart(value[id], key[id]);
    // Another number in another unit may be the same quantity.
    if (type === 'quantity') return byKey === 'incorrect' ? null : byKey;
    const isRepeat = printOf(value[id]) === printOf(reviewed[id]);
    return (isRepeat ? partReviews[id]?.verdict : null) ?? byKey;
  };
  return Object.fromEntries(parts.map(({ _id }) => [_id, verdictOn(_id)]));
}

export const filled: AnswerKind<Filled, FilledKey> = {
  schema: (tools) => {
    const { z, id } = tools;
    return z.record(id, z.union([z.string().max(MAX_WRITTEN_LENGTH), selected.schema(tools)]));
  },
  keySchema: ({ z, id }) =>
    z.record(id, z.union([z.object({ text: z.string() }), z.object({ choices: z.array(id) })])),
  blank: {},
  isTyped: true,
  isIntact: (stored) =>
    isRecordOf(stored, (held) => typeof held === 'string' || Array.isArray(held)),
  fingerprint(value) {
    const prints = Object.entries(value).map(([part, held]) => [part, printOf(held)]);
    return JSON.stringify(prints.filter(([, print]) => print).sort());
  },
  isComplete: (value, { parts }) => parts.every(({ _id }) => printOf(value[_id])),
  fits: (value, { parts }) =>
    Object.entries(value).every(([partId, held]) => {
      const part = parts.find(({ _id }) => _id === partId);
      if (!part || Array.isArray(held) !== (part.control === 'checkboxes')) return false;
      const isBox = part.choices.length === 0;
      return isBox || held === '' || [held].flat().every((id) => part.choices.includes(id));
    }),
  renamed: (value, choiceId, partId) =>
    Object.fromEntries(
      Object.entries(value).map(([part, held]) => [
        partId(part),
        typeof held === 'string' ? choiceId(held) : held.map(choiceId),
      ]),
    ),
  describe: (value, offer) =>
    describeParts(offer, ({ _id, choices }) =>
      choices.length === 0
        ? textToHtml(printOf(value[_id]))
        : labelsOf([value[_id] ?? []].flat(), offer),
    ),
  partOf: (value, id) => printOf(value[id]),
  judgeParts,
  judge(value, shown) {
    const verdicts = Object.values(judgeParts(value, shown));
    const isOpen = (verdict: Verdict | null) => verdict === 'correct' || verdict === null;
    // One part that is not right settles that the whole is not.
    if (verdicts.every(isOpen)) return verdicts.includes(null) ? null : 'correct';
    const hits = verdicts.filter((verdict) => verdict === 'correct' || verdict === 'partial');
    return verdictOf(hits.length, false);
  },
};
