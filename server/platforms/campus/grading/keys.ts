/** Reads and replaces the key of a question, as the list that `KeyForm` describes. */

import type { KeyForm } from '#contract/grading';
import type { Part } from '#contract/questions';
import { ContentError, quoted } from '../problems';
import type { Option } from '../questions/options';
import { rulesOf, type QuestionBody } from '../questions/question';
import type { Outcome } from '../questions/question-type';
import { numberIn, rangeAround, type NumberRange } from '../questions/types/numerical';

const ANY_NUMBER = '*';

const forms: Record<QuestionBody['type'], KeyForm> = {
  multichoice: 'anyOf',
  truefalse: 'anyOf',
  multiselect: 'allOf',
  shortanswer: 'words',
  numerical: 'numbers',
  match: 'parts',
  gapselect: 'parts',
  dragwords: 'parts',
  dragimage: 'parts',
  ordering: 'parts',
  cloze: 'fixed',
  markers: 'fixed',
  essay: 'fixed',
  description: 'fixed',
};

export const formOf = ({ type }: QuestionBody) => forms[type];
export const choicesOf = (body: QuestionBody) => rulesOf(body).choices?.(body) ?? [];

/** What each entry of a `parts` key answers. An order has a part for each position. */
export function partsOf(body: QuestionBody): Part[] {
  if (body.type !== 'ordering') return rulesOf(body).parts?.(body) ?? [];
  const choices = body.items.map(({ id }) => id);
  return choices.map((_, at) => ({ _id: `place${at + 1}`, displayLabel: '', choices }));
}

const isFull = ({ credit }: Outcome) => credit === 1;
const labelOf = ({ range }: { range: NumberRange | null }) => range?.label ?? ANY_NUMBER;

export function keyOf(body: QuestionBody): string[] {
  if (body.type === 'shortanswer') return body.accepted.filter(isFull).map((one) => one.pattern);
  if (body.type === 'numerical') return body.accepted.filter(isFull).map(labelOf);
  const { correctChoices = [], key } = rulesOf(body).key?.(body) ?? {};
  const placed = key?.placed;
  if (placed) return partsOf(body).map(({ _id }) => placed[_id] ?? '');
  return key?.ordered ?? correctChoices;
}

export function isSameKey(body: QuestionBody, first: string[], second: string[]): boolean {
  const isSet = formOf(body) === 'anyOf' || formOf(body) === 'allOf';
  const print = (key: string[]) => JSON.stringify(isSet ? [...new Set(key)].sort() : key);
  return print(first) === print(second);
}

/** The same question with another key. Throws a `ContentError` if that key does not fit it. */
export function withKey(body: QuestionBody, right: string[]): QuestionBody {
  if (formOf(body) === 'parts') checkParts(body, right);
  switch (body.type) {
    case 'multichoice':
    case 'truefalse':
    case 'multiselect':
      return { ...body, options: creditOptions(body, new Set(right)) };
    case 'shortanswer': {
      const accept = (pattern: string) => ({ pattern, credit: 1, feedbackHtml: '' });
      return { ...body, accepted: replaceRight(body.accepted, right, (a) => a.pattern, accept) };
    }
    case 'numerical': {
      const accept = (text: string) => ({ range: readRange(text), credit: 1, feedbackHtml: '' });
      return { ...body, accepted: replaceRight(body.accepted, right, labelOf, accept) };
    }
    case 'match': {
      const answers = pick(body.choices, right);
      const rows = body.rows.map((row, at) => ({ ...row, answerHtml: answers[at]?.html ?? '' }));
      return { ...body, rows };
    }
    case 'gapselect': {
      const words = pick(body.words, right);
      return {
        ...body,
        gaps: body.gaps.map((gap, at) => ({ ...gap, right: words[at] ?? gap.right })),
      };
    }
    case 'dragwords':
      return { ...body, targets: aim(body, right) };
    case 'dragimage':
      return { ...body, targets: aim(body, right) };
    case 'ordering':
      return { ...body, items: pick(body.items, right) };
    default:
      throw new ContentError('The key of this type of question can only be changed in its file.');
  }
}

function pick<Item extends { id: string }>(items: Item[], ids: string[]): Item[] {
  return ids.flatMap((id) => items.find((item) => item.id === id) ?? []);
}

function aim<Target>(body: { items: { id: string }[]; targets: Target[] }, right: string[]) {
  return body.targets.map((target, at) => ({
    ...target,
    right: body.items.findIndex(({ id }) => id === right[at]),
  }));
}

function checkParts(body: QuestionBody, right: string[]): void {
  const parts = partsOf(body);
  const fits = parts.every(({ choices }, at) => choices.includes(right[at] ?? ''));
  if (!fits || right.length !== parts.length) {
    throw new ContentError('Each part needs one of its own choices.');
  }
  for (const { _id, uses = body.type === 'ordering' ? 1 : Infinity } of choicesOf(body)) {
    if (right.filter((id) => id === _id).length <= uses) continue;
    throw new ContentError('A choice is used more often than a student can use it.');
  }
}

/** A choice that changes sides loses its feedback, which would now say the opposite. */
function creditOptions(body: QuestionBody & { options: Option[] }, right: Set<string>): Option[] {
  const { options } = body;
  const named = pick(options, [...right]);
  if (named.length < right.size) throw new ContentError('It has no such choice.');
  const was = new Set(keyOf(body));
  const isSeveral = body.type === 'multiselect';
  const wrong = Math.min(0, ...options.map(({ credit }) => credit));
  return options.map((option) => {
    // A student cannot tell two choices with one text apart.
    const isRight = isSeveral
      ? right.has(option.id)
      : named.some((one) => one.html === option.html);
    const feedbackHtml = isRight === was.has(option.id) ? option.feedbackHtml : '';
    if (isRight) return { ...option, feedbackHtml, credit: isSeveral ? 1 / right.size : 1 };
    return { ...option, feedbackHtml, credit: was.has(option.id) ? wrong : option.credit };
  });
}

/** The first match earns, so the new right answers go where the old ones were. */
function replaceRight<Accepted extends Outcome>(
  accepted: Accepted[],
  right: string[],
  nameOf: (one: Accepted) => string,
  accept: (text: string) => Accepted,
): Accepted[] {
  const full = accepted.filter(isFull);
  const wanted = right.map((text) => full.find((one) => nameOf(one) === text) ?? accept(text));
  return accepted.flatMap((one) => {
    if (one === full[0]) return wanted;
    return isFull(one) || right.includes(nameOf(one)) ? [] : [one];
  });
}

/** As a review shows a range, or as GIFT writes one. */
function readRange(text: string): NumberRange | null {
  if (text === ANY_NUMBER) return null;
  const ends = text.split(/\.\.| [–-] /).map((end) => end.trim());
  const around = text.split(/±|\+\/?-|:/);
  if (ends.length > 2 || around.length > 2) {
    throw new ContentError(`${quoted(text)} is not a number.`);
  }
  const [low = '', high] = ends;
  if (high === undefined) return rangeAround(around[0] ?? '', around[1]);
  const [min, max] = [numberIn(low), numberIn(high)];
  if (min > max) throw new ContentError(`The range ${quoted(text)} runs backwards.`);
  return { min, max, label: `${low} – ${high}` };
}
