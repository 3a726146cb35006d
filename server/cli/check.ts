import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { reportOn } from '../platforms/campus/content/check-report';
import { loadContent } from '../platforms/campus/content/load-content';
import { loadQuestionFile } from '../platforms/campus/content/question-file';
import { describeFindings, type Problem } from '../platforms/campus/problems';

interface Report {
  questions: number;
  problems: Problem[];
  /** Advice, which leaves the exit status alone. */
  notes: Problem[];
}

/** Reads a question file or content folder as `serve` would, and fails if anything is wrong. */
export function check(target: string, { json = false }: { json?: boolean }): void {
  const report = read(target);
  const summary = `${count(report.questions, 'question')}, ${count(report.problems.length, 'problem')}.`;
  const lines = [...describeFindings(report), summary];
  console.log(json ? JSON.stringify(report, null, 2) : lines.join('\n'));
  if (report.problems.length > 0) process.exitCode = 1;
}

function read(target: string): Report {
  try {
    const stats = statSync(target, { throwIfNoEntry: false });
    if (!stats) throw new Error('there is no such file or folder');
    if (!stats.isDirectory()) {
      const { questions, problems, notes } = loadQuestionFile(realpathSync(target));
      const file = target;
      return {
        questions: questions.length,
        problems: problems.map((fault) => ({ ...fault, file })),
        notes: notes.map((note) => ({ ...note, file })),
      };
    }
    const { questions, problems, notes } = reportOn(loadContent(target));
    const inTarget = (found: Problem) => ({ ...found, file: join(target, found.file) });
    return {
      questions,
      problems: problems.map(inTarget),
      notes: notes.map(inTarget),
    };
  } catch (error) {
    throw new OperatorError(`${target} could not be read: ${messageOf(error)}.`);
  }
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
