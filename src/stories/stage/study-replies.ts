import type { HighlightChange, Note } from '#contract/annotations';
import type { StudyQuestion } from '#contract/study';
import { pastMocks, practiceHistory } from '../mocks';
import { courses, gradesOf, rowAt } from '../study';
import { byStatus, forecast, outline } from '../study-plans';
import { missed, quiz } from './campus';
import type { Replies } from './replies';

export const place = {
  quiz: quiz._id,
  quizName: quiz.name,
  course: quiz.course,
  courseName: quiz.courseName,
};

export const studied: StudyQuestion = {
  ...place,
  attempt: '1',
  question: missed,
  displayIntro: '',
  note: '',
};

const topics = courses.map((tally) => ({
  ...place,
  ...tally,
  quiz: tally.course,
  questions: tally.right + tally.wrong,
}));

export const overview = { topics, grades: gradesOf(6), paused: [] };

/** A student with a few reviewed quizzes. */
export const studyReplies: Replies = {
  importReviews: () => ({ total: 3, waiting: 0, failed: 0 }),
  getStudyOverview: () => overview,
  listStudyQuestions: () => ({ total: 3, rows: [0, 1, 2].map(rowAt) }),
  getStudyQuestion: () => studied,
  reviseNote: ({ body }) => ({ isSaved: true, note: { ...(body as Note), revision: 1 } }),
  changeHighlights: ({ body }) => ({ words: (body as HighlightChange).add, revision: 1 }),
  drawScope: () => [missed._id],
  listPreviews: () => [{ _id: missed._id, text: missed.text, quizName: quiz.name }],
  getDueQueue: () => ({ total: 1, questions: [missed._id], dailyLimit: 50 }),
  getStudyOutline: () => outline,
  countScope: () => ({ total: 184, byStatus }),
  listPlans: () => [],
  previewPlan: () => forecast,
  getOfflineQueue: () => [],
  listMocks: () => pastMocks,
  getPracticeHistory: () => practiceHistory,
  recordReviews: () => ({ received: 1 }),
};

/** A student who has reviewed nothing yet. */
export const nothingYet: Replies = {
  getStudyOverview: () => ({ topics: [], grades: [], paused: [] }),
  listStudyQuestions: () => ({ total: 0, rows: [] }),
  drawScope: () => [],
  listMocks: () => [],
  getPracticeHistory: () => ({ right: 0, wrong: 0, days: [], courses: [] }),
  getDueQueue: () => ({ total: 0, questions: [] }),
};
