import { AppError } from '../../../errors';
import { randomId } from '../../../security/digest';
import type { Store } from '../../../store/store';
import { checkAnswer, slotIn } from '../../check-answer';
import type { Account, PlatformAttempts, PlatformAttemptSummary, SlotAnswer } from '../../platform';
import type { Access } from '../access';
import type { CampusQuiz, Content } from '../content/model';
import { LATE_ALLOWANCE_MS } from '../limits';
import { askedIn, drawLayout, presentQuestions, scoreOf, type Layout, type Paper } from './layout';
import { deadlineOf, findRefusals, presentQuiz, presentWithdrawnQuiz } from './quiz-rules';
import {
  findAttempt,
  findAttempts,
  insertAttempt,
  readAnswers,
  storeAnswers,
  storeEnding,
  type AttemptRow,
} from './records';
import { createVersions } from './versions';

export function createAttempts(store: Store, content: Content, access: Access) {
  const versions = createVersions(store, content);

  async function paperOf(row: AttemptRow): Promise<Paper> {
    const { questions } = await versions.read(row.version_id);
    return { questions, layout: JSON.parse(row.layout) as Layout };
  }

  async function questionsOf(row: AttemptRow) {
    const isFinished = row.finished_at !== null;
    return presentQuestions(await paperOf(row), await readAnswers(store, row.id), isFinished);
  }

  async function save(row: AttemptRow, answers: SlotAnswer[]): Promise<void> {
    if (row.finished_at !== null) throw closed(row);
    checkAnswers(await paperOf(row), answers);
    if (!(await storeAnswers(store, row.id, answers))) throw closed(row);
  }

  async function end(row: AttemptRow, answers: SlotAnswer[]) {
    const paper = await paperOf(row);
    checkAnswers(paper, answers);
    const at = Math.min(Date.now(), row.deadline ?? Infinity);
    return storeEnding(store, row.id, { at, answers, score: (all) => scoreOf(paper, all) });
  }

  /** No timer ends an attempt. Whoever next looks at one that has run out finishes it. */
  async function endIfRunOut(row: AttemptRow): Promise<AttemptRow> {
    const hasRunOut = row.deadline !== null && Date.now() > row.deadline + LATE_ALLOWANCE_MS;
    return row.finished_at === null && hasRunOut ? (await end(row, [])).row : row;
  }

  async function ownAttempt(account: Account, id: string): Promise<AttemptRow> {
    const row = await findAttempt(store, account, id);
    if (!row) throw new AppError('attempt_refused');
    return endIfRunOut(row);
  }

  async function ownAttempts(account: Account, quizId: string): Promise<AttemptRow[]> {
    return Promise.all((await findAttempts(store, account, quizId)).map(endIfRunOut));
  }

  /** Making a quiz unavailable hides its reviews. Deleting its file takes nothing from anyone. */
  async function allowsReview(account: Account, quizId: string): Promise<boolean> {
    const quiz = content.quizzes.get(quizId);
    return !quiz || !(await access.findRefusal(account, quiz));
  }

  async function maxGradeFor(row: AttemptRow): Promise<number> {
    return (content.quizzes.get(row.quiz_id) ?? (await versions.read(row.version_id))).maxGrade;
  }

  async function requirePassword(account: Account, quiz: CampusQuiz, password?: string) {
    if (quiz.password === null) return;
    if (!password) throw new AppError('quiz_password_needed');
    const isRight = await access.isRightGuess(account, `quiz:${quiz.id}`, password, quiz.password);
    if (!isRight) throw new AppError('quiz_password_wrong');
  }

  return {
    async getQuiz(account, quizId) {
      const quiz = content.quizzes.get(quizId);
      const refusal = await access.findRefusal(account, quiz);
      const last = (await findAttempts(store, account, quizId)).at(-1);
      if (quiz && !refusal) return presentQuiz(quiz, last?.number ?? 0);
      if (!last) throw refusal ?? new AppError('not_found');
      return presentWithdrawnQuiz(quizId, quiz ?? (await versions.read(last.version_id)));
    },

    async listAttempts(account, quizId) {
      const rows = await ownAttempts(account, quizId);
      const last = rows.at(-1);
      if (!last) return access.open(account, content.quizzes.get(quizId)).then(() => []);
      const [maxGrade, mayReview] = [await maxGradeFor(last), await allowsReview(account, quizId)];
      return rows.map((row) => summarise(row, maxGrade, mayReview));
    },

    async startAttempt(account, quizId, password) {
      const last = (await ownAttempts(account, quizId)).at(-1);
      if (last?.finished_at === null) return { id: last.id };

      const quiz = await access.open(account, content.quizzes.get(quizId));
      const [attemptsMade, now] = [last?.number ?? 0, Date.now()];
      const refusals = findRefusals(quiz, attemptsMade, now);
      if (refusals.length > 0) {
        throw new AppError('start_refused', {
          userMessage: refusals.join(' '),
          params: { refusals },
        });
      }
      await requirePassword(account, quiz, password);

      const id = randomId();
      await insertAttempt(store, {
        id,
        account_id: account.id,
        quiz_id: quizId,
        number: attemptsMade + 1,
        version_id: await versions.freeze(quiz),
        layout: JSON.stringify(drawLayout(quiz)),
        started_at: now,
        saved_at: now,
        deadline: deadlineOf(quiz, now),
        finished_at: null,
        score: null,
      });
      return { id };
    },

    async getAttempt(account, id) {
      const row = await ownAttempt(account, id);
      const isFinished = row.finished_at !== null;
      const mayReview = isFinished && (await allowsReview(account, row.quiz_id));
      const questions = isFinished && !mayReview ? [] : await questionsOf(row);
      const summary = summarise(row, await maxGradeFor(row), mayReview);
      return { ...summary, deadline: row.deadline, feedbackHtml: '', questions };
    },

    /** All the questions are on one page. */
    async readPage(account, id, page) {
      const row = await ownAttempt(account, id);
      if (row.finished_at !== null) throw closed(row);
      if (page !== 0) throw new AppError('not_found');
      return { questions: await questionsOf(row), pageCount: 1 };
    },

    async saveAnswers(account, id, answers) {
      await save(await ownAttempt(account, id), answers);
    },

    async checkSlot(account, id, answer) {
      const row = await ownAttempt(account, id);
      await save(row, [answer]);
      return slotIn(await questionsOf(row), answer.slot);
    },

    async finishAttempt(account, id, answers) {
      const row = await ownAttempt(account, id);
      return { tookAnswers: row.finished_at === null && (await end(row, answers)).wasOpen };
    },
  } satisfies Partial<PlatformAttempts>;
}

function closed(row: AttemptRow): AppError {
  return new AppError('attempt_closed', { params: { quiz: row.quiz_id } });
}

function checkAnswers(paper: Paper, answers: SlotAnswer[]): void {
  for (const { slot, answer } of answers) checkAnswer(slot, askedIn(paper, slot), answer);
}

function summarise(row: AttemptRow, maxGrade: number, mayReview: boolean): PlatformAttemptSummary {
  const isFinished = row.finished_at !== null;
  return {
    id: row.id,
    quizId: row.quiz_id,
    number: row.number,
    status: isFinished ? 'finished' : 'inProgress',
    grade: row.score === null ? null : Number((row.score * maxGrade).toFixed(5)),
    startedAt: row.started_at,
    finishedAt: row.finished_at,
    reviewable: isFinished && mayReview,
    reviewTerms:
      isFinished && mayReview ? { isLasting: true, scope: 'all', changesAt: null } : null,
  };
}
