import type { Attempt } from '#contract/attempts';
import type { Store } from './store';

export interface SeenAttempt {
  attemptId: string;
  quizId: string;
  /** As last sent. The platform may have ended the attempt since. */
  state: number;
}

/** Notes which questions a student has been sent, so that later calls about them can be checked. */
export async function recordSeen(store: Store, attempt: Attempt): Promise<void> {
  const key = { user_id: attempt.user, attempt_id: attempt._id };
  await store.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('seen_attempts')
      .values({
        ...key,
        quiz_id: attempt.quiz,
        state: attempt.state,
        started_at: attempt.startedAt,
      })
      .onConflict((row) =>
        row.columns(['user_id', 'attempt_id']).doUpdateSet({ state: attempt.state }),
      )
      .execute();
    if (attempt.data.length === 0) return;
    await transaction
      .insertInto('seen_questions')
      .values(attempt.data.map(({ question }) => ({ question_id: question._id, ...key })))
      .onConflict((row) => row.doNothing())
      .execute();
  });
}

/** The attempts in which this student was sent this question, latest first. */
export function findSeenAttempts(
  store: Store,
  userId: string,
  questionId: string,
): Promise<SeenAttempt[]> {
  return store
    .selectFrom('seen_questions as question')
    .innerJoin('seen_attempts as attempt', (join) =>
      join
        .onRef('attempt.user_id', '=', 'question.user_id')
        .onRef('attempt.attempt_id', '=', 'question.attempt_id'),
    )
    .select(['attempt.attempt_id as attemptId', 'attempt.quiz_id as quizId', 'attempt.state'])
    .where('question.user_id', '=', userId)
    .where('question.question_id', '=', questionId)
    .orderBy('attempt.started_at', 'desc')
    .execute();
}
