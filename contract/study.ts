import { z } from 'zod';
import { html, id, timestamp } from './common';
import {
  MAX_NOTE_LENGTH,
  MAX_PRACTICE_COUNT,
  MAX_REVIEWS_AT_ONCE,
  MAX_SEARCH_LENGTH,
} from './constants';
import { get, post } from './endpoint';
import { gradedQuestion } from './questions';

const count = z.number().int();
export const timeZone = z
  .string()
  .max(100)
  .refine(isTimeZone, 'use a time zone such as Africa/Cairo');

function isTimeZone(name: string): boolean {
  try {
    new Date(0).toLocaleString('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const studyFilter = z.object({
  course: id.optional(),
  quiz: id.optional(),
  /** Only this attempt's questions. With `only=wrong`, those that were missed in it. */
  attempt: id.optional(),
  only: z.enum(['wrong', 'flagged', 'noted']).optional(),
  /** Every word must be in the stem, its case, the choices or the student's note. */
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
});
export type StudyFilter = z.infer<typeof studyFilter>;

/** How the student did at their latest attempt, as far as its review tells. */
export const outcome = z.enum(['right', 'wrong', 'unknown']);
export type Outcome = z.infer<typeof outcome>;

const place = z.object({ quiz: id, quizName: z.string(), course: id, courseName: z.string() });

const questionRow = place.extend({
  _id: id,
  text: z.string(),
  /** How the case that it follows begins. Left out if there is none. */
  intro: z.string().optional(),
  outcome,
  isFlagged: z.boolean(),
  hasNote: z.boolean(),
});
export type QuestionRow = z.infer<typeof questionRow>;

const questionPage = z.object({ total: count, rows: z.array(questionRow) });
export type QuestionPage = z.infer<typeof questionPage>;

export const studyQuestion = place
  .extend({
    attempt: id,
    /** As this student's own review showed it, with their answer. */
    question: gradedQuestion,
    /** The case that it follows: the descriptions that last stood above it in the quiz. */
    displayIntro: html,
    note: z.string(),
    noteRevision: count.optional(),
    /** A list's `text` and `intro` for it, and what a search looks in, for a device's own lists. */
    preview: z.string().optional(),
    introPreview: z.string().optional(),
    searchText: z.string().optional(),
  })
  .meta({ id: 'StudyQuestion' });
export type StudyQuestion = z.infer<typeof studyQuestion>;

const dueQueue = z.object({
  /** What remains of today's load. */
  total: count,
  /** The first of those, in the order to ask them. */
  questions: z.array(id),
  /** Due too, but beyond today's limit. */
  heldBack: count.optional(),
  /** How many of `total` exam plans ask for. Left out while no plan is under way. */
  planned: count.optional(),
  /** The student's own, which holds while no plan is under way. */
  dailyLimit: count.optional(),
  /** Set when nothing is due, but a finished quiz is yet to be imported and may change that. */
  awaitsImport: z.literal(true).optional(),
});
export type DueQueue = z.infer<typeof dueQueue>;

const offlineQuestion = studyQuestion.extend({
  dueOn: z.iso.date(),
  /** The same on every question: how many to ask on each day after the copy's own. */
  nextLoad: count.optional(),
});
export type OfflineQuestion = z.infer<typeof offlineQuestion>;

const practiceReview = z.object({
  /** Made on the device, so that sending a review twice counts it once. */
  id: z.string().min(1).max(100),
  question: id,
  isRight: z.boolean(),
  at: timestamp.int().min(0),
  timeZone,
});
export type PracticeReview = z.infer<typeof practiceReview>;

const topic = place.extend({ questions: count, right: count, wrong: count, practisable: count });
export type Topic = z.infer<typeof topic>;

const pastGrade = place.extend({
  attempt: id,
  finishedAt: timestamp,
  grade: z.number(),
  maxGrade: z.number(),
});
export type PastGrade = z.infer<typeof pastGrade>;

const overview = z.object({
  /** One for each quiz that has questions in Study now. */
  topics: z.array(topic),
  /** Oldest first. */
  grades: z.array(pastGrade),
  /** The quizzes whose questions are hidden, each with its open attempt. */
  paused: z.array(place.extend({ attempt: id })),
});
export type StudyOverview = z.infer<typeof overview>;

const importRequest = z.object({
  /** Begins a round over the quizzes not checked lately, or over all. Without it, goes on. */
  begin: z.enum(['stale', 'all']).optional(),
});
export type ImportRequest = z.infer<typeof importRequest>;

/** In quizzes. */
const importProgress = z.object({ total: count, waiting: count, failed: count });
export type ImportProgress = z.infer<typeof importProgress>;

/** Has no field for choices, a key or feedback. */
const reportedQuestion = z.object({
  _id: id,
  text: z.string(),
  quiz: id,
  quizName: z.string().nullable(),
  courseName: z.string().nullable(),
  reports: count,
  /** How many students have been sent the question. */
  students: count,
});
export type ReportedQuestion = z.infer<typeof reportedQuestion>;

export const studyEndpoints = {
  importReviews: post('student', '/study/import', {
    summary: "Copy a few more of the caller's reviews from the platform; repeat while any wait",
    body: importRequest,
    response: importProgress,
  }),
  getStudyOverview: get('student', '/study/overview', {
    summary: "The caller's grades, and their accuracy by quiz",
    response: overview,
  }),
  listStudyQuestions: get('student', '/study/questions', {
    summary: "A page of the caller's reviewed questions, newest first, without keys",
    query: studyFilter.extend({ page: z.coerce.number().int().min(0).max(1e6).default(0) }),
    response: questionPage,
  }),
  getStudyQuestion: get('student', '/study/questions/:id', {
    summary: 'A reviewed question with its key, if the platform still allows the review',
    response: studyQuestion,
  }),
  saveNote: post('student', '/study/notes/:id', {
    summary: "Set the caller's private note on a question; an empty one is removed",
    body: z.object({ note: z.string().max(MAX_NOTE_LENGTH) }),
  }),
  drawPractice: get('student', '/study/practice', {
    summary: 'The ids of some random questions whose key the caller has been shown',
    query: studyFilter.extend({ count: z.coerce.number().int().min(1).max(MAX_PRACTICE_COUNT) }),
    response: z.array(id),
  }),
  getDueQueue: get('student', '/study/due', {
    summary: "The ids of today's load: what exam plans ask for, then the misses that are due",
    query: z.object({ timeZone }),
    response: dueQueue,
  }),
  getOfflineQueue: get('student', '/study/due/offline', {
    summary: "Today's and tomorrow's load with its keys, where the review stays open for good",
    query: z.object({ timeZone }),
    response: z.array(offlineQuestion),
  }),
  recordReviews: post('student', '/study/reviews', {
    summary: 'Record practice, and schedule the questions anew; safe to repeat',
    body: z.object({ reviews: z.array(practiceReview).max(MAX_REVIEWS_AT_ONCE) }),
    response: z.object({ received: count }),
  }),
  exportToAnki: get('student', '/study/anki', {
    summary: 'An Anki package of the questions whose review stays open for good',
    query: studyFilter,
  }),
  downloadOwnData: get('student', '/users/data', {
    summary: 'All that is kept about the caller, as a JSON file',
  }),
  deleteAccount: post('student', '/users/delete', {
    summary: 'Delete all that is kept about the caller, who confirms with their username',
    body: z.object({ username: z.string().max(200) }),
  }),
  listReports: get('admin', '/reports', {
    summary: 'The most reported questions, without choices or keys',
    response: z.array(reportedQuestion),
  }),
};
