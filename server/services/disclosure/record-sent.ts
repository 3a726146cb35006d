import type { Attempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { recordSeen } from '../../store/seen';
import type { Store } from '../../store/store';
import { changeQuiz, noteEnded } from '../../store/study/quizzes';

/**
 * Notes which questions a student is being sent, and whether their attempt is open. Keys are
 * withheld by this record, so an attempt is not sent unless it is written.
 */
export async function recordSent(store: Store, attempt: Attempt): Promise<void> {
  await recordSeen(store, attempt);
  await (attempt.state === AttemptState.inProgress
    ? changeQuiz(store, attempt.user, attempt.quiz, { open_attempt_id: attempt._id })
    : noteEnded(store, attempt.user, attempt._id));
}
