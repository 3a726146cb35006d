import type { Content } from './model';

/** What `rounds check` and the status page say of a content folder. */
export function reportOn({ quizzes, problems, notes }: Content) {
  const questions = [...quizzes.values()].reduce((sum, quiz) => sum + quiz.questions.length, 0);
  return { questions, problems, notes };
}
