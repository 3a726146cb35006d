import { changeQuiz, findUnnamedQuizOf } from '../../store/study/quizzes';
import type { Sources } from '../disclosure/disclosure';
import type { Caller } from '../sessions';

/** Study shows a quiz's questions only once it knows the quiz's name and course. */
export async function nameQuiz({ store, platform }: Sources, caller: Caller, quizId: string) {
  const quiz = await platform.getQuiz(caller.account, quizId);
  await changeQuiz(store, caller.userId, quizId, {
    name: quiz.displayName,
    course_id: quiz.course,
    course_name: quiz.courseName,
    max_grade: quiz.grades,
  });
}

/** A student can go from a review straight to practice, with no import in between. */
export async function nameQuizOf(sources: Sources, caller: Caller, attemptId: string) {
  const quizId = await findUnnamedQuizOf(sources.store, caller.userId, attemptId);
  if (quizId !== undefined) await nameQuiz(sources, caller, quizId);
}
