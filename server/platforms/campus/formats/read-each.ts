import { MAX_QUESTION_LENGTH, MAX_QUESTIONS } from '../limits';
import { ContentError } from '../problems';
import type { QuestionDraft } from '../questions/question';
import type { Reading } from './format';
import { describeLosses, htmlIn } from './losses';

/** Reports what a question loses here, when it can still be asked. */
export type Warn = (message: string) => void;

/**
 * Reads a file's questions one at a time, so that a broken one becomes a problem and the rest load.
 * `read` gives null for an entry that is no question.
 */
export function readEach<Entry extends { line: number }>(
  entries: Iterable<Entry>,
  read: (entry: Entry, warn: Warn) => QuestionDraft | null,
): Reading {
  const reading: Reading = { questions: [], problems: [] };
  let count = 0;
  for (const entry of entries) {
    const report = (message: string, line = entry.line) => reading.problems.push({ line, message });
    if (count === MAX_QUESTIONS) {
      report(`A file holds up to ${MAX_QUESTIONS} questions. Move the rest to another.`);
      break;
    }
    try {
      const warnings = new Set<string>();
      const question = read(entry, (message) => warnings.add(message));
      if (!question) continue;
      reading.questions.push(question);
      const { problems, notes } = describeLosses(htmlIn(question));
      for (const message of [...warnings, ...problems])
        report(`Question kept, but changed. ${message}`);
      for (const message of notes) (reading.notes ??= []).push({ line: entry.line, message });
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      report(`Question left out. ${error.message}`, error.line);
    }
    count++;
  }
  return reading;
}

export function requireSoundText(text: string, length = text.length): void {
  if (length > MAX_QUESTION_LENGTH) {
    throw new ContentError(`It is longer than ${MAX_QUESTION_LENGTH} characters.`);
  }
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new ContentError('It has damaged characters. Retype them and save the file as UTF-8.');
  }
}
