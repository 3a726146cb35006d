/**
 * Tells a question bank from an ordinary handout, even where its layout cannot be read. It looks for a
 * key that belongs to a question, so notes, worked examples and a page of FAQs do not count.
 */

import { linesIn } from './decode';

interface Row {
  line: number;
  /** Without Markdown, tags, emoji or its bullet. */
  text: string;
  /** Without its letter or number too, in lower case. */
  words: string;
  item: 'letter' | 'number' | 'bullet' | null;
  isMarked: boolean;
  isBold: boolean;
  isQuestion: boolean;
}

/** A line's signs are at its ends, and patterns are slow on a whole book with no line breaks. */
const LINE_END = 300;
/** The most lines from a question to its key. */
const REACH = 15;
const BATCH = 20_000;

const LETTER = '[a-hأابجده]ـ?';
const DIGIT = '[\\d٠-٩]';
const LETTERED = new RegExp(`^[(\\[]?${LETTER} ?[.):\\]–-]\\s*`, 'i');
const NUMBERED = new RegExp(`^\\(?(?:${DIGIT}{1,3}|[iv]{1,4}) ?[.):–-](?!\\d)\\s*`, 'i');
const BULLET = /^(?:[-*+–—•◦▪●○·☐☑☒]|\[[ x]?\]|\([ x]\)|\p{Extended_Pictographic})/iu;
const DECORATION =
  /<\/?\w[^<>]*>|\[[ x]?\]|\([ x]\)|[*_`~|"“”]|\p{Extended_Pictographic}|[✓✗]|\ufe0f/giu;
const QUESTION = new RegExp(`[?؟](?: |$)|^(?:q|question|س|سؤال|السؤال) ?${DIGIT}*\\s*[:.)-]`, 'i');
const MARK =
  /[✓✔✅☑☒]|\[x\]|\(x\)|[([](?:correct|right|key|answer|صح|صحيح|الإجابة)[^()[\]]{0,12}[)\]]|(?:<-+|←|[–-]) ?correct(?: answer)?$|^[*+=]\S|\*$|\*\*\.?$|__$|<\/(?:b|u|strong)>$/i;

const SAYS_CORRECT = /[([](?:correct|right answer|صح|الإجابة الصحيحة)/i;
const ONLY_LETTER = new RegExp(`^[(\\[]?${LETTER}[)\\]]?$`, 'i');
const ENDS_IN_LETTER = new RegExp(`[?؟:.] ?[(\\[]${LETTER}[)\\]]$`, 'i');

const KEY_WORD =
  '(?:the )?(?:(?:correct|right|best|model) (?:answers?|options?|choices?)|answers?(?: key)?|ans|correct|key|solution)|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب(?: الصحيح)?|الحل';
const KEY = new RegExp(
  `(?:^|[\\s([])(?:${KEY_WORD})(?: ?${DIGIT}{1,3})?(?:(?: is| هي| هو)?\\s*(?:[:：=→–—-]>?|$)|\\.| is| هي| هو)\\s*(.*)`,
  'i',
);
const NAMES_LETTER = new RegExp(
  `^(?:option )?[(\\[]?${LETTER}(?:$|[)\\],:]|\\.(?! ?[a-z]{2})| [(&–—-]| and )`,
  'i',
);
const TRUTH = 'true|false|t|f|صح|صحيح|صواب|خطأ|خطا';
const NAMES_TRUTH = new RegExp(`^(?:${TRUTH})(?:$|[.,;)]| [(–—-])`, 'i');
const ENDS_IN_TRUTH = new RegExp(
  `\\S.{9} ?(?:[([](?:${TRUTH})[)\\]]|(?:[.?؟]|[–—→-]) (?:true|false|صح|خطأ))\\.?$`,
  'i',
);
const KEY_HEADING =
  /^(?:(?:model |correct )?answers?(?: key| sheet)?|keys?|(?:مفتاح )?ال[إا]جاب(?:ات|ة)(?: الصحيحة)?)\s*(?::|$)/i;
const KEY_ENTRY = new RegExp(
  `(?<![^\\s,;:])q?${DIGIT}{1,3} ?[.):=–-]? ?\\(?(?:[a-eأبجد]|true|false)\\)?(?=$|[,;]|\\s+q?${DIGIT})`,
  'gi',
);

/** A spreadsheet's headings, JSON, Blackboard's upload format, Moodle's Cloze and QTI. */
const EXPORTS = [
  /^(?:[\w#". ]{0,12}[\t,;|])?[ "]{0,2}(?:question|stem|السؤال)[\w "]{0,9}[\t,;|](?:.{0,200}[\t,;|])?[ "]{0,2}(?:correct|answer|key|الإجابة)[^\t,;|\n]{0,12}(?:[\t,;|]|$)/im,
  /"(?:options|choices|question)"\s*:[^]{0,2000}?"(?:answer|correct|is_?correct)\w{0,9}"\s*:/i,
  /^M[CA]\t.{1,2000}\t(?:in)?correct\b/m,
  /\{\d*:(?:MULTICHOICE|SHORTANSWER|NUMERICAL|MC|SA|NM)\w*:/,
  /<(?:correctResponse|respcondition)\b/,
];

/** The line of a key that the text seems to hold, or null if it holds none. */
export function findUnreadKey(text: string): number | null {
  const exported = EXPORTS.map((sign) => text.search(sign)).find((at) => at >= 0);
  if (exported !== undefined) return text.slice(0, exported).split('\n').length;
  // In batches, so that a huge bank is known by its start.
  let rows: Row[] = [];
  for (const [line, source] of linesIn(text)) {
    if (rows.push(...[toRow(source, line)].flat()) < BATCH) continue;
    const found = keyAmong(rows);
    if (found !== null) return found;
    rows = rows.slice(-REACH);
  }
  return keyAmong(rows);
}

function keyAmong(rows: Row[]): number | null {
  return (keyLine(rows) ?? markedChoice(rows) ?? bareLetter(rows) ?? keyList(rows))?.line ?? null;
}

function toRow(source: string, line: number): Row | [] {
  if (source.trim() === '') return [];
  const ends =
    source.length > 2 * LINE_END
      ? `${source.slice(0, LINE_END)} ${source.slice(-LINE_END)}`
      : source;
  const raw = ends
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const text = raw
    .replace(DECORATION, '')
    .replace(/^[\s#>+=–—•◦▪●○·☐☒-]+/, '')
    .trim();
  if (text === '') return [];
  const label = LETTERED.test(text) ? 'letter' : NUMBERED.test(text) ? 'number' : null;
  return {
    line,
    text,
    words: wordsOf(text),
    item: label ?? (BULLET.test(raw) && !raw.startsWith('**') ? 'bullet' : null),
    isMarked: MARK.test(raw),
    isBold: /^\S \*\*[^*]+\*\*$/.test(raw),
    isQuestion: QUESTION.test(text),
  };
}

function wordsOf(text: string): string {
  return text
    .replace(LETTERED, '')
    .replace(NUMBERED, '')
    .replace(/[.,)\]]$/, '')
    .toLowerCase();
}

/** "Answer: …" that names one of the choices above it, or many short answers to questions. */
function keyLine(rows: Row[]): Row | undefined {
  const short: Row[] = [];
  let [long, from] = [0, 0];
  for (const [at, row] of rows.entries()) {
    const found = KEY.exec(row.text);
    if (!found) {
      if ((row.item || row.isQuestion) && ENDS_IN_TRUTH.test(row.text)) short.push(row);
      continue;
    }
    const key = found[1] || (rows[at + 1]?.text ?? '');
    const above = rows.slice(Math.max(from, at - REACH), at);
    const isAsked = [...above, row].some(({ isQuestion }) => isQuestion);
    const items = above.filter(({ item }) => item);
    const words = wordsOf(key);
    const startsLine = found.index === 0 || row.words.startsWith(found[0].trim().toLowerCase());
    // A sentence may end in "the answer", and a line of code may start with "key".
    if ((!found[1] && !startsLine) || !/^[\p{L}\p{N}([]/u.test(key)) continue;
    from = at + 1;

    if (NAMES_LETTER.test(key) && (isAsked || items.length > 1)) return row;
    if (!startsLine && !row.isQuestion) continue;
    if (!isAsked && row.words.startsWith('key')) continue;
    if (NAMES_TRUTH.test(key)) return row;
    const isChoice = (one: Row) =>
      one.words === words || (one.item && words.startsWith(`${one.words} `));
    if ((isAsked || items.length > 1) && above.length > 2 && above.some(isChoice)) return row;
    if (isAsked && items.length > 1 && /^\(?[1-6١-٦]\)?\.?$/.test(key)) return row;
    if (!isAsked && !above.at(-1)?.item) continue;
    if (key.split(' ').length > 5) long++;
    else if (items.length < 2) short.push(row);
  }
  return short.length >= 3 && short.length > long ? short[0] : undefined;
}

/** A list under a question, in which some items but not all are ticked, starred or bold. */
function markedChoice(rows: Row[]): Row | undefined {
  let unasked = 0;
  for (let at = 1; at < rows.length; at++) {
    const [stem, start, kind] = [rows[at - 1], at, rows[at]?.item];
    if (!kind || rows[at]?.isQuestion) continue;
    while (rows[at + 1]?.item === kind && !rows[at + 1]?.isQuestion) at++;
    const list = rows.slice(start, at + 1);
    const marked = list.filter(({ isMarked }) => isMarked);
    if (marked.length === 0 || marked.length === list.length) continue;
    // A stem may be a sentence to finish, but then an outline looks the same until it repeats.
    const [key, another] = marked;
    if (stem?.isQuestion || (kind === 'letter' && SAYS_CORRECT.test(key?.text ?? ''))) return key;
    const isChoices = kind === 'letter' || (stem?.item === 'number' && key?.isBold);
    if (isChoices && !another && ++unasked > 1) return key;
  }
  return undefined;
}

/** A letter with no word for "answer": on the line after the choices, or at the end of the stem. */
function bareLetter(rows: Row[]): Row | undefined {
  const areChoices = (from: number) => [from, from + 1].every((at) => rows[at]?.item === 'letter');
  const keys = rows.filter(
    ({ text }, at) =>
      (ONLY_LETTER.test(text) && areChoices(at - 2)) ||
      (ENDS_IN_LETTER.test(text) && areChoices(at + 1)),
  );
  return keys.length > 1 ? keys[0] : undefined;
}

/** "1. b, 2. a", on one line or many. */
function keyList(rows: Row[]): Row | undefined {
  const entries = rows
    .filter(({ text }) => text.search(KEY_ENTRY) === 0 || KEY_HEADING.test(text))
    .flatMap((row) => row.text.match(KEY_ENTRY)?.map(() => row) ?? []);
  const heading = rows.findIndex(({ text }) => KEY_HEADING.test(text));
  const questions = rows
    .slice(0, Math.max(0, heading))
    .filter(({ isQuestion, item }) => isQuestion && item);
  if (questions.length > 1 && rows[heading + 1]?.item === 'number') return rows[heading];
  const hasChoices = rows.some(({ isQuestion }, at) => isQuestion && rows[at + 1]?.item);
  return entries.length > 1 && (heading >= 0 || hasChoices) ? entries[0] : undefined;
}
