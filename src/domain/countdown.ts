import type { CachedAttempt } from './attempt';
import { TIME_WARNINGS_MS } from './constants';

/** Infinite for an attempt with no deadline. */
export function timeLeft(attempt: CachedAttempt | undefined, now: number): number {
  if (attempt?.status === 'overdue') return 0;
  const endsAt = attempt && 'endsAt' in attempt ? attempt.endsAt : null;
  return endsAt === null ? Infinity : Math.max(0, endsAt - now);
}

export function passesWarning(before: number, remaining: number): boolean {
  return TIME_WARNINGS_MS.some((mark) => before > mark && remaining <= mark);
}

/** More than a busy device would be late by between two readings. */
const JUMP_MS = 5000;

/**
 * A phone that slept looks just like one whose clock was changed. Before such a jump ends an
 * attempt or seems to lengthen it, the server is asked what time it is.
 */
export function isDoubtfulJump(before: number, remaining: number): boolean {
  return remaining > before + JUMP_MS || (remaining === 0 && before > JUMP_MS);
}
