import { AppError, hasCode } from '../../errors';
import type { CoursePlatform, PlatformAttemptSummary } from '../../platforms/platform';
import type { Store } from '../../store/store';
import { readAttempts, removeAttempt, replaceCopy, saveAttempt } from '../../store/study/copies';
import { findQuizzesOf } from '../../store/study/questions';
import { changeQuiz, findQuiz, noteEnded } from '../../store/study/quizzes';
import type { AttemptService } from '../attempts/attempts';
import { isOpen } from '../attempts/present';
import type { Caller } from '../sessions';
import { copyName, toAttemptRow } from './copy';

/** Where the platform does not say what a review shows, a key is given only from a recent copy. */
const UNTOLD_COPY_MS = 60 * 60_000;

export interface StudySources {
  store: Store;
  platform: CoursePlatform;
  attempts: AttemptService;
}

export type Checks = ReturnType<typeof createChecks>;

/** Keeps Study in step with the platform, where attempts begin and reviews close unannounced. */
export function createChecks({ store, platform, attempts }: StudySources) {
  /**
   * Asks about one quiz, and withdraws whatever it no longer shows. Gives the attempts whose
   * reviews are still to be copied, newest first.
   */
  async function check(caller: Caller, quizId: string, untoldCopyMs: number): Promise<string[]> {
    const { userId, account } = caller;
    // Read first: whatever is stored while the platform answers is newer than its answer.
    const quiz = await findQuiz(store, userId, quizId);
    const held = await readAttempts(store, userId, quizId);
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
    for (const row of held) {
      if (!ended.some(({ id }) => id === row.attempt_id)) await removeAttempt(store, row);
    }

    async function needsCopying(attempt: PlatformAttemptSummary): Promise<boolean> {
      const was = held.find((row) => row.attempt_id === attempt.id);
      const now = toAttemptRow(userId, attempt);
      if (was?.copy !== copyName(attempt)) {
        await replaceCopy(store, now, []);
        return attempt.reviewable;
      }
      if (was.grade !== now.grade || was.changes_at !== now.changes_at) {
        await saveAttempt(store, { ...now, copy: was.copy, copied_at: was.copied_at });
      }
      return attempt.reviewTerms?.scope === null && was.copied_at < Date.now() - untoldCopyMs;
    }

    const wanted: string[] = [];
    for (const attempt of ended) if (await needsCopying(attempt)) wanted.unshift(attempt.id);
    return open ? [] : wanted;
  }

  /** Reading an attempt is what copies it. */
  async function copy(caller: Caller, attemptId: string): Promise<void> {
    await attempts.get(caller, attemptId).catch(async (error: unknown) => {
      if (!isQuizWithheld(error)) throw error;
      await removeAttempt(store, { user_id: caller.userId, attempt_id: attemptId });
      throw new AppError('platform_error', { cause: error });
    });
  }

  /** Comes before any key leaves Study. One call at a time, to go easy on the platform. */
  async function confirm(caller: Caller, questionIds: string[]): Promise<void> {
    for (const quizId of await findQuizzesOf(store, caller.userId, questionIds)) {
      for (const id of await check(caller, quizId, UNTOLD_COPY_MS)) await copy(caller, id);
    }
  }

  return { check, copy, confirm };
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
