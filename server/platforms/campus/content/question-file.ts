import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText, straightenTags } from '../formats/decode';
import {
  findFormat,
  isDocument,
  MAX_FILE_BYTES,
  MAY_HOLD_QUESTIONS,
  readQuestions,
  SAMPLE_BYTES,
} from '../formats/formats';
import { findUnreadKey } from '../formats/unread-bank';
import { MAX_QUESTION_FILE_BYTES } from '../limits';
import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';
import type { Loader } from './loader';
import { noteMarking } from './marking-notes';
import { createPictureLibrary, type PictureLibrary } from './pictures';
import { looksLikePaper } from './read-paper';
import { describeReadError, readBytes, readText, type ContentFile } from './scan';
import { isSettingsFile, saysQuiz } from './settings';

interface Found {
  questions: QuestionDraft[];
  problems: Problem[];
  notes: Problem[];
}

const UNREAD_BANK =
  'Not served, since it seems to hold questions with their keys. For a quiz, put "type: quiz" in a YAML file of the same name, and mend what is then reported. To hand it out as it is, save it as a PDF or name it .md.';
const LIKELY_PAPER =
  'It looks like a paper with its keys, and is a download. To make it a quiz, put "type: quiz" in a YAML file of the same name.';

/** The parts of a loader in which `sortFile` records what it finds. */
export interface Sorting extends Pick<Loader, 'library' | 'questionFiles' | 'withheld'> {
  content: Pick<Loader['content'], 'problems' | 'notes' | 'likelyPapers'>;
}

/** Decides whether a file of a folder is a quiz, is withheld, or is left to be a download. */
export function sortFile(
  loader: Sorting,
  file: ContentFile,
  settings: ContentFile | undefined,
): void {
  const { content, library, questionFiles, withheld } = loader;
  const keep = ({ questions, problems, notes }: Found) => {
    content.problems.push(...problems);
    content.notes.push(...notes);
    questionFiles.set(file, questions);
  };
  const withhold = (line: number | null, message: string) => {
    content.problems.push({ file: file.path, line, message });
    withheld.add(file);
  };

  try {
    const mayBeText = MAY_HOLD_QUESTIONS.test(file.name);
    const isDeclared = (mayBeText || isDocument(file.name)) && saysQuiz(settings);
    if (isDeclared || findFormat(file.name, () => readText(file, SAMPLE_BYTES))) {
      keep(readQuestionFile(file, library));
    } else if (mayBeText) {
      // It may be a locked exam's answer sheet, which as a quiz would open to all with no rules.
      const line = findUnreadKey(readText(file, MAX_QUESTION_FILE_BYTES));
      if (line !== null) withhold(line, UNREAD_BANK);
    } else if (isDocument(file.name) && isLikelyPaper(file)) {
      content.likelyPapers.add(file.path);
      content.notes.push({ file: file.path, line: null, message: LIKELY_PAPER });
    }
  } catch (error) {
    withhold(null, describeReadError(error));
  }
}

function readQuestionFile(file: ContentFile, library: PictureLibrary): Found {
  const bytes = readBytes(file, MAX_FILE_BYTES + 1);
  if (!/\.(docx|xls[xm])$/i.test(file.name) && bytes.length <= MAX_FILE_BYTES) {
    library.noteMentions(file.path, straightenTags(decodeText(bytes)));
  }
  const reading = readQuestions(file.name, bytes, (html, carried) =>
    library.link(file.path, html, carried),
  );
  const inFile = ({ line, message }: Omit<Problem, 'file'>) => ({ file: file.path, line, message });
  const isQuiz = reading.questions.some(({ body }) => body.type !== 'description');
  return {
    // Copied, since a slice of the text would keep all of it in memory, pictures included.
    questions: isQuiz ? structuredClone(reading.questions) : [],
    problems: reading.problems.map(inFile),
    notes: reading.notes.map(inFile),
  };
}

function isLikelyPaper(file: ContentFile): boolean {
  if (file.size > MAX_FILE_BYTES) return false;
  try {
    return looksLikePaper({ name: file.name, bytes: readBytes(file, file.size) });
  } catch (error) {
    // A download that cannot be read fails when it is asked for.
    describeReadError(error);
    return false;
  }
}

/** Reads one file by itself, for its author. With no content folder, a picture may be anywhere. */
export function loadQuestionFile(location: string): Found {
  const fileAt = (path: string): ContentFile | undefined => {
    const found = join(dirname(location), path);
    if (!existsSync(found)) return undefined;
    return { name: basename(path), path, location: found, size: statSync(found).size };
  };
  const name = basename(location);
  const refuse = (message: string) => ({
    questions: [],
    problems: [{ file: name, line: null, message }],
    notes: [],
  });
  const file = fileAt(name);
  if (!file || isSettingsFile(file)) {
    return refuse('This is not a question file. To check settings, name their content folder.');
  }
  try {
    const found = readQuestionFile(file, createPictureLibrary(fileAt));
    found.notes.push(
      ...noteMarking(found.questions).map((message) => ({ file: name, line: null, message })),
    );
    return found;
  } catch (error) {
    return refuse(describeReadError(error));
  }
}
