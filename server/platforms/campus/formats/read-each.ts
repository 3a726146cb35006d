import type { PaperProblemCode } from '#contract/paper-problems';
import { MAX_QUESTION_LENGTH, MAX_QUESTIONS } from '../limits';
import { ContentError } from '../problems';
import type { QuestionDraft } from '../questions/question';
import type { Reading, Sketch } from './format';
import { describeLosses, htmlIn } from './losses';

/** Reports what a question loses here, when it can still be asked. */
export type Warn = (message: string) => void;

export const TOO_MANY_QUESTIONS = `A file holds up to ${MAX_QUESTIONS} questions. Move the rest to another.`;
export const NO_QUESTIONS = 'It holds no questions.';
const NOTHING_READ: Sketch = { stemHtml: '', choicesHtml: [], generalFeedbackHtml: '' };

/**
 * Reads a file's questions one at a time, so that a broken one becomes a problem and the rest load.
 * `read` gives null for an entry that is no question.
 */
export function readEach<Entry extends { line: number; name?: string }>(
  entries: Iterable<Entry>,
  read: (entry: Entry, warn: Warn) => QuestionDraft | null,
  sketch: (entry: Entry) => Sketch = () => NOTHING_READ,
): Reading {
  const reading: Reading = { title: '', entries: [], questions: [], problems: [], notes: [] };
  for (const entry of entries) {
    const { line } = entry;
    const subject = entry.name ? `Question ${entry.name}` : 'Question';
    if (reading.entries.length === MAX_QUESTIONS) {
      reading.problems.push({ code: 'too_many_questions', line, message: TOO_MANY_QUESTIONS });
      break;
    }
    try {
      const warnings = new Set<string>();
      const draft = read(entry, (message) => warnings.add(message));
      if (!draft) continue;
      const losses = describeLosses(htmlIn(draft));
      const problems = [...warnings, ...losses.problems].map((loss) => ({
        code: 'changed' as const,
        line,
        message: `${subject} kept, but changed. ${loss}`,
      }));
      reading.questions.push(draft);
      reading.entries.push({ line, draft, problems });
      reading.problems.push(...problems);
      reading.notes.push(...losses.notes.map((message) => ({ line, message })));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const message = `${subject} left out. ${error.message}`;
      const problem = { code: error.code, line: error.line ?? line, message };
      reading.entries.push({ line, draft: null, sketch: sketch(entry), problems: [problem] });
      reading.problems.push(problem);
    }
  }
  return reading;
}

/** The reading of a file that gives nothing. */
export function refusal(code: PaperProblemCode, message: string, line?: number): Reading {
  const problems = [{ code, line: line ?? null, message }];
  return { title: '', entries: [], questions: [], problems, notes: [] };
}

export function requireSoundText(text: string, length = text.length): void {
  if (length > MAX_QUESTION_LENGTH) {
    throw new ContentError(`It is longer than ${MAX_QUESTION_LENGTH} characters.`);
  }
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new ContentError('It has damaged characters. Retype them and save the file as UTF-8.');
  }
}
