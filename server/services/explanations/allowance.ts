import { AppError } from '../../errors';
import { refund, spend, type Allowance } from '../../store/counters';
import type { Store } from '../../store/store';

/** Longer than any day, since the counter's name is what changes at midnight. */
const KEEP_MS = 48 * 60 * 60_000;
/** A failure is free for the student but may not be for the site, so failures have a limit too. */
const FAILURES: Allowance = { limit: 20, windowMs: 10 * 60_000 };

/** `unneeded` means that somebody else's generation gave the answer. */
export type Outcome = 'generated' | 'failed' | 'unneeded';
export type Settle = (outcome: Outcome) => Promise<void>;

/** Sets one generation aside for a student, or refuses. It stays spent only if it is `generated`. */
export async function reserve(store: Store, userId: string, dailyLimit: number): Promise<Settle> {
  const today = `explanations:${userId}:${new Date().toDateString()}`;
  const failures = `explanation-failures:${userId}`;
  if (!(await spend(store, today, { limit: dailyLimit, windowMs: KEEP_MS }))) {
    throw new AppError('explanation_limit', { params: { limit: dailyLimit } });
  }
  if (!(await spend(store, failures, FAILURES))) {
    await refund(store, today);
    throw new AppError('too_many_requests');
  }
  return async (outcome) => {
    if (outcome !== 'generated') await refund(store, today);
    if (outcome !== 'failed') await refund(store, failures);
  };
}
