/** A model-written campus, and how its server answers when all is well. */

import type { FinishedAttempt, OpenAttempt, SlotNews } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import type { Config } from '#contract/config';
import { ADMIN_PRIVILEGE, AttemptState } from '#contract/constants';
import type { Question } from '#contract/questions';
import type { User } from '#contract/users';
import { finishedAttempt, openAttempt } from '../attempts';
import { moduleOfEachType, sampleCategory, sampleCourse, sampleSection } from '../catalogue';
import { sampleAgenda, sampleHome, sampleNews } from '../home';
import { graded, keys, questions } from '../questions';
import { devices, userNamed } from '../users';
import type { Replies } from './replies';

const signedIn = (user: User): User => ({
  ...user,
  token: `header.${btoa(JSON.stringify(user))}.signature`,
});

const REMINDERS = {
  deadlines: true,
  announcements: true,
  study: false,
  studyAt: '18:00',
  quiet: true,
  quietFrom: '23:00',
  quietUntil: '07:00',
};

export const salma = signedIn(userNamed('Salma'));
export const omar = signedIn(userNamed('Omar'));
export const admin = signedIn({ ...userNamed('Mona'), role: { privilege: ADMIN_PRIVILEGE } });
export const newcomer = { token: 'platform-token', remember: false };

export const config: Config = {
  platform: 'moodle',
  sampleAccounts: [],
  messenger: { kind: 'telegram', link: 'https://telegram.example/rounds' },
  maintenance: false,
  forgotPasswordUrl: null,
};

export const notes = {
  _id: 'notes',
  file: { name: 'Lecture notes.pdf', mimeType: 'application/pdf', size: 2_400_000 },
};

const modules = moduleOfEachType
  .filter(({ type }) => ['quiz', 'resource', 'page'].includes(type))
  .map((module) => (module.type === 'resource' ? { ...module, resources: [notes] } : module));

export const quiz: Quiz = {
  _id: 'cardiac-cycle',
  name: 'The cardiac cycle',
  displayName: 'The cardiac cycle',
  displayIntro: '<p>Three questions on this week’s lectures.</p>',
  course: sampleCourse._id,
  courseName: sampleCourse.name,
  trail: [],
  grades: 3,
  decimals: 2,
  timeLimit: null,
  attemptLimit: null,
  opensAt: null,
  closesAt: null,
  needsPassword: false,
  refusals: [],
  unsupportedRules: [],
  link: null,
};

const entriesOf = <Kind extends Question>(asked: Kind[]) =>
  asked.map((question, index) => {
    const { chosen, written } = question;
    const slot = index + 1;
    const numbered = { ...question, slot, number: String(slot) };
    return { slot, revision: 0, chosen, written, question: numbered };
  });

const { multichoice, truefalse, shortanswer } = questions;

export const attemptWith = (timeLeft?: number): OpenAttempt => ({
  ...openAttempt(1),
  state: AttemptState.inProgress,
  deadline: timeLeft === undefined ? null : Date.now() + timeLeft,
  serverTime: Date.now(),
  data: entriesOf([multichoice, truefalse, shortanswer]),
});

export const missed = graded({ ...multichoice, chosen: 'Bundle of His' }, 'incorrect', {
  ...keys.multichoice,
  correctChoices: [keys.multichoice.correctChoice],
});

/** The first question offers a Check, and the second waits for it. */
export function interactiveAttempt(): OpenAttempt {
  const behaviour = { step: 0, actions: ['check' as const], triesLeft: 3 };
  const data = entriesOf([multichoice, truefalse]).map((entry) =>
    entry.slot === 1 ? { ...entry, behaviour } : { ...entry, state: 'notReached' as const },
  );
  return { ...attemptWith(), data };
}

export const afterWrongTry: SlotNews = {
  data: entriesOf([graded({ ...multichoice, chosen: 'Bundle of His' }, 'incorrect')]).map(
    (entry) => ({
      ...entry,
      state: 'checked',
      revision: 1,
      behaviour: {
        step: 1,
        actions: ['tryAgain'],
        triesLeft: 2,
        displayHint: '<p>It lies in the wall of the right atrium.</p>',
      },
    }),
  ),
};

export function attemptOnPage(page: number): OpenAttempt {
  const { data, ...attempt } = attemptWith();
  return { ...attempt, paging: { page, pageCount: data.length }, data: data.slice(page, page + 1) };
}

export const review: FinishedAttempt = {
  ...finishedAttempt(1, 1),
  state: AttemptState.finished,
  displayFeedback: '',
  data: entriesOf([
    missed,
    graded({ ...truefalse, chosen: 'True' }, 'correct', keys.truefalse),
    graded(shortanswer, 'unanswered', keys.shortanswer),
  ]),
};

const semesters = ['First semester', 'Second semester'].map((displayName) => ({
  ...sampleCategory,
  _id: displayName,
  displayName,
  displayDescription: '',
  children: [],
}));

export const usualReplies: Replies = {
  getConfig: () => config,
  listDevices: () => devices,
  listOwnImages: () => [],
  beginSetup: () => ({ _id: 'newcomer', name: null }),
  getReminders: () => ({ ...REMINDERS, isBlocked: false }),
  setReminders: ({ body }) => ({ ...REMINDERS, ...(body as object), isBlocked: false }),
  syncUser: ({ token }) => ({ token: token ?? '' }),
  revokeSession: () => undefined,
  listCategories: ({ query }) => (query.parent ? semesters : [sampleCategory]),
  getHome: () => sampleHome(),
  getAgenda: () => ({ from: 0, to: 0, items: sampleAgenda() }),
  listNotices: () => [],
  readNotice: () => undefined,
  listNews: () => sampleNews(),
  getDueQueue: () => ({ total: 12, questions: [] }),
  getCategory: () => sampleCategory,
  listCourses: () => [sampleCourse],
  getCourse: () => sampleCourse,
  listSections: () => [{ ...sampleSection, modules }],
  getStanding: ({ id }) => ({ course: id, progress: null, hasGrades: true, modules: [] }),
  reportView: () => undefined,
  getQuiz: () => quiz,
  listAttempts: () => [],
  startAttempt: () => attemptWith(),
  getAttempt: () => attemptWith(),
  updateAnswer: ({ body }) => {
    const { slot, revision = 0 } = body as { slot: number; revision?: number };
    return { slot, revision: revision + 1 };
  },
  finishAttempt: () => review,
};
