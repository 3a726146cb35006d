import type { EssayMark, EssayState, KeyCorrection, RegradeOrder } from '#contract/grading';
import { AppError } from '../../errors';
import { sanitise } from '../../html/sanitise';
import type { CoursePlatform, PlatformGrading, RegradePlan } from '../../platforms/platform';
import { digest } from '../../security/digest';
import { queueForStudy, readClass } from '../../store/class';
import type { Locks } from '../../store/locks';
import type { Store } from '../../store/store';
import type { NoticeService } from '../notices';
import type { Caller } from '../sessions';
import { previewOf } from '../study/snapshot';
import { sanitiseKeyed, sanitiseLabel, withNames } from './present';
import type { ReportService } from './reports';
import { writeResults, type SheetLanguage } from './results-workbook';

interface Dependencies {
  store: Store;
  locks: Locks;
  platform: CoursePlatform;
  notices: NoticeService;
  reports: ReportService;
}

/** A folder's results, keys, regrades and essays, for administrators. */
export function createGradingService({ store, locks, platform, notices, reports }: Dependencies) {
  /** Asked for at each step, since the folder may have been read again. */
  function grading(): PlatformGrading {
    if (!platform.grading) throw new AppError('folder_needed');
    return platform.grading();
  }

  function alone<Result>(quizId: string, work: () => Promise<Result>): Promise<Result> {
    const busy = () => new AppError('too_many_requests');
    return locks.hold(`grading:${digest(quizId)}`, work, { busy });
  }

  /** Queues Study's copies to be taken again, and gives the users by account id. */
  async function followInStudy(db: Store, quizId: string, accountIds: string[]) {
    const users = await readClass(db, accountIds);
    const userIds = [...users.values()].map(({ userId }) => userId);
    await queueForStudy(db, userIds, quizId);
    return (accountId: string) => [users.get(accountId)?.userId ?? []].flat();
  }

  /** A student is told once, of their best attempt among those that changed. */
  async function announceRegrade(db: Store, { quiz, grades, accountIds }: RegradePlan) {
    const userOf = await followInStudy(db, quiz._id, accountIds);
    const rising = grades.toSorted((a, b) => a.after - b.after);
    for (const [accountId, change] of new Map(rising.map((one) => [one.accountId, one]))) {
      const { attempt, before: from, after: to } = change;
      const facts = { quizName: quiz.name, attempt, from, to, outOf: quiz.maxGrade };
      await notices.tell(userOf(accountId), { type: 'regraded', ...facts }, db);
    }
  }

  async function readResults(quizId: string) {
    const results = await grading().readResults(quizId);
    return {
      ...results,
      students: await withNames(store, results.students),
      questions: results.questions.map((one) => ({
        ...one,
        question: sanitiseKeyed(one.question),
        answers: one.answers.map(sanitiseLabel),
      })),
    };
  }

  return {
    listQuizzes: () => grading().listQuizzes(),
    openPicture: (ref: string) => grading().openPicture(ref),
    readResults,
    exportResults: async (quizId: string, language: SheetLanguage) =>
      writeResults(await readResults(quizId), language),

    getKey(quizId: string, questionId: string) {
      const found = grading().findQuestion(quizId, questionId);
      if (!found) throw new AppError('not_found');
      return { ...found, question: sanitiseKeyed(found.question) };
    },

    async correctKey(caller: Caller, quizId: string, correction: KeyCorrection): Promise<void> {
      await alone(quizId, () => grading().correctKey(quizId, correction));
      const { question, closesReportsUpTo: upTo } = correction;
      if (upTo !== undefined) await reports.close(caller, question, 'corrected', upTo);
    },

    async previewRegrade(quizId: string, reworded: boolean) {
      const plan = await grading().planRegrade(quizId, reworded);
      const keys = plan.keys.map((change) => ({
        ...change,
        text: previewOf(change.text),
        displayBefore: sanitise(change.displayBefore),
        displayAfter: sanitise(change.displayAfter),
      }));
      return { ...plan, keys, grades: await withNames(store, plan.grades) };
    },

    async regrade(quizId: string, order: RegradeOrder) {
      const done = await alone(quizId, () => grading().regrade(quizId, order, announceRegrade));
      const students = new Set(done.grades.map(({ accountId }) => accountId)).size;
      return { attempts: done.attempts, students };
    },

    async listEssays(quizId: string, state: EssayState, page: number) {
      const queue = await grading().listEssays(quizId, state, page);
      const questions = queue.questions.map(sanitiseKeyed);
      return { ...queue, questions, essays: await withNames(store, queue.essays) };
    },

    markEssays: (quizId: string, marks: EssayMark[]) =>
      alone(quizId, () =>
        grading().markEssays(quizId, marks, async (db, { quiz, attempts }) => {
          const accountIds = attempts.map(({ accountId }) => accountId);
          const userOf = await followInStudy(db, quizId, accountIds);
          for (const { accountId, attempt } of attempts) {
            const notice = { type: 'essayMarked', quizName: quiz.name, attempt } as const;
            await notices.tell(userOf(accountId), notice, db);
          }
        }),
      ),
  };
}
