import { posix } from 'node:path';
import { decodeText } from '../formats/decode';
import type { PaperProblem, PaperQuestion, Reading } from '../formats/format';
import { findFormat, isDocument, MAY_HOLD_QUESTIONS, readQuestions } from '../formats/formats';
import { findUnreadKey } from '../formats/unread-bank';
import { MAX_QUESTION_FILE_BYTES } from '../limits';
import { createPictureLibrary } from './pictures';

const ENOUGH_QUESTIONS = 3;
const DOUBTFUL_KEYS = ['unclear_key', 'conflicting_keys'];
/** Enough to know a bank by, and within every limit. */
const FIRST_LINES = 500;

export interface Paper extends Pick<Reading, 'title' | 'notes'> {
  /** In order, with those that have a problem. */
  questions: PaperQuestion[];
  /** Those that belong to no one question. */
  problems: PaperProblem[];
  /** Those that the file carries, by the id that they have in the questions' HTML. */
  pictures: Map<string, { mimeType: string; bytes: Buffer }>;
}

/**
 * Reads an upload or pasted text, in any format. Whatever is wrong with it becomes a problem. With a
 * folder's `library`, `name` is a path in that folder, from which pictures are found.
 */
export function readPaper(
  source: { name: string; bytes: Uint8Array } | { text: string },
  library = createPictureLibrary(() => undefined),
): Paper {
  const { name, bytes } =
    'text' in source ? { name: 'pasted.txt', bytes: Buffer.from(source.text) } : source;
  const { title, entries, problems, notes } = readQuestions(
    posix.basename(name),
    bytes,
    (html, files) => library.link(name, html, files),
  );
  const placed = new Set(entries.flatMap((entry) => entry.problems));
  const pictures: Paper['pictures'] = new Map();
  for (const [id, { mimeType, source: bytes }] of library.pictures) {
    if (Buffer.isBuffer(bytes)) pictures.set(id, { mimeType, bytes });
  }
  const ofFile = problems.filter((problem) => !placed.has(problem));
  return { title, questions: entries, problems: ofFile, notes, pictures };
}

/** Whether a file that is about to be handed out holds questions with their keys. */
export function looksLikePaper({ name, bytes }: { name: string; bytes: Uint8Array }): boolean {
  const text = () => decodeText(bytes.subarray(0, MAX_QUESTION_FILE_BYTES));
  if (findFormat(name, text)) return true;
  if (!isDocument(name)) return MAY_HOLD_QUESTIONS.test(name) && findUnreadKey(text()) !== null;

  const read = (part: Uint8Array) => readQuestions(name, part, () => '<img>');
  const whole = read(bytes);
  const isUnread =
    whole.entries.length === 0 && whole.problems.some(({ code }) => code === 'too_large');
  const { questions, entries } = isUnread
    ? read(Buffer.from(text().split('\n', FIRST_LINES).join('\n')))
    : whole;
  // A key that Rounds is unsure of is still plain to a student.
  const doubtful = entries.filter(
    (entry) =>
      !entry.draft &&
      /[?؟]/.test(entry.sketch.stemHtml) &&
      entry.problems.some(({ code }) => DOUBTFUL_KEYS.includes(code)),
  );
  // An outline with one bold item, or a page of answers to common queries, reads as a question too.
  const asked = questions.filter(
    ({ body, stemHtml }) => body.type !== 'shortanswer' && /[?؟]/.test(stemHtml),
  );
  return asked.length > 0 || questions.length + doubtful.length >= ENOUGH_QUESTIONS;
}
