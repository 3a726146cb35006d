/** The one reader of papers, whatever kind of file they came in. */

import { MAX_PAPER_CHARACTERS, MAX_PAPER_LINES, MAX_QUESTIONS } from '../../limits';
import { ContentError, quoted, unlessRefused } from '../../problems';
import type { LinkPictures, Reading } from '../format';
import { NO_QUESTIONS, readEach, refusal, TOO_MANY_QUESTIONS } from '../read-each';
import type { Block, Opened, Row } from './blocks';
import { splitSharedLines } from './columns';
import { markCopiedText } from './copied-text';
import { findHabit, toDraft, toSketch } from './draft';
import { isAboutTheExam, isFurniture, isRule, mayBeHeading } from './furniture';
import { findKeyLines } from './key-lines';
import { assignKeys, takeKeyLists } from './key-lists';
import { opensQuestion, readSignedLabel, SIGNS, toLine, type Line } from './lines';
import { labelTruths } from './loose-labels';
import type { Written } from './question';
import { splitQuestions, type Part } from './split-questions';
import { findStems } from './stems';
import { readTable } from './tables';
import { EMBEDDED, type Embed } from './text';

const TOO_LONG = `It is too long: a paper holds up to ${MAX_PAPER_LINES} lines or cells, and ${MAX_QUESTIONS} questions. Split it.`;
const NO_HEADINGS = 'No row is headed "Question", with "A", "B", "C" or "Answer" beside it.';
/** A stem or an explanation may have a lettered list too. */
const MAX_LISTS = 4 * MAX_QUESTIONS;
/** Rows are numbered from 1 in each sheet, so each sheet's start this much later until reported. */
const SHEET_SPAN = 2 ** 21;

export function readBlocks({ blocks, files }: Opened, link: LinkPictures): Reading {
  const { taken, isCut } = takeWithinLimits(blocks);
  const { lines, rows, unread } = layOut(taken);
  const { rest, lists } = takeKeyLists(markCopiedText(lines));
  const parts: Part[] = [];
  const labelled = labelTruths(splitSharedLines(withoutStraySigns(rest)));
  for (const part of splitQuestions(findKeyLines(labelled))) {
    if (parts.push(part) > MAX_QUESTIONS + 1) break;
  }
  const { questions: found, front } = findStems(parts);
  const questions = [...found, ...rows].sort((a, b) => a.line - b.line);
  const isOver = isCut || questions.length > MAX_QUESTIONS;
  const strays = assignKeys(lists, questions);
  if (questions.length === 0 && unread.length > 0 && !isCut)
    return refusal('no_headings', NO_HEADINGS);

  const habit = findHabit(questions);
  const linked = new Map<string, string>();
  const draw = ({ html }: Embed) => {
    if (!linked.has(html)) linked.set(html, link(html, files));
    return linked.get(html) ?? '';
  };
  const reading = readEach(
    questions.map((written) => ({ written, line: written.line, name: nameOf(written) })),
    ({ written }, warn) =>
      toDraft(written, habit, (embed) => {
        if (embed.fault) throw new ContentError(embed.fault, undefined, 'missing_picture');
        if (embed.loss) warn(embed.loss);
        return draw(embed);
      }),
    ({ written }) => toSketch(written, (embed) => unlessRefused(() => draw(embed)) ?? ''),
  );
  if (
    !isCut &&
    reading.questions.length === 0 &&
    questions.length === 1 &&
    questions.every(isProse)
  )
    return refusal('no_questions', NO_QUESTIONS);
  // Its keys may be in the part that was not read, and a thousand problems would hide the cause.
  if (isOver && reading.questions.length === 0)
    return refusal('too_many_questions', isCut ? TOO_LONG : TOO_MANY_QUESTIONS);
  if (isCut && questions.length <= MAX_QUESTIONS) {
    reading.problems.push({
      code: 'too_large',
      line: taken.at(-1)?.number ?? null,
      message: TOO_LONG,
    });
  }
  if (!isOver) reading.problems.push(...strays.slice(0, MAX_QUESTIONS));
  reading.notes.push(
    ...unread.map((name) => ({
      line: null,
      message: `The sheet ${quoted(name)} is passed over. ${NO_HEADINGS}`,
    })),
    ...questions.flatMap(({ line, notes }) => notes.map((message) => ({ line, message }))),
    ...noteFront(front),
  );
  for (const placed of [...reading.entries, ...reading.problems, ...reading.notes]) {
    if (placed.line !== null) placed.line %= SHEET_SPAN;
  }
  return { ...reading, title: titleIn(front) };
}

