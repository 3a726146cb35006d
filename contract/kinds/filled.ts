import { MAX_WRITTEN_LENGTH } from '../constants';
import type { ChoiceReviews, Part, Verdict } from '../questions';
import {
  describeParts,
  isRecordOf,
  labelsOf,
  verdictOf,
  verdictOnOther,
  type AnswerKind,
  type ShownKey,
} from './kind';
import { selected } from './selected';
import { judgeNumber, judgeText, textToHtml, writtenKeySchema, type WrittenKey } from './written';

/**
 * What each part holds, by its id: a box's text, the id of a menu's or radio group's choice, or the
 * ids of the ticked boxes. An empty part is left out.
 */
export type Filled = Record<string, string | string[]>;
/** Each part's right text, or the ids of its right choices. A part whose key is not shown is left out. */
export type FilledKey = Record<string, ({ text: string } & WrittenKey) | { choices: string[] }>;

const printOf = (held: Filled[string] = '') =>
  typeof held === 'string' ? held.trim() : [...held].sort().join();

function judgePart(
  { control }: Part,
  held: Filled[string] = '',
  right?: FilledKey[string],
  reviews?: ChoiceReviews,
): Verdict | null {
  if (!right) return null;
  if (printOf(held) === '') return 'unanswered';
  if ('text' in right) {
    return (control === 'number' ? judgeNumber : judgeText)(printOf(held), right.text, right);
  }
  if (typeof held === 'string') {
    return right.choices.includes(held) ? 'correct' : verdictOnOther(held, reviews);
  }
  const hits = held.filter((id) => right.choices.includes(id)).length;
  return verdictOf(hits, hits === held.length && hits === right.choices.length);
}

function judgeParts(value: Filled, shown: ShownKey<FilledKey, Filled>) {
  const { type, parts, key = {}, reviewed = {}, partReviews = {} } = shown;
  const verdictOn = (part: Part) => {
    const id = part._id;
    const byKey = judgePart(part, value[id], key[id], shown.choiceReviews);
    // Another number in another unit may be the same quantity.
    if (type === 'quantity') return byKey === 'incorrect' ? null : byKey;
    const isRepeat = printOf(value[id]) === printOf(reviewed[id]);
    return (isRepeat ? partReviews[id]?.verdict : null) ?? byKey;
  };
  return Object.fromEntries(parts.map((part) => [part._id, verdictOn(part)]));
}

export const filled: AnswerKind<Filled, FilledKey> = {
  schema: (tools) => {
    const { z, id } = tools;
    return z.record(id, z.union([z.string().max(MAX_WRITTEN_LENGTH), selected.schema(tools)]));
  },
  keySchema(tools) {
    const { z, id } = tools;
    const box = writtenKeySchema(tools).extend({ text: z.string() });
    return z.record(id, z.union([box, z.object({ choices: z.array(id) })]));
  },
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
