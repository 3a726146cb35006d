import type { AttemptSummary } from '#contract/attempts';
import type { Tone } from './answer-status';

export type StartMode = 'new' | 'continue' | 'mistakes';

export function isFinished(attempt: Pick<AttemptSummary, 'state'>): boolean {
  return Boolean(attempt.state);
}

/** Null until some attempt has a grade: no grade yet is not 0. */
export function highestGrade(attempts: AttemptSummary[]): number | null {
  const grades = attempts.filter(isFinished).flatMap(({ grades }) => grades ?? []);
  return grades.length > 0 ? Math.max(...grades) : null;
}

export function rowTone(attempt: AttemptSummary, highest: number | null): Tone {
  if (!isFinished(attempt)) return 'warning';
  if (attempt.grades === null) return 'neutral';
  if (attempt.grades === 0) return 'danger';
  return attempt.grades === highest ? 'success' : 'neutral';
}

/** Whether the last attempt's review can show which answers to carry over and which to retry. */
export function hasMistakesToRetry(attempts: AttemptSummary[], maxGrade: number): boolean {
  const last = attempts.at(-1);
  return last !== undefined && last.reviewable && (last.grades ?? 0) < maxGrade;
}
