import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { straightenTags } from '../formats/decode';
import { findFormat } from '../formats/formats';
import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';
import { createPictureLibrary, type PictureLibrary } from './pictures';
import { describeReadError, DOCUMENT, readText, type ContentFile } from './scan';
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
    if (file.size > format.maxBytes) {
      return refuse(`It is larger than ${format.maxBytes / 2 ** 20} MB. Split it.`);
    }
    const text = readText(file, format.maxBytes);
    library.noteMentions(file.path, straightenTags(text));
    if (DOCUMENT.test(text)) {
      return refuse('This is a document with its name changed. Save it as plain text.');
    }

    const reading = format.read(text, (html, carried) => library.link(file.path, html, carried));
    problems.push(...reading.problems.map((problem) => ({ file: file.path, ...problem })));
    // Copied, since a slice of the text would keep all of it in memory, pictures included.
    const questions = structuredClone(reading.questions);
    if (questions.some(({ body }) => body.type !== 'description')) return questions;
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
