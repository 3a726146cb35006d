import type { PaperProblemCode } from '#contract/paper-problems';

/** A fault in the content folder, for its author to mend. */
export interface Problem {
  /** From the content folder, with forward slashes. */
  file: string;
  /** Null when it concerns the whole file. */
  line: number | null;
  message: string;
}

/** Thrown while reading one question or file. It becomes a problem, and the rest still load. */
export class ContentError extends Error {
  /** Set where the fault is not on the question's first line. */
  readonly line: number | undefined;
  readonly code: PaperProblemCode;

  constructor(message: string, line?: number, code: PaperProblemCode = 'unreadable') {
    super(message);
    this.line = line;
    this.code = code;
  }
}

/** Null where `read` finds a fault in the content. */
export function unlessRefused<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof ContentError) return null;
    throw error;
  }
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}${line === null ? '' : `:${line}`}: ${message}`;
}

function describeNote(note: Problem): string {
  return describeProblem({ ...note, message: `Note: ${note.message}` });
}

/** A line for each problem, then one for each note. */
export function describeFindings(found: Record<'problems' | 'notes', Problem[]>): string[] {
  return [...found.problems.map(describeProblem), ...found.notes.map(describeNote)];
}

/** Enough of an author's text to find it by. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}
