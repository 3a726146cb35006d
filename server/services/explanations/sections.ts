import { pickedIds, traitsOf } from '#contract/answers';
import { choiceLabel } from '#contract/choice-labels';
import type { Answer, Choice, Part, QuestionType } from '#contract/questions';
import type { PlatformQuestion, QuestionReview } from '../../platforms/platform';
import { toReadableText } from './readable-text';

/** All that a prompt may be made from: neither who asks, nor their mark. */
export type ShownQuestion = Pick<
  PlatformQuestion,
  'type' | 'stemHtml' | 'pictureHtml' | 'choices' | 'choiceNumbering' | 'parts' | 'answer'
> &
  Omit<QuestionReview, 'verdict' | 'mark' | 'commentHtml'> & {
    /** The descriptions that it follows. */
    caseHtml?: string[];
  };

export type Section = [heading: string, text: string];

/** For the types whose task the stem and choices alone do not tell. */
const CHOICE_HEADINGS: Partial<Record<QuestionType, string>> = {
  multiselect: 'Choices (more than one may be right)',
  quantity: 'Units to give the number in',
  dragimage: 'Labels to put on the picture',
  markers: 'Markers to put on the picture',
  ordering: 'Items to put in order',
};

export function describeChoices(shown: ShownQuestion, isOrdered: boolean): Section[] {
  const { type, parts, choices } = shown;
  const heading = CHOICE_HEADINGS[type];
  if (!heading && parts.length > 0 && parts.every(({ displayLabel }) => !displayLabel)) {
    return parts.map(({ control, choices: ids }, index) => [
      `Choices for gap ${index + 1}${control === 'checkboxes' ? ' (more than one may be right)' : ''}`,
      listSorted(pick(choices, ids)),
    ]);
  }
  return [
    ['Items to match', traitsOf(type).field === 'placed' && !heading ? listSorted(parts) : ''],
    [heading ?? 'Choices', isOrdered ? listLabelled(shown) : listSorted(choices)],
  ];
}

export function describePartFeedback({ parts, partReviews = {} }: ShownQuestion): Section[] {
  return parts.map(({ _id }, index) => [
    `The author's feedback on one possible answer in gap ${index + 1}`,
    toReadableText(partReviews[_id]?.displayFeedback ?? ''),
  ]);
}

/** Empty if the student was not shown the key. */
export function writeKey(shown: ShownQuestion): string {
  return (
    listSorted(pick(shown.choices, shown.correctChoices)) ||
    KEY_WRITERS[shown.type]?.(shown) ||
    toReadableText(shown.correctAnswerHtml) ||
    toReadableText(shown.keySentenceHtml)
  );
}

/** An answer made of choices, in words that are the same in every shuffle. */
export function writeAnswer(shown: ShownQuestion, answer: Answer): string {
  if ('placed' in answer) {
    const nothing = { _id: '', displayLabel: '(left empty)' };
    const choices = [...shown.choices, nothing];
    const write = KEY_WRITERS[shown.type] ?? listGaps;
    return write({ ...shown, choices, key: { placed: answer.placed } });
  }
  if ('ordered' in answer) return listOrder(shown.choices, answer.ordered);
  return listSorted(pick(shown.choices, pickedIds(answer)));
}

/** Where the platform's words for a key follow one student's shuffle, or make sense only on screen. */
const KEY_WRITERS: Partial<Record<QuestionType, (shown: ShownQuestion) => string>> = {
  match: (shown) =>
    listParts(shown, (part, right) => `${toItem(part.displayLabel)} → ${right}`)
      .sort()
      .join('\n'),
  dragwords: listGaps,
  cloze: listGaps,
  dragimage: (shown) =>
    listParts(shown, ({ displayLabel }, right, number) => {
      const name = displayLabel && ` (${toItem(displayLabel)})`;
      return `Place ${number}${name}: ${right}`;
    }).join('\n'),
  ordering: ({ choices, key }) => listOrder(choices, key?.ordered ?? []),
  markers({ choices, key }) {
    if (!key?.marked) return '';
    const { zones, isWhole } = key.marked;
    const ids = zones.map(({ choice }) => choice);
    const others = isWhole ? 'No other marker belongs on it.' : 'Others may belong on it too.';
    return `These belong on the picture, at places that you cannot see. ${others}\n${listSorted(pick(choices, ids))}`;
  },
};

function listGaps(shown: ShownQuestion): string {
  return listParts(shown, (_, right, number) => `Gap ${number}: ${right}`).join('\n');
}

function listOrder(choices: Choice[], ids: string[]): string {
  return ids.map((id, at) => `${at + 1}. ${wordsOf(choices, [id])}`).join('\n');
}

/** A line for each part. None at all unless the key of every part is known. */
function listParts(
  { parts, choices, key, partReviews }: ShownQuestion,
  write: (part: Part, right: string, number: number) => string,
): string[] {
  const lines = parts.flatMap((part, index) => {
    const filled = key?.filled?.[part._id];
    const ids = filled && 'choices' in filled ? filled.choices : [key?.placed?.[part._id] ?? ''];
    const right =
      wordsOf(choices, ids) || toItem(partReviews?.[part._id]?.displayCorrectAnswer ?? '');
    return right ? `- ${write(part, right, index + 1)}` : [];
  });
  return lines.length === parts.length ? lines : [];
}

function wordsOf(choices: Choice[], ids: string[]): string {
  return pick(choices, ids)
    .map(({ displayLabel }) => toItem(displayLabel))
    .sort()
    .join('; ');
}

function pick(choices: Choice[], ids: string[]): Choice[] {
  return choices.filter(({ _id }) => ids.includes(_id));
}

function listLabelled({ choices, choiceNumbering }: ShownQuestion): string {
  return choices
    .map(({ displayLabel }, index) => {
      const label = choiceLabel(index, choiceNumbering);
      return `${label ? `${label}.` : '-'} ${toItem(displayLabel)}`;
    })
    .join('\n');
}

function toItem(html: string): string {
  return toReadableText(html).replaceAll('\n', '\n  ');
}

function listSorted(items: Choice[]): string {
  return items
    .map(({ displayLabel }) => `- ${toItem(displayLabel)}`)
    .sort()
    .join('\n');
}
