import { AttemptState } from '#contract/constants';
import { AppError, hasCode } from '../../errors';
import type { PlatformAttemptSummary } from '../../platforms/platform';
import {
  readAttempts,
  removeAttempt,
  replaceSnapshot,
  saveAttempt,
} from '../../store/study/snapshots';
import { changeQuiz, findQuiz, noteEnded } from '../../store/study/quizzes';
import { isOpen } from '../attempts/present';
import type { Caller } from '../sessions';
import { snapshotVersion, toAttemptRow } from '../study/snapshot';
import type { Sources } from './disclosure';

/** Keeps Study's snapshots of reviews in step with the platform, where attempts begin and reviews close unannounced. */
export function createSnapshots({ store, platform, attempts }: Sources) {
  /**
   * Asks about one quiz, and withdraws whatever it no longer shows. Gives the attempts whose
   * snapshots are missing or outdated, newest first.
   */
  async function verify(caller: Caller, quizId: string, maxAgeMs: number): Promise<string[]> {
    const { userId, account } = caller;
    // Read first: whatever is stored while the platform answers is newer than its answer.
    const quiz = await findQuiz(store, userId, quizId);
    const stored = await readAttempts(store, userId, quizId);
    const listed = await platform.listAttempts(account, quizId).catch((error: unknown) => {
      if (hasCode(error, 'not_found')) return [];
      if (isQuizWithheld(error)) return null;
      throw error;
    });

    const open = listed?.find(isOpen);
    if (open && open.id !== quiz?.open_attempt_id) {
      await changeQuiz(store, userId, quizId, { open_attempt_id: open.id });
      // Reading it notes its questions, which other quizzes may share. It may need a password.
      await attempts.get(caller, open.id).catch((error: unknown) => {
        if (!(error instanceof AppError && error.status < 500)) throw error;
      });
    }
    // A quiz that is only hidden may come back with its attempt still open.
    if (listed && !open && quiz?.open_attempt_id) {
      await noteEnded(store, userId, quiz.open_attempt_id);
    }

    const ended = listed?.filter((attempt) => !isOpen(attempt)) ?? [];
    for (const row of stored) {
      if (!ended.some(({ id }) => id === row.attempt_id)) await removeAttempt(store, row);
    }

    async function isOutdated(attempt: PlatformAttemptSummary): Promise<boolean> {
      const was = stored.find((row) => row.attempt_id === attempt.id);
      const now = toAttemptRow(userId, attempt);
      if (was?.copy !== snapshotVersion(attempt)) {
        await replaceSnapshot(store, now, []);
        return attempt.reviewable;
      }
      const isRegraded = was.grade !== now.grade || was.max_grade !== now.max_grade;
      if (isRegraded || was.changes_at !== now.changes_at) {
        await saveAttempt(store, { ...now, copy: was.copy, copied_at: was.copied_at });
      }
      return attempt.reviewTerms?.scope === null && was.copied_at < Date.now() - maxAgeMs;
    }

    const wanted: string[] = [];
    for (const attempt of ended) if (await isOutdated(attempt)) wanted.unshift(attempt.id);
    return open ? [] : wanted;
  }

  /** Reading an attempt is what takes its snapshot. Here, unlike there, a miss is a failure. */
  async function retake(caller: Caller, attemptId: string): Promise<void> {
    const askedAt = Date.now();
    const { quiz, state } = await attempts.get(caller, attemptId).catch(async (error: unknown) => {
      if (!isQuizWithheld(error)) throw error;
      await removeAttempt(store, { user_id: caller.userId, attempt_id: attemptId });
      throw new AppError('platform_error', { cause: error });
    });
    const stored = await readAttempts(store, caller.userId, quiz);
    const isTaken = stored.some((row) => row.attempt_id === attemptId && row.copied_at >= askedAt);
    if (state === AttemptState.finished && !isTaken) throw new Error('A review was not stored.');
  }

  return { verify, retake };
}

/** The platform's "no" to this quiz, as opposed to its being down or shutting the student out. */
export function isQuizWithheld(error: unknown): boolean {
  return hasCode(
    error,
    'not_found',
    'not_enrolled',
    'course_unavailable',
    'activity_unavailable',
    'attempt_refused',
  );
}
