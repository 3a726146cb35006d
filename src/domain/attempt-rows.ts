import type { AttemptSummary } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import type { Tone } from './answer-status';

export type StartMode = 'new' | 'continue' | 'mistakes';

/** `endsAt` is an open attempt's deadline by this device's clock, right or wrong. */
export type ListedAttempt = AttemptSummary & { endsAt?: number | null };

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
  if (attempt.grades <= 0) return 'danger';
  return attempt.grades === highest ? 'success' : 'neutral';
}

/** Whether the last attempt's review can show which answers to carry over and which to retry. */
export function hasMistakesToRetry(attempts: AttemptSummary[], maxGrade: number): boolean {
  const last = attempts.at(-1);
  return last !== undefined && last.reviewable && (last.grades ?? 0) < (last.maxGrade ?? maxGrade);
}

export type Refusal = 'notOpen' | 'closed' | 'noAttemptsLeft';

/** Why the platform refuses a new attempt, if it does and a rule that we can word explains it. */
export function explainRefusal(quiz: Quiz, attemptsUsed: number, now: number): Refusal | undefined {
  if (quiz.refusals.length === 0) return undefined;
  if (attemptsUsed >= (quiz.attemptLimit ?? Infinity)) return 'noAttemptsLeft';
  if (now >= (quiz.closesAt ?? Infinity)) return 'closed';
  return now < (quiz.opensAt ?? 0) ? 'notOpen' : undefined;
}

const OPENING = { longestWaitMs: 3_600_000, retryMs: 10_000, doubtMs: 600_000 };

/** How soon to ask again about a quiz that is yet to open. The phone's clock may be some way out. */
export function msToRecheck({ refusals, opensAt }: Quiz, now: number): number | false {
  if (refusals.length === 0 || opensAt === null || now > opensAt + OPENING.doubtMs) return false;
  return now < opensAt ? Math.min(opensAt - now, OPENING.longestWaitMs) : OPENING.retryMs;
}

const ENDING = { retryMs: 15_000, doubtMs: 120_000 };

/** How soon to ask again about an open attempt, which the platform may end once its time is up. */
export function msToRecheckEnd(attempts: ListedAttempt[], now: number): number | false {
  const endsAt = attempts.find(({ status }) => status === 'inProgress')?.endsAt;
  if (!endsAt || now > endsAt + ENDING.doubtMs) return false;
  return now < endsAt ? Math.min(endsAt - now, OPENING.longestWaitMs) : ENDING.retryMs;
}

/** How a review's quiz can be tried again, if it can. Only the last attempt's answers carry over. */
export function retryMode(
  quiz: Quiz,
  attempts: AttemptSummary[],
  reviewed: AttemptSummary,
): StartMode | undefined {
  const isRefused = quiz.refusals.length > 0 || quiz.unsupportedRules.length > 0;
  if (isRefused || !attempts.every(isFinished)) return undefined;
  const isLast = attempts.at(-1)?._id === reviewed._id;
  return isLast && hasMistakesToRetry(attempts, quiz.grades) ? 'mistakes' : 'new';
}
