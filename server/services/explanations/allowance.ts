import { AppError } from '../../errors';
import { StoreLimiter, type Allowance } from '../../store/limiter';
import type { Store } from '../../store/store';

/** Longer than any day, since the counter's name is what changes at midnight. */
const KEEP_SECONDS = 48 * 60 * 60;
/** A failure is free for the student but may not be for the site, so failures have a limit too. */
const FAILURES: Allowance = { points: 20, duration: 10 * 60 };

/** `unneeded` means that somebody else's generation gave the answer. */
export type Outcome = 'generated' | 'failed' | 'unneeded';
export type ReportOutcome = (outcome: Outcome) => Promise<void>;

/** Sets one generation aside for a student, or refuses. It stays spent only if it is `generated`. */
export async function reserve(
  store: Store,
  userId: string,
  dailyLimit: number,
): Promise<ReportOutcome> {
  const daily = new StoreLimiter(store, { points: dailyLimit, duration: KEEP_SECONDS });
  const failures = new StoreLimiter(store, FAILURES);
  const dailyKey = `explanations:${userId}:${new Date().toDateString()}`;
  const failuresKey = `explanation-failures:${userId}`;
  if (!(await daily.tryConsume(dailyKey))) {
    throw new AppError('explanation_limit', { params: { limit: dailyLimit } });
  }
  if (!(await failures.tryConsume(failuresKey))) {
    await daily.reward(dailyKey);
    throw new AppError('too_many_requests');
  }
  return async (outcome) => {
    if (outcome !== 'generated') await daily.reward(dailyKey);
    if (outcome !== 'failed') await failures.reward(failuresKey);
  };
}
