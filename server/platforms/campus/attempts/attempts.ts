import { isComplete } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { rulesAbove, type FollowedRule } from '#contract/quizzes';
import { AppError, hasCode } from '../../../errors';
import { digest, randomId } from '../../../security/digest';
import type { Store } from '../../../store/store';
import { checkAnswer, forOpenSlots, slotClosed } from '../../check-answer';
import { LATE_ALLOWANCE_MS } from '../../deadlines';
import type { Account, PlatformAttempt, PlatformAttempts } from '../../platform';
import type { PlatformAttemptSummary, SlotAnswer } from '../../platform';
import type { Access } from '../access';
import type { CampusQuiz, Content } from '../content/model';
import { currentPage, rulesIn, startingRules, withCheck } from './behaviour';
import { correctionsTo, withCorrection } from './corrections';
import { askedIn, drawLayout, presentQuestions, scoreOf, type Layout, type Paper } from './layout';
import { deadlineOf, findRefusals, presentQuiz, presentWithdrawnQuiz } from './quiz-rules';
import {
  answersIn,
  findAttempt,
  findAttempts,
  insertAttempt,
  readChecks,
  readMarks,
  storeAnswers,
  storeCheck,
  storeEnding,
  storeTurn,
  type AttemptRow,
} from './records';
import { createVersions } from './versions';

export function createAttempts(store: Store, content: Content, access: Access) {
  const versions = createVersions(store, content);

  async function paperOf(row: AttemptRow): Promise<Paper> {
    const { questions } = await versions.read(row.version_id);
    return {
      questions,
      layout: JSON.parse(row.layout) as Layout,
      marks: await readMarks(store, row),
    };
  }

  async function correctionsFor(row: AttemptRow) {
    return correctionsTo(await versions.read(row.version_id), content.quizzes.get(row.quiz_id));
  }

  /** What a finished attempt's review shows. It changes with a regrade, and with each correction. */
  async function scopeOf(row: AttemptRow, mayReview: boolean): Promise<string | null> {
    if (row.finished_at === null || !mayReview) return null;
    return digest(row.version_id, String(row.regraded_at), (await correctionsFor(row)).digest);
  }

  /** An open attempt shows its current page, and a review only in a slot that has been checked. */
  async function shownOf(row: AttemptRow): Promise<Pick<PlatformAttempt, 'questions' | 'paging'>> {
    const [paper, answers] = [await paperOf(row), await answersIn(store, row)];
    if (row.finished_at !== null) {
      const corrections = await correctionsFor(row);
      const marked = presentQuestions(paper, answers, () => true);
      return { questions: marked.map((question) => withCorrection(question, corrections)) };
    }
    const checks = await readChecks(store, row);
    const page = currentPage(paper, row);
    const questions = presentQuestions(paper, answers, (slot) => checks.has(slot))
      .filter(({ slot }) => page?.slots.includes(slot) ?? true)
      .map((question) => (row.offers_checks ? withCheck(question) : question));
    return { questions, paging: page?.paging };
  }

  async function findClosed(row: AttemptRow, paper: Paper) {
    const [checks, page] = [await readChecks(store, row), currentPage(paper, row)];
    const exists = (slot: number) => slot <= paper.layout.length;
    return (slot: number) =>
      checks.has(slot) || (exists(slot) && !!page?.slots.every((one) => one !== slot));
  }

  async function save(row: AttemptRow, answers: SlotAnswer[]): Promise<void> {
    if (row.finished_at !== null) throw closed(row);
    const paper = await paperOf(row);
    const isClosed = await findClosed(row, paper);
    const late = answers.find(({ slot }) => isClosed(slot));
    if (late) throw slotClosed(late.slot);
    checkAnswers(paper, answers);
    if (!(await storeAnswers(store, row, answers))) throw closed(row);
  }

  async function end(row: AttemptRow, given: SlotAnswer[]) {
    const paper = await paperOf(row);
    const isClosed = await findClosed(row, paper);
    const held = given.some(({ slot }) => isClosed(slot)) ? await answersIn(store, row) : null;
    const { open, isWhole } = forOpenSlots(given, isClosed, (slot) => held?.get(slot) ?? null);
    checkAnswers(paper, open);
    const at = Math.min(Date.now(), row.deadline ?? Infinity);
    const score = (all: Map<number, Answer>) => scoreOf(paper, all);
    return { ...(await storeEnding(store, row, { at, answers: open, score })), isWhole };
  }

  async function readSlot(row: AttemptRow, slot: number): Promise<PlatformAttempt> {
    if (row.finished_at !== null) throw closed(row);
    const shown = await shownOf(row);
    const questions = shown.questions.filter((question) => question.slot === slot);
    if (questions.length === 0) throw shown.paging ? slotClosed(slot) : new AppError('not_found');
    return { ...summarise(row, await maxGradeFor(row), null), feedbackHtml: '', questions };
  }

  /** No timer ends an attempt. Whoever next looks at one that has run out finishes it. */
  async function endIfRunOut(row: AttemptRow): Promise<AttemptRow> {
    const hasRunOut = row.deadline !== null && Date.now() > row.deadline + LATE_ALLOWANCE_MS;
    return row.finished_at === null && hasRunOut ? (await end(row, [])).row : row;
  }

  async function ownAttempt(account: Account, id: string): Promise<AttemptRow> {
    const row = await findAttempt(store, account, id);
    if (!row) throw new AppError('attempt_refused');
    const current = await endIfRunOut(row);
    if (current.finished_at === null) refuseAbove(account, row.quiz_id, rulesIn(row));
    return current;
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
      if (quiz && !refusal) {
        const followedRules = rulesIn(last?.finished_at === null ? last : startingRules(quiz));
        const unsupportedRules = rulesAbove(account.apiLevel, followedRules);
        return { ...presentQuiz(quiz, last?.number ?? 0), followedRules, unsupportedRules };
      }
      if (!last) throw refusal ?? new AppError('not_found');
      return presentWithdrawnQuiz(quizId, quiz ?? (await versions.read(last.version_id)));
    },

    async listAttempts(account, quizId) {
      const rows = await ownAttempts(account, quizId);
      const last = rows.at(-1);
      if (!last) return access.open(account, content.quizzes.get(quizId)).then(() => []);
      const [maxGrade, mayReview] = [await maxGradeFor(last), await allowsReview(account, quizId)];
      return Promise.all(
        rows.map(async (row) => summarise(row, maxGrade, await scopeOf(row, mayReview))),
      );
    },

    async startAttempt(account, quizId, password) {
      const last = (await ownAttempts(account, quizId)).at(-1);
      if (last?.finished_at === null) return { id: last.id };

      const quiz = await access.open(account, content.quizzes.get(quizId));
      const rules = startingRules(quiz);
      refuseAbove(account, quizId, rulesIn(rules));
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
        regraded_at: null,
        answers: null,
        ...rules,
      });
      return { id };
    },

    async getAttempt(account, id) {
      const row = await ownAttempt(account, id);
      const isFinished = row.finished_at !== null;
      const mayReview = isFinished && (await allowsReview(account, row.quiz_id));
      const shown = isFinished && !mayReview ? { questions: [] } : await shownOf(row);
      const summary = summarise(row, await maxGradeFor(row), await scopeOf(row, mayReview));
      return { ...summary, feedbackHtml: '', ...shown };
    },

    readSlot: async (account, id, slot) => readSlot(await ownAttempt(account, id), slot),

    async saveAnswers(account, id, answers) {
      await save(await ownAttempt(account, id), answers);
    },

    /** A Check is all that the campus offers. */
    async act(account, id, { slot, answer }) {
      const row = await ownAttempt(account, id);
      const asked = askedIn(await paperOf(row), slot);
      if (!asked || !answer || !isComplete(asked, answer)) {
        const userMessage = 'Answer all of this question before you check it.';
        throw new AppError('invalid_answer', { userMessage, params: { slot } });
      }
      const wasOpen = await storeCheck(store, row, slot, answer).catch((error: unknown) => {
        throw hasCode(error, 'stale_answer', 'slot_closed') ? new AppError('slot_changed') : error;
      });
      if (!wasOpen) throw closed(row);
      return readSlot(row, slot);
    },

    async turnPage(account, id, from) {
      const row = await ownAttempt(account, id);
      if (row.finished_at !== null) throw closed(row);
      // The allowance is for answers on their way, not for seeing more questions.
      if (Date.now() >= (row.deadline ?? Infinity)) {
        throw new AppError('attempt_overdue', { params: { quiz: row.quiz_id } });
      }
      await storeTurn(store, id, from);
    },

    async finishAttempt(account, id, answers) {
      const row = await ownAttempt(account, id);
      if (row.finished_at !== null) return { tookAnswers: false };
      const { wasOpen, isWhole } = await end(row, answers);
      return { tookAnswers: wasOpen && isWhole };
    },
  } satisfies Partial<PlatformAttempts>;
}

