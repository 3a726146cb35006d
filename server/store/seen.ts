import type { Attempt } from '#contract/attempts';
import { digest } from '../security/digest';
import type { AttemptKey } from './revisions';
import type { Store } from './store';

export interface SeenAttempt {
  attemptId: string;
  quizId: string;
  /** As last sent. The platform may have ended the attempt since. */
  state: number;
}

/** Who was sent which question in which attempt, for selecting from. A row may repeat. */
export function seenQuestions(store: Store) {
  return store
    .selectFrom('seen_sets as sent')
    .innerJoin('question_sets as member', 'member.set_id', 'sent.set_id')
    .select(['sent.user_id', 'sent.attempt_id', 'member.question_id'])
    .as('seen');
}

/** Notes which questions a student has been sent, so that later calls about them can be checked. */
export async function recordSeen(store: Store, attempt: Attempt): Promise<void> {
  const { user: userId, _id: attemptId } = attempt;
  await store.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('seen_attempts')
      .values({
        user_id: userId,
        attempt_id: attemptId,
        quiz_id: attempt.quiz,
        state: attempt.state,
        started_at: attempt.startedAt,
      })
      .onConflict((row) =>
        row.columns(['user_id', 'attempt_id']).doUpdateSet({ state: attempt.state }),
      )
      .execute();
    const ids = attempt.data.map(({ question }) => question._id);
    if (ids.length > 0) await addSet(transaction, { userId, attemptId }, ids);
  });
}

/** A class is mostly sent the same questions, so their list is stored once. */
async function addSet(db: Store, { userId, attemptId }: AttemptKey, questionIds: string[]) {
  const key = { user_id: userId, attempt_id: attemptId };
  const ids = [...new Set(questionIds)].sort();
  const set_id = digest(...ids);
  const isNew = await db
    .insertInto('seen_sets')
    .values({ ...key, set_id })
    .onConflict((row) => row.doNothing())
    .returning('set_id')
    .executeTakeFirst();
  if (!isNew) return;

  const members = db.selectFrom('question_sets').select('question_id').where('set_id', '=', set_id);
  if (!(await members.limit(1).executeTakeFirst())) {
    await db
      .insertInto('question_sets')
      .values(ids.map((question_id) => ({ set_id, question_id })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
  // The pages that were sent earlier say nothing more once the whole attempt has been.
  await db
    .deleteFrom('seen_sets')
    .where((is) => is.and(key))
    .where('set_id', '!=', set_id)
    .where((is) =>
      is.not(
        is.exists(
          is
            .selectFrom('question_sets as page')
            .select('page.question_id')
            .whereRef('page.set_id', '=', 'seen_sets.set_id')
            .where('page.question_id', 'not in', members),
        ),
      ),
    )
    .execute();
}

/** The attempts in which this student was sent any of these questions. */
export function attemptsAsking(store: Store, userId: string, questionIds: string[]) {
  const asking = store
    .selectFrom('seen_sets')
    .select('attempt_id')
    .where('user_id', '=', userId)
    .where(
      'set_id',
      'in',
      store.selectFrom('question_sets').select('set_id').where('question_id', 'in', questionIds),
    );
  return store
    .selectFrom('seen_attempts')
    .where('user_id', '=', userId)
    .where('attempt_id', 'in', asking);
}

/** Latest first. */
export function findSeenAttempts(
  store: Store,
  userId: string,
  questionId: string,
): Promise<SeenAttempt[]> {
  return attemptsAsking(store, userId, [questionId])
    .select(['attempt_id as attemptId', 'quiz_id as quizId', 'state'])
    .orderBy('started_at', 'desc')
    .execute();
}
