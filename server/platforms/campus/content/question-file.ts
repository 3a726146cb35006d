import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { straightenTags } from '../formats/decode';
import { findFormat, MAY_HOLD_QUESTIONS } from '../formats/formats';
import { findUnreadKey } from '../formats/unread-bank';
import { MAX_QUESTION_FILE_BYTES } from '../limits';
import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';
import { createPictureLibrary, type PictureLibrary } from './pictures';
import { describeReadError, DOCUMENT, readText, type ContentFile } from './scan';
import { isSettingsFile } from './settings';

/** Enough of a file to tell whether it holds questions. */
const SAMPLE_BYTES = 256 * 1024;

const UNREAD_BANK =
  'Not served, since it seems to hold questions with their keys in a layout that Rounds does not read. For a quiz, write it as plain Aiken or GIFT. To hand it out as it is, save it as a PDF or name it .md.';

/** Null for a file that is no question file. One that cannot be read gives no questions. */
export function readQuestionFile(
  file: ContentFile,
  library: PictureLibrary,
  { problems, notes }: Record<'problems' | 'notes', Problem[]>,
): QuestionDraft[] | null {
  const refuse = (message: string) => {
    problems.push({ file: file.path, line: null, message });
    return [];
  };

  try {
    const format = findFormat(file.name, () => readText(file, SAMPLE_BYTES));
    if (!format) return null;
    if (file.size > format.maxBytes) {
      return refuse(`It is larger than ${format.maxBytes / 2 ** 20} MB. Split it.`);
    }
    const text = readText(file, format.maxBytes);
    library.noteMentions(file.path, straightenTags(text));
    if (DOCUMENT.test(text)) {
      return refuse('This is a document with its name changed. Save it as plain text.');
    }

    const reading = format.read(text, (html, carried) => library.link(file.path, html, carried));
    problems.push(...reading.problems.map(({ line, message }) => ({ file: file.path, line, message })));
    notes.push(...reading.notes.map((note) => ({ file: file.path, ...note })));
    // Copied, since a slice of the text would keep all of it in memory, pictures included.
    const questions = structuredClone(reading.questions);
    if (questions.some(({ body }) => body.type !== 'description')) return questions;
    return reading.problems.length > 0 ? [] : refuse('It holds no questions.');
  } catch (error) {
    return refuse(describeReadError(error));
  }
}

/** Why a file that is no question file must not be a download either. Null if it may be one. */
export function findUnreadBank(file: ContentFile): Problem | null {
  if (!MAY_HOLD_QUESTIONS.test(file.name)) return null;
  try {
    const line = findUnreadKey(readText(file, MAX_QUESTION_FILE_BYTES));
    return line === null ? null : { file: file.path, line, message: UNREAD_BANK };
  } catch (error) {
    return { file: file.path, line: null, message: describeReadError(error) };
  }
}

/** Reads one file by itself, for its author. With no content folder, a picture may be anywhere. */
export function loadQuestionFile(location: string) {
  const fileAt = (path: string): ContentFile | undefined => {
    const found = join(dirname(location), path);
    if (!existsSync(found)) return undefined;
    return { name: basename(path), path, location: found, size: statSync(found).size };
  };
  const problems: Problem[] = [];
  const notes: Problem[] = [];
  const file = fileAt(basename(location));
  const questions = file && !isSettingsFile(file) ? readQuestionFile(file, createPictureLibrary(fileAt), { problems, notes }) : null;
  if (!questions) {
    const message = 'This is not a question file. To check settings, name their content folder.';
    const unread = file && !isSettingsFile(file) ? findUnreadBank(file) : null;
    problems.push(unread ?? { file: basename(location), line: null, message });
  }
  return { questions: questions ?? [], problems, notes };
}
