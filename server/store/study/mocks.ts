import { sql } from 'kysely';
import type { Store } from '../store';
import type { MockTables } from '../tables/mocks';

export type MockRow = MockTables['mock_exams'];
export type MockQuestionRow = MockTables['mock_questions'];
export type MockKey = Pick<MockRow, 'user_id' | 'mock_id'>;

const keyOf = ({ user_id, mock_id }: MockKey) => ({ user_id, mock_id });

export function findMock(store: Store, mock: MockKey) {
  return store
    .selectFrom('mock_exams')
    .selectAll()
    .where((is) => is.and(keyOf(mock)))
    .executeTakeFirst();
}

/** Newest first. */
export function readMocks(store: Store, userId: string) {
  return store
    .selectFrom('mock_exams')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('number', 'desc')
    .execute();
}

export function readMockQuestions(store: Store, mock: MockKey, onlySlots?: number[]) {
  const all = store
    .selectFrom('mock_questions')
    .selectAll()
    .where((is) => is.and(keyOf(mock)))
    .orderBy('slot');
  return (onlySlots?.length ? all.where('slot', 'in', onlySlots) : all).execute();
}

export async function isInRunningMock(store: Store, userId: string, questionId: string) {
  const found = await store
    .selectFrom('mock_exams as mock')
    .innerJoin('mock_questions as question', (join) =>
      join
        .onRef('question.user_id', '=', 'mock.user_id')
        .onRef('question.mock_id', '=', 'mock.mock_id'),
    )
    .select('mock.mock_id')
    .where('mock.user_id', '=', userId)
    .where('mock.finished_at', 'is', null)
    .where('mock.deadline', '>', Date.now())
    .where('question.question_id', '=', questionId)
    .executeTakeFirst();
  return found !== undefined;
}

export async function insertMock(store: Store, mock: MockRow, questions: MockQuestionRow[]) {
  await store.transaction().execute(async (db) => {
    await db.insertInto('mock_exams').values(mock).execute();
    await db.insertInto('mock_questions').values(questions).execute();
  });
}

export async function changeMock(store: Store, mock: MockKey, change: Partial<MockRow>) {
  await store
    .updateTable('mock_exams')
    .set(change)
    .where((is) => is.and(keyOf(mock)))
    .execute();
}

/**
 * Ends an open mock at this time, or with null leaves it open. Either way it takes the mock's row
 * for the rest of the transaction. False if the mock had ended already.
 */
export async function setEndIfOpen(db: Store, mock: MockKey, at: number | null) {
  const { numUpdatedRows } = await db
    .updateTable('mock_exams')
    .set({ finished_at: at })
    .where((is) => is.and(keyOf(mock)))
    .where('finished_at', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function changeMockQuestion(
  store: Store,
  question: MockKey & { slot: number },
  change: Partial<MockQuestionRow>,
): Promise<void> {
  await store
    .updateTable('mock_questions')
    .set(change)
    .where((is) => is.and({ ...keyOf(question), slot: question.slot }))
    .execute();
}

/** A row for each course that each of a student's mocks draws on. */
export function readMockScores(store: Store, userId: string) {
  return store
    .selectFrom('mock_questions as question')
    .innerJoin('study_quizzes as quiz', (join) =>
      join
        .onRef('quiz.user_id', '=', 'question.user_id')
        .onRef('quiz.quiz_id', '=', 'question.quiz_id'),
    )
    .where('question.user_id', '=', userId)
    .select(({ fn }) => [
      'question.mock_id',
      'quiz.course_name',
      fn.countAll<number>().as('questions'),
      fn.count<number>('question.answer').as('answered'),
      fn.count<number>('question.mark').as('maxGrade'),
      sql<number>`coalesce(sum(question.mark), 0)`.as('grade'),
    ])
    .groupBy(['question.mock_id', 'quiz.course_name'])
    .orderBy('questions', 'desc')
    .orderBy('quiz.course_name')
    .execute();
}

/** A stopwatch only goes forward, so of two readings the greater is the later. */
export async function saveMockTimes(store: Store, reading: MockTables['mock_times']) {
  await store
    .insertInto('mock_times')
    .values(reading)
    .onConflict((row) =>
      row
        .columns(['user_id', 'mock_id', 'clock_id'])
        .doUpdateSet(reading)
        .where('mock_times.total', '<=', reading.total),
    )
    .execute();
}

export function readMockTimes(store: Store, mock: MockKey) {
  return store
    .selectFrom('mock_times')
    .select(['clock_id', 'times'])
    .where((is) => is.and(keyOf(mock)))
    .execute();
}