function refuseAbove({ apiLevel }: Account, quiz: string, followed: FollowedRule[]): void {
  const rules = rulesAbove(apiLevel, followed);
  if (rules.length === 0) return;
  const userMessage = 'This quiz needs a newer version of the app. Close it and open it again.';
  throw new AppError('quiz_rule_unsupported', { userMessage, params: { quiz, link: null, rules } });
}

function closed(row: AttemptRow): AppError {
  return new AppError('attempt_closed', { params: { quiz: row.quiz_id } });
}

function checkAnswers(paper: Paper, answers: SlotAnswer[]): void {
  for (const { slot, answer } of answers) checkAnswer(slot, askedIn(paper, slot), answer);
}

/** `scope` is null unless there is a review to see. */
function summarise(
  row: AttemptRow,
  maxGrade: number,
  scope: string | null,
): PlatformAttemptSummary {
  const isFinished = row.finished_at !== null;
  return {
    id: row.id,
    quizId: row.quiz_id,
    number: row.number,
    status: isFinished ? 'finished' : 'inProgress',
    grade: row.score === null ? null : Number((row.score * maxGrade).toFixed(5)),
    maxGrade,
    startedAt: row.started_at,
    finishedAt: row.finished_at,
    deadline: row.deadline,
    reviewable: scope !== null,
    reviewTerms: scope === null ? null : { isLasting: true, scope, changesAt: null },
  };
}
