import type { ImportProgress, ImportRequest } from '#contract/study';
import { MINUTE_MS } from '../../durations';
import { AppError, hasCode } from '../../errors';
import { Priority, withPriority } from '../../platforms/priority';
import type { Locks } from '../../store/locks';
import { readAttempts } from '../../store/study/snapshots';
import {
  addQuizzes,
  changeQuiz,
  findQuiz,
  findWaitingQuiz,
  queueQuizzes,
  readImportProgress,
} from '../../store/study/quizzes';
import type { Disclosure, Sources } from '../disclosure/disclosure';
import { isQuizWithheld } from '../disclosure/snapshots';
import type { Caller } from '../sessions';
import { nameQuiz } from './name-quiz';

const FRESH_MS = { attempted: 2 * MINUTE_MS, others: 30 * MINUTE_MS };
/** Reviews and names cost many calls, so what may have changed untold is read again only weekly. */
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;
const QUIZZES_A_STEP = 6;
const REVIEWS_A_STEP = 3;

/**
 * Brings in a student's reviews a few at a time, one call after another. Its place is kept in the
 * store, so it goes on where it stopped, from any device.
 */
export function createImporter(sources: Sources, locks: Locks, { snapshots }: Disclosure) {
  const { store, platform } = sources;

  async function plan({ userId, account }: Caller, begin: 'stale' | 'all'): Promise<void> {
    await addQuizzes(store, userId, await platform.listOwnQuizzes(account));
    const ago = (ms: number) => Date.now() - (begin === 'all' ? 0 : ms);
    const before = { attempted: ago(FRESH_MS.attempted), others: ago(FRESH_MS.others) };
    await queueQuizzes(store, userId, before);
  }

  /** Asked for again with each new review and each new week, since a quiz can be renamed or regraded. */
  async function name(caller: Caller, quizId: string, hasNews: boolean): Promise<void> {
    const { userId } = caller;
    const known = await findQuiz(store, userId, quizId);
    const weekOf = (time: number) => Math.floor(time / WEEK_MS);
    if (known?.name && !hasNews && weekOf(known.checked_at) === weekOf(Date.now())) return;
    const hasEnded = (await readAttempts(store, userId, quizId)).length > 0;
    if (hasEnded) await nameQuiz(sources, caller, quizId);
  }

  async function step(caller: Caller): Promise<void> {
    const markAs = (quizId: string, state: 'done' | 'failed') =>
      changeQuiz(store, caller.userId, quizId, { import_state: state, checked_at: Date.now() });
    let reviewsLeft = REVIEWS_A_STEP;
    for (let done = 0; done < QUIZZES_A_STEP && reviewsLeft > 0; done++) {
      const quizId = await findWaitingQuiz(store, caller.userId);
      if (quizId === undefined) return;
      try {
        const wanted = await snapshots.verify(caller, quizId, WEEK_MS);
        for (const id of wanted) {
          if (reviewsLeft-- === 0) return;
          await snapshots.retake(caller, id);
        }
        await name(caller, quizId, wanted.length > 0);
        await markAs(quizId, 'done');
      } catch (error) {
        // One broken quiz must not hold up the rest. An outage stops everything.
        if (!hasCode(error, 'platform_error') && !isQuizWithheld(error)) throw error;
        await markAs(quizId, 'failed');
      }
    }
  }

  return (caller: Caller, { begin }: ImportRequest): Promise<ImportProgress> =>
    locks.hold(
      `study-import:${caller.userId}`,
      () =>
        withPriority(Priority.background, async () => {
          if (begin) await plan(caller, begin);
          await step(caller);
          return readImportProgress(store, caller.userId);
        }),
      { busy: () => new AppError('too_many_requests') },
    );
}
