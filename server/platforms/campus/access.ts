import { timingSafeEqual } from 'node:crypto';
import { latinDigits } from '#contract/digits';
import { AppError } from '../../errors';
import { digest } from '../../security/digest';
import { StoreLimiter, type Allowance } from '../../store/limiter';
import type { Store } from '../../store/store';
import type { Account } from '../platform';
import type { CampusCourse, Placed } from './content/model';

const WRONG_GUESSES: Allowance = { points: 10, duration: 10 * 60 };

export type Access = ReturnType<typeof createAccess>;

/** Who may open what. */
export function createAccess(store: Store) {
  const wrongGuesses = new StoreLimiter(store, WRONG_GUESSES);

  async function isEnrolled(account: Account, course: CampusCourse): Promise<boolean> {
    if (!course.available) return false;
    if (!course.needsEnrolment) return true;
    const row = await store
      .selectFrom('campus_enrolments')
      .select('course_id')
      .where('account_id', '=', account.id)
      .where('course_id', '=', course.id)
      .executeTakeFirst();
    return row !== undefined;
  }

  /** Why this student may not open something, or null if they may. */
  async function findRefusal(account: Account, place: Placed | undefined) {
    if (!place) return new AppError('not_found');
    const params = { course: place.course.id };
    if (!place.course.available) return new AppError('course_unavailable', { params });
    if (!(await isEnrolled(account, place.course))) return new AppError('not_enrolled', { params });
    return place.available ? null : new AppError('activity_unavailable');
  }

  async function open<Item extends Placed>(account: Account, item: Item | undefined) {
    const refusal = await findRefusal(account, item);
    if (refusal || !item) throw refusal ?? new AppError('not_found');
    return item;
  }

  /** Compares an enrolment key or a quiz password, allowing each student only so many guesses. */
  async function isRightGuess(account: Account, subject: string, guess: string, secret: string) {
    const counter = `guess:${digest(account.id, subject)}`;
    if (!(await wrongGuesses.tryConsume(counter))) throw new AppError('too_many_requests');
    const fingerprint = (text: string) => Buffer.from(digest(latinDigits(text).trim().normalize()));
    const isRight = timingSafeEqual(fingerprint(guess), fingerprint(secret));
    if (isRight) await wrongGuesses.reward(counter);
    return isRight;
  }

  async function enrol(account: Account, course: CampusCourse, key?: string): Promise<void> {
    if (!course.available) throw new AppError('course_unavailable');
    if (await isEnrolled(account, course)) return;
    if (course.enrolmentKey !== null) {
      if (!key) throw new AppError('enrolment_key_needed');
      const isRight = await isRightGuess(account, `course:${course.id}`, key, course.enrolmentKey);
      if (!isRight) throw new AppError('enrolment_key_wrong');
    }
    await store
      .insertInto('campus_enrolments')
      .values({ account_id: account.id, course_id: course.id })
      .onConflict((row) => row.doNothing())
      .execute();
  }

  return { isEnrolled, findRefusal, open, isRightGuess, enrol };
}
