import type { CourseModule } from '#contract/catalogue';
import type { Completion, ShownGrade, WorkDates } from '#contract/standing';
import type { Store } from '../../../store/store';
import { statusOf, type Work } from '../../deadlines';
import type { Account, PlatformAttempts } from '../../platform';
import type { CampusAssignment, CampusCourse, CampusQuiz, Content } from '../content/model';

const TICKED_BY_HAND: CourseModule['type'][] = ['resource', 'folder', 'page', 'url', 'other'];

export const canTick = ({ type }: CourseModule) => TICKED_BY_HAND.includes(type);

export function modulesOf(course: CampusCourse): CourseModule[] {
  return course.sections.flatMap(({ modules }) => modules).filter(({ available }) => available);
}

export function datesOf({ opens, due, closes }: CampusAssignment): WorkDates {
  return { opensAt: opens?.() ?? null, dueAt: due?.() ?? null, closesAt: closes?.() ?? null };
}

export function showGrade(grade: number, outOf: number): ShownGrade {
  return { text: grade.toFixed(2), outOf };
}

export type Progress = Awaited<ReturnType<typeof readProgress>>;

/** What one student has done, and what follows from it. */
export async function readProgress(
  store: Store,
  content: Content,
  quizzes: Pick<PlatformAttempts, 'listAttempts'>,
  account: Account,
) {
  const readAttempts = () =>
    store
      .selectFrom('campus_attempts')
      .select(['id', 'quiz_id', 'started_at', 'deadline', 'finished_at', 'score'])
      .where('account_id', '=', account.id)
      .execute();
  let attempts = await readAttempts();
  const runOut = attempts.filter(
    (one) => !one.finished_at && Date.now() > (one.deadline ?? Infinity),
  );
  // Looking at an attempt whose time is up finishes it.
  for (const { quiz_id } of runOut) await quizzes.listAttempts(account, quiz_id);
  if (runOut.length > 0) attempts = await readAttempts();

  const ticks = await store
    .selectFrom('campus_completions')
    .select('module_id')
    .where('account_id', '=', account.id)
    .execute();
  const ticked = new Set(ticks.map((row) => row.module_id));
  const open = attempts.filter((one) => one.finished_at === null);
  const finishedAt = (quizId: string) =>
    attempts.filter((one) => one.quiz_id === quizId && one.finished_at !== null);

  function completionOf(module: CourseModule): Completion | null {
    if (canTick(module)) return { isDone: ticked.has(module._id), canTick: true, conditions: [] };
    if (module.type !== 'quiz') return null;
    return { isDone: finishedAt(module._id).length > 0, canTick: false, conditions: [] };
  }

  function workOf(moduleId: string): Work | null {
    const [quiz, assignment] = [content.quizzes.get(moduleId), content.assignments.get(moduleId)];
    const found = quiz ?? assignment;
    if (!found) return null;
    const dates = assignment
      ? datesOf(assignment)
      : { opensAt: quiz?.opensAt ?? null, dueAt: null, closesAt: quiz?.closesAt ?? null };
    const isDone = quiz ? finishedAt(moduleId).length > 0 : ticked.has(moduleId);
    const isStarted = open.some((one) => one.quiz_id === moduleId);
    return {
      ...dates,
      moduleId,
      name: found.name,
      course: found.course.id,
      courseName: found.course.name,
      status: statusOf(isDone ? 'done' : isStarted ? 'started' : 'todo', dates),
      target: { type: quiz ? 'quiz' : 'assignment', id: moduleId },
      link: null,
    };
  }

  return {
    open,
    completionOf,
    workOf,

    /** The highest grade counts, and of equal ones the first. */
    bestAt({ id, maxGrade }: CampusQuiz) {
      const [best] = finishedAt(id)
        .flatMap(({ score, finished_at }) =>
          score === null ? [] : { score, at: finished_at ?? 0 },
        )
        .sort((a, b) => b.score - a.score || a.at - b.at);
      return best ? { grade: best.score * maxGrade, at: best.at } : null;
    },

    shareDone(course: CampusCourse): number | null {
      const tracked = modulesOf(course).flatMap((module) => completionOf(module) ?? []);
      return tracked.length > 0
        ? tracked.filter(({ isDone }) => isDone).length / tracked.length
        : null;
    },
  };
}
