import { MAX_DOCUMENT_BYTES, MAX_QUESTION_FILE_BYTES, MAX_XML_FILE_BYTES } from '../limits';
import { ContentError } from '../problems';
import { decodeText, DOCUMENT } from './decode';
import { findDelimiter, rowsIn } from './files/delimited';
import { markdownBlocksIn } from './files/markdown';
import { blocksIn } from './files/plain-text';
import { openWord } from './files/word';
import { openWorkbook } from './files/workbook';
import type { LinkPictures, QuestionFormat, Reading } from './format';
import { gift } from './gift/gift';
import { moodleXml } from './moodle-xml/moodle-xml';
import type { Opened } from './paper/blocks';
import { readBlocks } from './paper/paper';
import { holdsKeyedChoices } from './paper/recognise';
import { NO_QUESTIONS, refusal } from './read-each';

/** Aiken, and any other paper that is plain text. Rows that are pasted from a sheet have tabs. */
export const textPaper = {
  extension: /\.aiken\b/i,
  maxBytes: MAX_QUESTION_FILE_BYTES,
  recognises: holdsKeyedChoices,
  read(text, link) {
    const delimiter = /^ANSWER:/m.test(text) ? undefined : findDelimiter(text, ['\t', ',', ';']);
    return readBlocks({ blocks: delimiter ? rowsIn(text, delimiter) : blocksIn(text) }, link);
  },
} satisfies QuestionFormat;

const formats: QuestionFormat[] = [moodleXml, gift, textPaper];

/** Files that are handed out unless they are said to be papers. */
const documents: { extension: RegExp; maxBytes: number; open(bytes: Uint8Array): Opened }[] = [
  { extension: /\.docx$/i, maxBytes: MAX_DOCUMENT_BYTES, open: openWord },
  { extension: /\.xls[xm]$/i, maxBytes: MAX_DOCUMENT_BYTES, open: openWorkbook },
  {
    extension: /\.[ct]sv$/i,
    maxBytes: MAX_QUESTION_FILE_BYTES,
    open: (bytes) => ({ blocks: rowsIn(textOf(bytes)) }),
  },
  {
    extension: /\.(md|markdown)$/i,
    maxBytes: MAX_QUESTION_FILE_BYTES,
    open: (bytes) => ({ blocks: markdownBlocksIn(textOf(bytes)) }),
  },
];

/** Plain text, XML, or no extension at all. */
export const MAY_HOLD_QUESTIONS = /\.(txt|text|xml)$|^[^.]+$/i;
/** Enough of a file to tell whether it holds questions. */
export const SAMPLE_BYTES = 256 * 1024;
/** No kind of question file may be larger. */
export const MAX_FILE_BYTES = Math.max(MAX_DOCUMENT_BYTES, MAX_XML_FILE_BYTES);

const OTHER_PROGRAMS = /\.(pdf|docm?|dotx?|odt|rtf|pages|xlsb?|ods|numbers|pptx?|zip|png|jpe?g)$/i;
const UNSUPPORTED =
  'This kind of file cannot be read. Save it as .docx or .xlsx with no password, or copy its text into a plain text file.';
/** How Word's and Excel's old files start, and their new ones when locked. */
const OLD_OFFICE = Buffer.from('d0cf11e0', 'hex');

/** The question format of a file, if it has one. Only a name that leaves doubt costs a read. */
export function findFormat(name: string, readText: () => string): QuestionFormat | undefined {
  const named = formats.find(({ extension }) => extension?.test(name));
  if (named || !MAY_HOLD_QUESTIONS.test(name)) return named;
  const text = readText();
  // Braces and letters in some other program's XML are not questions.
  const candidates = /^\s*<\?xml/i.test(text) ? [moodleXml] : formats;
  return candidates.find((format) => format.recognises(text));
}

export function isDocument(name: string): boolean {
  return documents.some(({ extension }) => extension.test(name));
}

/** Reads a file that is meant to hold questions. Whatever is wrong with it becomes a problem. */
export function readQuestions(name: string, bytes: Uint8Array, link: LinkPictures): Reading {
  try {
    const reading = readAny(name, bytes, link);
    const isEmpty =
      reading.problems.length === 0 &&
      reading.questions.every(({ body }) => body.type === 'description');
    return isEmpty ? refusal('no_questions', NO_QUESTIONS) : reading;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return refusal(error.code, error.message, error.line);
  }
}

function readAny(name: string, bytes: Uint8Array, link: LinkPictures): Reading {
  const format = findFormat(name, () => decodeText(bytes.subarray(0, SAMPLE_BYTES)));
  if (OLD_OFFICE.equals(bytes.subarray(0, 4)) || (!format && OTHER_PROGRAMS.test(name))) {
    return refusal('unsupported_file', UNSUPPORTED);
  }
  const document = format ? undefined : documents.find(({ extension }) => extension.test(name));
  const { maxBytes } = document ?? format ?? textPaper;
  if (bytes.length > maxBytes)
    return refusal('too_large', `It is larger than ${maxBytes / 2 ** 20} MB. Split it.`);
  return document
    ? readBlocks(document.open(bytes), link)
    : (format ?? textPaper).read(textOf(bytes), link);
}

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!DOCUMENT.test(text)) return text;
  throw new ContentError(
    'This is a document with its name changed. Save it as plain text.',
    undefined,
    'unsupported_file',
  );
}
