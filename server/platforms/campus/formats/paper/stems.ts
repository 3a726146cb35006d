/** Finds where each stem starts, and what the lines above it are. */

import { MAX_QUESTIONS } from '../../limits';
import { ContentError, quoted } from '../../problems';
import { readChoices } from './choices';
import {
  isBoldHeading,
  isCase,
  isFurniture,
  isPageNumber,
  isRule,
  mayBeHeading,
} from './furniture';
import { answerIn, explanationOn } from './key-lines';
import { readTruth } from './keys';
import {
  readLetter,
  readLabel,
  readNumber,
  NUMBERED,
  QUESTION_WORD,
  UNLABELLED,
  type Line,
} from './lines';
import type { Choice, Written } from './question';
import { findOpenings, type Opening } from './source-numbers';
import type { Part } from './split-questions';
import { ending, isOnlyEmbedded, join, trim, type Text } from './text';

const SHARED_CASE = /\bquestions? \(?(\d+) ?(?:[-–&]|to|and) ?(\d+)/i;
const FRONT_PAGE =
  /^(?:time(?: allowed)?|duration|total marks?|instructions?|(?:student'?s? )?name|date|الزمن|الاسم|تعليمات) ?:|^(?:faculty|department) of |^(?:كلية|جامعة|قسم) /i;
const MAX_TOPIC_WORDS = 4;
const MIN_WRAPPED = 40;
const MID_SENTENCE = /^(?![ivx]+[.)])\p{Ll}(?:\p{Ll}| \p{L})/u;
const CITATION = /^(?:ref(?:erence)?s?|source|note|n\.?b|المصدر|المرجع|ملحوظة|ملاحظة)\.? ?:/i;

interface Sorted {
  questions: Written[];
  /** The lines before the first question. */
  front: Line[];
}

export function findStems(parts: Part[]): Sorted {
  const sorted: Sorted = { questions: [], front: [] };
  let shared: { lines: Line[]; from: number; to: number } | undefined;

  for (const [index, part] of parts.entries()) {
    const { head } = part;
    const previous = sorted.questions.at(-1);
    const openings = findOpenings(part, previous?.number, parts[index + 1]).slice(
      0,
      MAX_QUESTIONS + 1,
    );
    const statements = openings.length === 0 ? findStatements(part) : [];
    if (statements.length > 0) {
      if (!previous) sorted.front = head.filter((line) => !statements.includes(line));
      sorted.questions.push(
        ...statements.map((line) =>
          write({ head: [line], list: [], feedback: [] }, [line], undefined),
        ),
      );
      continue;
    }
    const start = openings[0]?.at ?? countHeadings(part, !previous);
    if (start === head.length && part.list.length === 0 && !part.answer) {
      if (!previous) sorted.front = head;
      continue;
    }

    const own = (openings.length > 0 ? openings : [undefined]).map((opening, at) => {
      const lines = head.slice(opening?.at ?? start, openings[at + 1]?.at);
      return at < openings.length - 1
        ? write({ head: lines, list: [], feedback: [] }, lines, opening)
        : write(part, lines, opening);
    });
    const [first] = own as [Written];
    const lead = head.slice(0, start);
    const story = openings.length > 0 ? placeLead(lead, first, previous, head[start]) : [];
    if (!previous) sorted.front = lead.filter((line) => !story.includes(line));
    else if (openings.length === 0 && start === 0) requireApart(head, first);

    const [, from, to] = SHARED_CASE.exec(join(story, ' ').text) ?? [];
    if (to) shared = { lines: story, from: Number(from), to: Number(to) };
    for (const question of own) {
      const { number = 0 } = question;
      if (shared && (number < shared.from || number > shared.to)) shared = undefined;
      const above = question === first && story.length > 0 ? story : (shared?.lines ?? []);
      question.stem = join([...above, question.stem], '\n');
      sorted.questions.push(question);
    }
    if (sorted.questions.length > MAX_QUESTIONS) break;
  }
  return sorted;
}

/** True-or-false statements with no numbers, where each line ends in its own key. */
function findStatements({ head, list, answer }: Part): Line[] {
  if (answer ?? list.length > 0) return [];
  const isKeyed = ({ text }: Line) =>
    readTruth(/\( ?(\S+) ?\)\.?$/.exec(text.slice(-12))?.[1] ?? '') !== null;
  const lines = head.filter((line) => !isFurniture(line));
  const start = lines.findIndex(isKeyed);
  const statements = start < 0 ? [] : lines.slice(start, start + MAX_QUESTIONS + 1);
  return statements.every(isKeyed) && lines.slice(0, start).every(mayBeHeading) ? statements : [];
}

function write(part: Part, given: Line[], opening: Opening | undefined): Written {
  const { answer, fault } = part;
  const lines = given.filter((line, at) => at === 0 || !isPageNumber(line));
  const feedback = [...part.feedback];
  if (part.list.length === 0) {
    while (lines.length > 1 && isParting(lines.at(-1))) lines.pop();
    const explained = lines.findIndex((line, at) => at > 0 && explanationOn(line) !== null);
    const [label, ...more] = explained < 0 ? [] : lines.splice(explained);
    if (label) feedback.unshift(ending(label, explanationOn(label) ?? ''), ...more);
  }
  const list = [...part.list];
  while (list.length > 2 && !list.at(-1)?.label && isParting(list.at(-1), true)) list.pop();
  const pictures = takePictures(list);
  const { choices, fault: unclear } = readChoices(list);
  const stem: Text[] = lines.map((line, at) =>
    at === 0 ? ending(line, opening?.rest ?? line.text.replace(QUESTION_WORD, '')) : line,
  );
  const labelling = list[0]?.label?.style ?? '';
  return {
    line: (lines[0] ?? list[0] ?? answer)?.number ?? 1,
    number: opening?.value,
    stem: trim(join([unwrap(stem), ...pictures], '\n')),
    choices,
    labelling,
    keys: answer ? [{ line: answer.number, text: answer.key ?? '' }] : [],
    feedback,
    idStem: wasReleased(part, choices, labelling)
      ? part.idLines?.map(({ source }) => source).join('\n')
      : undefined,
    fault: fault ?? unclear,
    notes: [],
  };
}

/** A PDF breaks its lines at the margin, in the middle of a sentence. */
function unwrap(lines: Text[]): Text {
  return join(
    lines.flatMap((line, at) => {
      const above = lines[at - 1]?.text;
      if (above === undefined) return line;
      const isWrapped =
        above.length >= MIN_WRAPPED &&
        /[\p{L}\d,]/u.test(above.slice(-1)) &&
        MID_SENTENCE.test(line.text);
      return [{ text: isWrapped ? ' ' : '\n' }, line];
    }),
  );
}

function isParting(line: Line | undefined, isAmongChoices = false): boolean {
  if (!line) return false;
  return isAmongChoices ? isRule(line) : isFurniture(line) || isBoldHeading(line);
}

/** Whether it is plain Aiken, which Rounds 0.1 read. */
function wasReleased({ answer }: Part, choices: Choice[], labelling: string): boolean {
  const key = answer?.source === undefined ? null : answerIn(answer.source);
  if (key === null || labelling === UNLABELLED) return false;
  const label = readLabel(key);
  const repeats = label && label.rest.toLowerCase() === choices[label.place]?.source?.toLowerCase();
  const place = labelling === NUMBERED ? readNumber(key) : readLetter(key);
  return place === null ? repeats === true : place < choices.length;
}

/** A picture under choices that are words belongs to the stem. */
function takePictures(list: Line[]): Line[] {
  const end = list.findLastIndex((line) => !isOnlyEmbedded(line)) + 1;
  const own = list.slice(0, end);
  return own.some(isOnlyEmbedded) || own.at(-1)?.label?.rest === '' ? [] : list.splice(end);
}

/** How many lines above a stem with no number are no part of it. */
function countHeadings({ head, list, answer }: Part, isFirst: boolean): number {
  if (list.length === 0 && !answer) return head.every(mayBeHeading) ? head.length : 0;
  const isDoubleSpaced = (list[1]?.gap ?? 0) > 0;
  let count = 0;
  for (const [at, line] of head.slice(0, -1).entries()) {
    const isAlone = !isDoubleSpaced && (head[at + 1]?.gap ?? 0) > 0 && (isFirst || line.gap > 0);
    const isTopic = line.text.split(' ').length <= MAX_TOPIC_WORDS && !/\d|:$/.test(line.text);
    if (QUESTION_WORD.test(line.text)) return at;
    if (
      isFurniture(line) &&
      (at === count || isFirst) &&
      !(isRule(line) && at > count && line.gap === 0)
    )
      count = at + 1;
    else if (
      isFirst &&
      !isCase(line) &&
      (FRONT_PAGE.test(line.text) ||
        (isAlone && /\b(?:answer|questions|marks)\b|أسئلة|إجاب/i.test(line.text)))
    )
      count = at + 1;
    else if (!mayBeHeading(line) || line.text.endsWith(':')) break;
    else if (
      (isAlone && (isFirst || isTopic) && (isFirst || at === count)) ||
      (isBoldHeading(line) && isTopic && at === count)
    )
      count = at + 1;
    else if (!isFirst) break;
  }
  return count;
}

/** Of the lines above a numbered question, gives those that are part of its stem. */
function placeLead(
  lead: Line[],
  question: Written,
  previous: Written | undefined,
  opening: Line | undefined,
): Line[] {
  const start = lead.findIndex((line) => !isFurniture(line));
  const end = lead.findLastIndex((line) => !isFurniture(line)) + 1;
  const [first] = lead;
  if (start < 0 || !first) return [];

  // What hugs the key above, and stands apart from this question, is a remark on that key.
  const apart = lead.findIndex((line) => line.gap > 0 || isFurniture(line));
  const remark =
    apart < 0 && (CITATION.test(first.text) || opening?.gap)
      ? lead
      : lead.slice(0, Math.max(0, apart));
  if (previous?.keys.length && remark.length > 0) {
    previous.feedback.push(...remark);
    return placeLead(lead.slice(remark.length), question, previous, opening);
  }

  const text = lead.slice(start, end).filter((line) => !isFurniture(line));
  const story = text.findIndex(previous ? (line) => !mayBeHeading(line) : isCase);
  const kept = story < 0 ? [] : text.slice(story);
  const [doubtful] = kept;
  if (!doubtful || !previous || kept.some(isCase) || kept.every(isOnlyEmbedded)) return kept;
  const shown = quoted(doubtful.text);
  if (question.idStem === undefined) {
    const message = `${shown} may belong to the question above. Put "Explanation:" before it, move it below this question's number, or delete it.`;
    question.fault ??= new ContentError(message, doubtful.number, 'unclear_text');
  } else {
    question.notes.push(
      `${shown} is shown as part of this question, though it is above its number.`,
    );
  }
  return kept;
}

function requireApart([first, ...rest]: Line[], question: Written): void {
  if (!first || first.gap > 0 || !rest.some(({ gap }) => gap > 0) || QUESTION_WORD.test(first.text))
    return;
  const message = `${quoted(first.text)} may belong to the question above. Put "Explanation:" or a blank line before it.`;
  question.fault ??= new ContentError(message, undefined, 'unclear_text');
}
