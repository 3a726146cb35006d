import { isBlank, isSameAnswer, readAnswer } from '#contract/answers';
import { questionInSlot } from '#contract/mock-rules';
import type { Answer } from '#contract/questions';
import { AppError } from '../../errors';
import { checkAnswer } from '../../platforms/check-answer';
import type { PlatformAttempts, PlatformQuestion, SlotAnswer } from '../../platforms/platform';
import type { Store } from '../../store/store';
import {
  changeMockQuestion,
  findMock,
  readMockQuestions,
  setEndIfOpen,
  type MockQuestionRow,
  type MockRow,
} from '../../store/study/mocks';
import type { Layout } from './layout';

/**
 * The app locks a mock at its deadline and hands it in. One that was sat with no network is waited
 * for this long, since no grade is at stake and its answers would otherwise be lost.
 */
const HAND_IN_MS = 24 * 3_600_000;

/** No timer ends a mock. Whoever next looks at one that was never handed in finishes it. */
export async function endIfRunOut(store: Store, mock: MockRow): Promise<MockRow> {
  if (mock.finished_at !== null || Date.now() <= mock.deadline + HAND_IN_MS) return mock;
  await setEndIfOpen(store, mock, mock.deadline);
  return { ...mock, finished_at: mock.deadline };
}

export async function readOwnMock(store: Store, userId: string, id: string): Promise<MockRow> {
  const mock = await findMock(store, { user_id: userId, mock_id: id });
  if (!mock) throw new AppError('attempt_refused');
  return endIfRunOut(store, mock);
}

/**
 * Stands in for a platform under the attempt service, whose rules on revisions and submits then
 * hold for one student's mocks. Its questions have no words, so answering never waits for Moodle.
 */
export function createMockPlatform(store: Store, userId: string): PlatformAttempts {
  /** False, with nothing stored, if the mock has ended. */
  function write(mock: MockRow, answers: SlotAnswer[], endsAt: number | null) {
    return store.transaction().execute(async (db) => {
      if (!(await setEndIfOpen(db, mock, endsAt))) return false;
      const slots = answers.map(({ slot }) => slot);
      const questions = (await readMockQuestions(db, mock, slots)).map(toQuestion);
      for (const { slot, answer, replaces } of answers) {
        const question = questions.find((one) => one.slot === slot);
        checkAnswer(slot, question, answer);
        if (isSameAnswer(question.answer, answer)) continue;
        if (replaces !== undefined && !isSameAnswer(question.answer, replaces)) {
          throw new AppError('stale_answer');
        }
        const stored = isBlank(answer) ? null : JSON.stringify(answer);
        await changeMockQuestion(db, { ...mock, slot }, { answer: stored });
      }
      return true;
    });
  }

  return {
    async getAttempt(_, id) {
      const mock = await readOwnMock(store, userId, id);
      return {
        id,
        quizId: id,
        number: mock.number,
        status: mock.finished_at === null ? 'inProgress' : 'finished',
        grade: null,
        maxGrade: 0,
        startedAt: mock.started_at,
        finishedAt: mock.finished_at,
        deadline: mock.deadline,
        reviewable: false,
        reviewTerms: null,
        feedbackHtml: '',
        questions: (await readMockQuestions(store, mock)).map(toQuestion),
      };
    },

    async saveAnswers(_, id, answers) {
      const wasOpen = await write(await readOwnMock(store, userId, id), answers, null);
      if (!wasOpen) throw new AppError('attempt_closed', { params: { quiz: id } });
    },

    async finishAttempt(_, id, answers) {
      const mock = await readOwnMock(store, userId, id);
      return { tookAnswers: await write(mock, answers, Math.min(Date.now(), mock.deadline)) };
    },

    // A mock has no quiz, no Check and no pages.
    listOwnQuizzes: refuse,
    getQuiz: refuse,
    listAttempts: refuse,
    startAttempt: refuse,
    readSlot: refuse,
    act: refuse,
    turnPage: refuse,
  };
}

function refuse(): Promise<never> {
  return Promise.reject(new AppError('not_found'));
}

function toQuestion({ question_id: id, slot, ...row }: MockQuestionRow): PlatformQuestion {
  const layout = JSON.parse(row.layout) as Layout;
  return {
    ...layout,
    id,
    slot,
    state: 'answerable',
    number: String(questionInSlot(slot)),
    stemHtml: '',
    maxMark: 1,
    link: null,
    answer: row.answer === null ? readAnswer(layout.type) : (JSON.parse(row.answer) as Answer),
    review: null,
  };
}
