import type { ReportedQuestion } from '#contract/study';
import { AppError } from '../../errors';
import { findQuizName, readMostReported } from '../../store/study/signals';
import type { Caller } from '../sessions';
import type { Sources } from '../disclosure/disclosure';

const MAX_REPORTS = 100;

export async function listReports(
  { store, platform }: Sources,
  { account }: Caller,
): Promise<ReportedQuestion[]> {
  /** An administrator need not be in the course, and then may have to do without the name. */
  async function nameQuiz(quizId: string) {
    const known = await findQuizName(store, quizId);
    if (known) return known;
    return platform.getQuiz(account, quizId).catch((error: unknown) => {
      if (error instanceof AppError) return null;
      throw error;
    });
  }

  const rows = await readMostReported(store, MAX_REPORTS);
  const names = new Map<string, Awaited<ReturnType<typeof nameQuiz>>>();
  for (const quizId of new Set(rows.map((row) => row.quiz_id))) {
    names.set(quizId, await nameQuiz(quizId));
  }
  return rows.map(({ question_id, quiz_id, ...counted }) => ({
    ...counted,
    _id: question_id,
    quiz: quiz_id,
    quizName: names.get(quiz_id)?.name ?? null,
    courseName: names.get(quiz_id)?.courseName ?? null,
  }));
}
