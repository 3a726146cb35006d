import type { QuizSummary } from '#contract/grading';
import type { Store } from '../../../store/store';
import type { PlatformResults } from '../../platform';
import type { Versions } from '../attempts/versions';
import type { Content } from '../content/model';
import type { CampusQuestion } from '../questions/question';
import { reviewAnswer } from '../questions/review';
import { factsOf, numbersOf, presentKeyed } from './questions';
import { gradeOf, slotsOf, type ClassRow, type Sitting, type Sittings } from './sittings';
import { analyse, meanOf, type Response } from './statistics';

function groupBy<Row>(rows: Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

/** The highest counts, and of equal ones the first, as in a student's own gradebook. */
function bestOf<Row extends { score: number | null }>(attempts: Row[]): Row {
  return attempts.reduce((best, one) =>
    (one.score ?? -Infinity) > (best.score ?? -Infinity) ? one : best,
  );
}

function marksIn({ paper, answers }: Sitting) {
  return slotsOf(paper).map(({ slot, question }) => {
    const answer = answers.get(slot) ?? null;
    return {
      question,
      answer,
      mark: paper.marks?.get(slot)?.mark ?? reviewAnswer(question, answer).mark,
    };
  });
}

export function createResults(
  store: Store,
  content: Content,
  versions: Versions,
  sittings: Sittings,
) {
  /** For each finished attempt, how many essays it has and how many of them have no mark. */
  async function countEssays(rows: Pick<ClassRow, 'id' | 'version_id'>[]) {
    const marked = await store
      .selectFrom('campus_marks')
      .select(({ fn }) => ['attempt_id', fn.countAll<number>().as('marks')])
      .groupBy('attempt_id')
      .execute();
    const marks = new Map(marked.map((row) => [row.attempt_id, row.marks]));
    const asked = new Map<string, number>();
    for (const id of new Set(rows.map((row) => row.version_id))) {
      const { questions } = await versions.read(id);
      asked.set(id, questions.filter(({ body }) => body.type === 'essay').length);
    }
    return (attempts: typeof rows) => {
      const essays = attempts.reduce((sum, row) => sum + (asked.get(row.version_id) ?? 0), 0);
      const done = attempts.reduce((sum, row) => sum + (marks.get(row.id) ?? 0), 0);
      return { essays, essaysWaiting: essays - done };
    };
  }

  return {
    /** Most lately sat first. */
    async listQuizzes(): Promise<QuizSummary[]> {
      await sittings.endOverdue();
      const rows = await store
        .selectFrom('campus_attempts')
        .select(['id', 'account_id', 'quiz_id', 'version_id', 'score'])
        .where('finished_at', 'is not', null)
        .orderBy('finished_at', 'desc')
        .execute();
      const essaysOf = await countEssays(rows);
      const summaries: QuizSummary[] = [];
      for (const [id, attempts] of groupBy(rows, (row) => row.quiz_id)) {
        const quiz =
          content.quizzes.get(id) ?? (await versions.read(attempts[0]?.version_id ?? ''));
        const best = [...groupBy(attempts, (row) => row.account_id).values()].map(bestOf);
        const mean = meanOf(best.flatMap(({ score }) => score ?? []));
        summaries.push({
          ...factsOf(id, quiz),
          ...essaysOf(attempts),
          students: best.length,
          mean: mean === null ? null : gradeOf(mean, quiz.maxGrade),
        });
      }
      return summaries;
    },

    async readResults(quizId: string): Promise<PlatformResults> {
      const { rows, facts, questions } = await sittings.open(quizId);
      const finished = rows.filter((row) => row.finished_at !== null);
      const byStudent = [...groupBy(finished, (row) => row.account_id).values()];
      const firsts = new Set(byStudent.flatMap(([first]) => first ?? []));
      const bests = new Set(byStudent.map(bestOf));

      const numbers = numbersOf(questions);
      const items = new Map<string, { question: CampusQuestion; responses: Response[] }>();
      for (const question of questions) {
        if (numbers.has(question.id)) items.set(question.id, { question, responses: [] });
      }
      const marksOf = new Map<ClassRow, Map<string, number | null>>();
      for await (const sitting of sittings.read([...new Set([...firsts, ...bests])])) {
        const { row } = sitting;
        const marks = marksIn(sitting);
        if (bests.has(row))
          marksOf.set(row, new Map(marks.map((one) => [one.question.id, one.mark])));
        for (const { question, answer, mark } of marks) {
          const item = items.get(question.id) ?? { question, responses: [] };
          items.set(question.id, item);
          if (!firsts.has(row)) continue;
          const { weight = 1 } = question;
          const credit = mark === null || weight === 0 ? null : mark / weight;
          item.responses.push({ question, answer, credit, score: row.score ?? 0 });
        }
      }

      const essaysOf = await countEssays(finished);
      const grade = (score: number | null = null) =>
        score === null ? null : gradeOf(score, facts.maxGrade);
      return {
        quiz: facts,
        openAttempts: rows.length - finished.length,
        students: byStudent.map((attempts) => {
          const best = bestOf(attempts);
          return {
            accountId: best.account_id,
            username: best.username,
            attempts: attempts.length,
            grade: grade(best.score),
            firstGrade: grade(attempts[0]?.score),
            finishedAt: attempts.at(-1)?.finished_at ?? 0,
            essaysWaiting: essaysOf(attempts).essaysWaiting,
            marks: marksOf.get(best) ?? new Map<string, number>(),
          };
        }),
        questions: [...items.values()].map(({ question, responses }) => ({
          question: presentKeyed(question, numbers.get(question.id)),
          ...analyse(question, responses),
        })),
      };
    },
  };
}
