import { sql } from 'kysely';
import { API_LEVEL } from '#contract/constants';
import type { SearchTerm } from '#contract/search';
import { isMockId } from '#contract/mock-rules';
import type { StudyFilter } from '#contract/study';
import { seenQuestions } from '../seen';
import type { Store } from '../store';
import { answersWithQuestions } from './shared-questions';

/** A filter whose search has been split into words, folded as `search_text` is. */
export interface Selection extends Omit<StudyFilter, 'search'> {
  words?: SearchTerm[];
  /** Only from reviews that stay open for good. */
  isLasting?: boolean;
  isPractisable?: boolean;
  /** Leaves out of the practisable ones the types that a client of this level cannot ask. */
  apiLevel?: number;
}

export function practisableAt(apiLevel = API_LEVEL) {
  return sql<boolean>`answer.is_practisable between 1 and ${1 + apiLevel}`;
}

/**
 * The questions that Study may show a student, by what the platform last said. Every read of them
 * starts here, so that the answer-key rule has one home in the store.
 */
export function visibleAnswers(store: Store, userId: string, selection: Selection = {}) {
  const { attempt, only, words = [], isPractisable = false } = selection;
  const noted = store.selectFrom('study_notes').select('question_id').where('user_id', '=', userId);
  const flagged = store
    .selectFrom('reactions')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('flagged', '=', 1);

  let query = store
    .selectFrom(answersWithQuestions(store))
    .where('answer.user_id', '=', userId)
    .where('answer.is_latest', '=', 1)
    // As an expression, so that the planner does not choose to walk the attempts first.
    .where(sql`answer.attempt_id || ''`, 'in', reviewableAttempts(store, userId, selection))
    .where('answer.question_id', 'not in', questionsOfOpenQuizzes(store, userId));
  if (isPractisable) query = query.where(practisableAt(selection.apiLevel));
  if (attempt !== undefined) {
    const wanted = questionsOfAttempt(store, userId, attempt, only === 'wrong');
    query = query.where('answer.question_id', 'in', wanted);
  } else if (only === 'wrong') query = query.where('answer.outcome', '=', 'wrong');
  if (only === 'flagged') query = query.where('answer.question_id', 'in', flagged);
  if (only === 'noted') query = query.where('answer.question_id', 'in', noted);
  for (const word of words) {
    const inNote = noted.where(contains('study_notes.search_text', word));
    query = query.where((is) =>
      is.or([contains('answer.search_text', word), is('answer.question_id', 'in', inNote)]),
    );
  }
  return query;
}

/** The start of a stem as this student reviewed it, if they may keep that for good. */
export async function findLastingStem(store: Store, userId: string, questionId: string) {
  const lasting = store
    .selectFrom('study_attempts')
    .select('attempt_id')
    .where((is) => is.and({ user_id: userId, is_lasting: 1 }));
  const row = await store
    .selectFrom(answersWithQuestions(store))
    .select('answer.text')
    .where('answer.user_id', '=', userId)
    .where('answer.question_id', '=', questionId)
    .where('answer.is_latest', '=', 1)
    .where('answer.attempt_id', 'in', lasting)
    .where('answer.question_id', 'not in', questionsOfOpenQuizzes(store, userId))
    .executeTakeFirst();
  return row?.text;
}

/** The ids of the questions that an attempt or a mock asked, or only of those missed in it. */
export function questionsOfAttempt(store: Store, userId: string, id: string, areMissed: boolean) {
  if (isMockId(id)) {
    const asked = store
      .selectFrom('mock_questions')
      .select('question_id')
      .where('user_id', '=', userId)
      .where('mock_id', '=', id);
    return areMissed ? asked.where('mark', '<', 1) : asked;
  }
  const asked = store
    .selectFrom('study_answers')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('attempt_id', '=', id);
  return areMissed ? asked.where('outcome', '=', 'wrong') : asked;
}

function contains(column: string, term: SearchTerm) {
  const tests = term.map((spelling) => {
    const pattern = `%${spelling.replace(/[%_!]/g, '!$&').replaceAll(' ', '_')}%`;
    return sql`${sql.ref(column)} like ${pattern} escape '!'`;
  });
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}

function reviewableAttempts(store: Store, userId: string, { course, quiz, isLasting }: Selection) {
  let query = currentAttempts(store, userId).select('attempt.attempt_id');
  if (course !== undefined) query = query.where('quiz.course_id', '=', course);
  if (quiz !== undefined) query = query.where('quiz.quiz_id', '=', quiz);
  return isLasting ? query.where('attempt.is_lasting', '=', 1) : query;
}

/** Leaves out an attempt whose review's time has run out since the platform was last asked. */
export function currentAttempts(store: Store, userId: string) {
  return store
    .selectFrom('study_attempts as attempt')
    .innerJoin('study_quizzes as quiz', (join) =>
      join
        .onRef('quiz.user_id', '=', 'attempt.user_id')
        .onRef('quiz.quiz_id', '=', 'attempt.quiz_id'),
    )
    .where('attempt.user_id', '=', userId)
    .where('quiz.name', 'is not', null)
    .where((is) => is('attempt.changes_at', 'is', null).or('attempt.changes_at', '>', Date.now()));
}

/** Quizzes can share a question, which is then hidden under all of them. */
function questionsOfOpenQuizzes(store: Store, userId: string) {
  const openQuizzes = store
    .selectFrom('study_quizzes')
    .select('quiz_id')
    .where('user_id', '=', userId)
    .where('open_attempt_id', 'is not', null);
  const theirAttempts = store
    .selectFrom('seen_attempts')
    .select('attempt_id')
    .where('user_id', '=', userId)
    .where('quiz_id', 'in', openQuizzes);
  return store
    .selectFrom(seenQuestions(store))
    .select('question_id')
    .where('user_id', '=', userId)
    .where('attempt_id', 'in', theirAttempts);
}
