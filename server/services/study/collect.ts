import type { Attempt, FinishedAttempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { PlatformAttempt } from '../../platforms/platform';
import type { Store } from '../../store/store';
import { addMisses, dropMisses } from '../../store/study/cards';
import { readAttempts, replaceSnapshot } from '../../store/study/snapshots';
import { changeQuiz } from '../../store/study/quizzes';
import { addPicks, saveStems } from '../../store/study/signals';
import { picksOf, readClassShares } from './class-shares';
import { snapshotVersion, toStoredQuestions, toAttemptRow } from './snapshot';

/**
 * Study's only way in: it sees each attempt just as the student is sent it, so it can hold nothing
 * that they were not shown. It hands the attempt back with the class's picks beside its keys.
 */
export async function collect(
  store: Store,
  source: PlatformAttempt,
  attempt: Attempt,
): Promise<Attempt> {
  const stems = attempt.data.map(({ question: { _id, text } }) => ({
    question_id: _id,
    quiz_id: attempt.quiz,
    text,
  }));
  await saveStems(store, onePerQuestion(stems));

  if (attempt.state === AttemptState.inProgress) return attempt;
  await takeSnapshot(store, source, attempt);
  const questions = attempt.data.map(({ question }) => question);
  const withShares = await readClassShares(store, questions);
  const data = attempt.data.map((entry) => ({ ...entry, question: withShares(entry.question) }));
  return { ...attempt, data };
}

async function takeSnapshot(store: Store, source: PlatformAttempt, attempt: FinishedAttempt) {
  const { user, quiz } = attempt;
  const row = {
    ...toAttemptRow(user, source),
    copy: snapshotVersion(source),
    copied_at: Date.now(),
  };
  const questions = toStoredQuestions(attempt, source);
  const stored = await readAttempts(store, user, quiz);
  const isNew = !stored.some(({ attempt_id }) => attempt_id === attempt._id);
  // The next import then asks for the quiz's name and highest grade.
  if (isNew) await changeQuiz(store, user, quiz, { import_state: 'waiting' });

  const missed = questions.filter(({ outcome }) => outcome === 'wrong');
  const missedIds = missed.map(({ question_id }) => question_id);
  await addMisses(store, user, missedIds, row.finished_at);
  if (!isNew) {
    const rightIds = questions
      .filter(({ outcome, question_id }) => outcome === 'right' && !missedIds.includes(question_id))
      .map(({ question_id }) => question_id);
    await dropMisses(store, user, rightIds, row.finished_at);
  }
  const picks = attempt.data
    .filter(({ question }) => picksOf(question).length > 0)
    .map(({ question }) => ({
      question_id: question._id,
      user_id: user,
      finished_at: row.finished_at,
      picks: JSON.stringify(picksOf(question)),
    }));
  await addPicks(store, onePerQuestion(picks));
  // Last, so that a review which counts as copied has had all of the above done.
  await replaceSnapshot(store, row, questions);
}

/** A quiz can ask a question twice, and PostgreSQL refuses to touch a row twice in a statement. */
function onePerQuestion<Row extends { question_id: string }>(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.question_id, row])).values()];
}
