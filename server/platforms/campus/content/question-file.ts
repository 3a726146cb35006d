import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findFormat } from '../formats/formats';
import { MAX_QUESTION_FILE_BYTES } from '../limits';
import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';
import { createPictureLibrary, type PictureLibrary } from './pictures';
import { describeReadError, readText, type ContentFile } from './scan';
import { isSettingsFile } from './settings';

/** Enough of a file to tell whether it holds questions. */
const SAMPLE_BYTES = 256 * 1024;

/** Null for a file that is no question file. One that cannot be read gives no questions. */
export function readQuestionFile(
  file: ContentFile,
  library: PictureLibrary,
  problems: Problem[],
): QuestionDraft[] | null {
  const refuse = (message: string) => {
    problems.push({ file: file.path, line: null, message });
    return [];
  };

  try {
    const format = findFormat(file.name, () => readText(file, SAMPLE_BYTES));
    if (!format) return null;
    if (file.size > MAX_QUESTION_FILE_BYTES) {
      return refuse(`It is larger than ${MAX_QUESTION_FILE_BYTES / 2 ** 20} MB. Split it.`);
    }
    const text = readText(file, MAX_QUESTION_FILE_BYTES);
    library.noteMentions(file.path, text);
    if (/^(PK\p{Cc}{2}|\{\\rtf|%PDF-)/u.test(text)) {
      return refuse('This is a document with its name changed. Save it as plain text.');
    }
    if (!format.read) {
      return refuse(`This looks like ${format.name}, which is not read. Save the questions as GIFT.`);
    }

    const reading = format.read(text, (html) => library.link(file.path, html));
    problems.push(...reading.problems.map((problem) => ({ file: file.path, ...problem })));
    if (reading.questions.some(({ body }) => body.type !== 'description')) return reading.questions;
    return reading.problems.length > 0 ? [] : refuse('It holds no questions.');
  } catch (error) {
    return refuse(describeReadError(error));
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
  const file = fileAt(basename(location));
  const questions = file && !isSettingsFile(file) ? readQuestionFile(file, createPictureLibrary(fileAt), problems) : null;
  if (!questions) {
    const message = 'This is not a question file. To check settings, name their content folder.';
    problems.push({ file: basename(location), line: null, message });
  }
  return { questions: questions ?? [], problems };
}
