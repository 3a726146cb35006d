import type { Report, ReportList, ReportOutcome, ReportState } from '#contract/reports';
import type { ReportedQuestion } from '#contract/study';
import { AppError } from '../../errors';
import { escapeHtml } from '../../html/escape';
import { closeReports, findQuizName, readReasons, readReported } from '../../store/reports';
import { findLastingStem } from '../../store/study/disclosed';
import type { Sources } from '../disclosure/disclosure';
import { keepReadable } from '../disclosure/reported';
import type { NoticeService } from '../notices';
import type { Caller } from '../sessions';
import { previewOf } from '../study/snapshot';
import { sanitiseKeyed } from './present';

const MAX_LISTED = 100;
/** More than are listed, since some may have to be left out. */
const MAX_READ = 500;

export type ReportService = ReturnType<typeof createReportService>;

/** What students have reported, for administrators. */
export function createReportService(sources: Sources, notices: NoticeService) {
  const { store, platform } = sources;

  /** An administrator need not be in the course, and then may have to do without the name. */
  async function nameQuiz({ account }: Caller, quizId: string) {
    const known = await findQuizName(store, quizId);
    if (known) return known;
    return platform.getQuiz(account, quizId).catch((error: unknown) => {
      if (error instanceof AppError) return null;
      throw error;
    });
  }

  async function read(caller: Caller, state: ReportState, only?: string) {
    const all = await readReported(store, state, MAX_READ, only);
    const readable = await keepReadable(sources, caller, all);
    const names = new Map<string, Awaited<ReturnType<typeof nameQuiz>>>();
    const rows = [];
    for (const { question_id: _id, quiz_id: quiz, ...counted } of readable.slice(0, MAX_LISTED)) {
      const filed = platform.grading?.().findQuestion(quiz, _id);
      if (!filed && !names.has(quiz)) names.set(quiz, await nameQuiz(caller, quiz));
      const { name = null, courseName = null } = filed?.quiz ?? names.get(quiz) ?? {};
      rows.push({ ...counted, _id, quiz, quizName: name, courseName, question: filed?.question });
    }
    return { rows, withheld: all.length - readable.length };
  }

  return {
    async listMostReported(caller: Caller): Promise<ReportedQuestion[]> {
      const { rows } = await read(caller, 'open');
      return rows.map(({ question, latestAt, ...row }) => ({ ...row, text: previewOf(row.text) }));
    },

    async list(caller: Caller, state: ReportState, only?: string): Promise<ReportList> {
      const { rows, withheld } = await read(caller, state, only);
      const ids = rows.map(({ _id }) => _id);
      const made = await readReasons(store, state, ids);
      const reports = rows.map(({ text, question: filed, ...row }): Report => {
        const own = made.filter(({ question_id }) => question_id === row._id);
        const question = filed && sanitiseKeyed(filed);
        return {
          ...row,
          question,
          displayText: question?.displayText ?? escapeHtml(text),
          reasons: own.map(({ reason }) => reason ?? '').filter(Boolean),
          outcome: own[0]?.outcome ?? null,
        };
      });
      return { reports, withheld };
    },

    async close(caller: Caller, id: string, outcome: ReportOutcome, upTo: number): Promise<void> {
      const { rows, withheld } = await read(caller, 'open', id);
      if (withheld > 0) throw new AppError('not_found');
      const [report] = rows;
      if (!report) return;
      const quizName = report.quizName ?? '';
      await store.transaction().execute(async (db) => {
        for (const userId of await closeReports(db, id, outcome, upTo)) {
          // A notice lasts, in Telegram and the data download too, and a review may not.
          const stem = (await findLastingStem(db, userId, id)) ?? '';
          await notices.tell([userId], { type: 'reportClosed', outcome, stem, quizName }, db);
        }
      });
    },
  };
}