function takeWithinLimits(blocks: Iterable<Block>): { taken: Block[]; isCut: boolean } {
  const taken: Block[] = [];
  let [lines, characters, lists] = [0, 0, 0];
  for (const block of blocks) {
    for (const { text } of 'cells' in block ? block.cells : [block]) {
      lines += text.split('\n', MAX_PAPER_LINES + 1).length;
      characters += text.length;
      if (!('cells' in block) && readSignedLabel(text)?.place === 0) lists++;
    }
    if (lines > MAX_PAPER_LINES || characters > MAX_PAPER_CHARACTERS || lists > MAX_LISTS)
      return { taken, isCut: true };
    taken.push(block);
  }
  return { taken, isCut: false };
}

/** Turns tables into lines, or into questions where they have one in each row. */
function layOut(blocks: Block[]) {
  const laid = { lines: [] as Line[], rows: [] as Written[], unread: [] as string[] };
  let table: Row[] = [];
  let offset = 0;
  for (const [at, block] of blocks.entries()) {
    if (!('cells' in block)) {
      laid.lines.push(toLine(block));
      continue;
    }
    table.push({ ...block, number: block.number + offset });
    const next = blocks[at + 1];
    if (next && 'cells' in next && next.table === block.table) continue;
    const read = readTable(table, areChoicesNext(blocks.slice(at + 1, at + 4)));
    for (const line of read?.lines ?? []) laid.lines.push(line);
    for (const question of read?.questions ?? []) laid.rows.push(question);
    if (!read) laid.unread.push(block.table.name ?? '');
    if (block.table.isSheet) offset += SHEET_SPAN;
    table = [];
  }
  return laid;
}

function areChoicesNext(blocks: Block[]): boolean {
  for (const block of blocks) {
    if ('cells' in block) return false;
    const line = toLine(block);
    if (line.label?.place === 0) return true;
    if (opensQuestion(line) || isFurniture(line)) return false;
  }
  return false;
}

/** "- E. coli" is a bullet, unless a line near it has the letter before or after. */
function withoutStraySigns(lines: Line[]): Line[] {
  return lines.map((line, at) => {
    const { label, text } = line;
    if (!label || !SIGNS.test(text)) return line;
    const near = lines.slice(Math.max(0, at - 3), at + 4);
    const isListed = near.some(
      (one) => one.label?.style === label.style && Math.abs(one.label.place - label.place) === 1,
    );
    return isListed ? line : { ...line, label: null };
  });
}

/** A lecture reads as one long stem. */
function isProse({ number, stem, choices, keys }: Written): boolean {
  return number === undefined && choices.length + keys.length === 0 && !/[?؟]/.test(stem.text);
}

/** A paragraph's place is hard to find in Word, and a row's number may be on any sheet. */
function nameOf({ number, sheet, stem }: Written): string {
  const words = stem.text.replaceAll(EMBEDDED, '').trim();
  const name = number?.toString() ?? (words && quoted(words));
  return sheet ? `${name} on the sheet ${quoted(sheet)}`.trim() : name;
}

function titleIn(front: Line[]): string {
  const lines = front.filter((line) => /\p{L}/u.test(line.text) && !isRule(line));
  const title =
    lines.find(({ isHeading }) => isHeading) ?? lines.find((line) => !isFurniture(line));
  return title?.text.replaceAll(EMBEDDED, '').replace(/\s+/g, ' ').trim().slice(0, 200) ?? '';
}

/** What is above the first question is dropped, so its author is told of anything that may matter. */
function noteFront(front: Line[]) {
  const line = front.find(
    (one) => one.text.includes(EMBEDDED) || (!mayBeHeading(one) && !isAboutTheExam(one)),
  );
  if (!line) return [];
  const subject = line.text.includes(EMBEDDED) ? 'A picture or table' : quoted(line.text);
  const message = `${subject} is above the first question, and is not shown. If it is part of that question, move it below the number.`;
  return [{ line: line.number, message }];
}
