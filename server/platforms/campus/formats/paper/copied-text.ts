/** What comes along when a paper is copied from a chat, a PDF or Moodle's review page. */

import { isCase, isPageNumber } from './furniture';
import { answerIn, explanationOn } from './key-lines';
import { isNumberOne, opensQuestion, SIGNS, toLine, type Line } from './lines';
import { join, slice, type Text } from './text';

const SENT = String.raw`[\d٠-٩]{1,4}[./-]\S{1,3}[./-][\d٠-٩]{2,4}[,،]? [\d٠-٩]{1,2}:[\d٠-٩:]{2,5}(?: ?(?:[ap]m|ص|م))?`;
const TELEGRAM_SENDER = new RegExp(String.raw`^.{1,64}, \[${SENT}\]$|^\[forwarded from .*\]$`, 'i');
const WHATSAPP_SENDER = new RegExp(String.raw`^(?:\[${SENT}\]|${SENT} -) [^:]{1,64}: ?`, 'i');

const REWRITES: [RegExp, string][] = [
  [WHATSAPP_SENDER, ''],
  [/^\[ ?(?:poll|quiz) ?: ?(.*?) ?\]$/i, '$1'],
  // Telegram's spoiler.
  [/\|\|([^|]+)\|\|/, '$1'],
  [/^(\d)\ufe0f?\u20e3[.)-]?/, '$1)'],
  [/^(?:\p{Extended_Pictographic}\ufe0f? ?){1,3}(?=(?:q|question|س|سؤال|السؤال) ?[\d٠-٩:])/iu, ''],
  [/^(?:\[(\d+) ?\/ ?\d+\]|(?:q|question) ?(\d+) ?(?:\/|of) ?\d+\b[.:]?)/i, 'Q$1$2:'],
  [/^(the correct answer is) ['‘](true|false)['’]\.$/i, '$1 $2'],
];

const MOODLE_MARK = /^mark(?: -?[\d.]+|ed) out of [\d.]+$/i;
const MOODLE_LABEL =
  /^(?:(?:partially |in)?correct|complete|not (?:yet )?answered|(?:remove )?flag(?: question)?|question text|select one(?: or more)?:|feedback|your answer is (?:partially |in)?correct\.|question \d+ ?answer)$/i;

const MAX_LENGTH = 1000;
const MIN_HEADER_LENGTH = 10;
const MIN_PAGE_LINES = 10;

/** Lines are flagged and not dropped, since Rounds 0.1 made ids from them. */
export function markCopiedText(given: Line[]): Line[] {
  const lines = given.map(rewrite);
  const isMoodle = lines.some(({ text }) => MOODLE_MARK.test(text));
  const pages = findPageNumbers(lines);
  const headers = findRunningHeaders(lines, pages);
  return lines.map((line, at) => {
    const { text } = line;
    const isMargin =
      text === '' ||
      pages.has(at) ||
      // Above a number 1, it may be a stem that several questions have.
      ((headers.get(text) ?? at) < at && !isNumberOne(lines[at + 1])) ||
      TELEGRAM_SENDER.test(text) ||
      (isMoodle && (MOODLE_MARK.test(text) || MOODLE_LABEL.test(text)));
    return isMargin ? { ...line, text: '', styles: undefined, label: null, isMargin } : line;
  });
}

function rewrite(line: Line): Line {
  if (line.text.length > MAX_LENGTH) return line;
  const rewritten = REWRITES.reduce<Text>((whole, [pattern, replacement]) => {
    const found = pattern.exec(whole.text);
    if (!found) return whole;
    const after = slice(whole, found.index + found[0].length);
    const text = whole.text.replace(pattern, replacement);
    const middle = text.slice(found.index, text.length - after.text.length);
    return join([slice(whole, 0, found.index), { text: middle }, after]);
  }, line);
  return rewritten === line ? line : toLine(line, { styles: undefined, ...rewritten });
}

/** "Page 2", or bare numbers that count up a page apart where the questions have their own. */
function findPageNumbers(lines: Line[]): Set<number> {
  const bare: number[] = [];
  for (const [at, { text }] of lines.some(opensQuestion) ? lines.entries() : []) {
    const [above, last] = [lines[at - 1], bare.at(-1)];
    const isWanted = !above || above.label?.rest === '' || answerIn(above.text) === '';
    if (isWanted || !/^\d{1,3}$/.test(text)) continue;
    const isNext =
      last === undefined
        ? Number(text) <= 2
        : Number(text) === Number(lines[last]?.text) + 1 && at - last >= MIN_PAGE_LINES;
    if (isNext) bare.push(at);
  }
  const worded = lines.flatMap((line, at) => (isPageNumber(line) ? at : []));
  return new Set([...(bare.length > 1 ? bare : []), ...worded]);
}

/**
 * The words that stand above question 1 or beside several page numbers, each with the place after
 * which it is a repeat.
 */
function findRunningHeaders(lines: Line[], pages: Set<number>): Map<string, number> {
  const mayBeHeader = (line: Line) =>
    line.text.length >= MIN_HEADER_LENGTH &&
    !/[.?؟:]$|\ufffc/.test(line.text) &&
    !(line.label ?? answerIn(line.text) ?? explanationOn(line)) &&
    !(opensQuestion(line) || isCase(line) || SIGNS.test(line.text));
  const headers = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const line of [...pages].flatMap((at) =>
    [lines[at - 1] ?? [], lines[at + 1] ?? []].flat(),
  )) {
    const count = (counts.get(line.text) ?? 0) + 1;
    counts.set(line.text, count);
    if (count > 1 && count >= pages.size - 1 && mayBeHeader(line)) headers.set(line.text, -1);
  }
  const first = lines.findIndex((line) => line.label ?? opensQuestion(line));
  const front = first > 0 && !lines[first]?.label ? lines.slice(0, first) : [];
  for (const [at, line] of front.entries()) {
    if (mayBeHeader(line)) headers.set(line.text, at);
  }
  return headers;
}
