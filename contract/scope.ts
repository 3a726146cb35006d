import { z } from 'zod';
import { id, named } from './common';
import { MAX_PRACTICE_COUNT, MAX_SCOPE_PARTS, QUESTION_STATUSES } from './constants';
import { get, post } from './endpoint';
import { studyFilter } from './study';

const count = z.number().int();
const ids = z.array(id).max(MAX_SCOPE_PARTS).optional();

/** A quiz is covered if it, its section or its course is named. With none named, every quiz is. */
export const coverage = z.object({ courses: ids, sections: ids, quizzes: ids });
export type Coverage = z.infer<typeof coverage>;

const questionStatus = z.enum(QUESTION_STATUSES);
export type QuestionStatus = z.infer<typeof questionStatus>;

export const studyScope = coverage
  .extend({
    /** A question needs any one of these. With none, every question will do. */
    only: z.array(questionStatus).max(QUESTION_STATUSES.length).optional(),
    attempt: studyFilter.shape.attempt,
    search: studyFilter.shape.search,
  })
  .meta({ id: 'StudyScope' });
export type StudyScope = z.infer<typeof studyScope>;

const scopeCount = z.object({
  total: count,
  /** How many have each status, whatever `only` says. */
  byStatus: z.record(questionStatus, count),
});
export type ScopeCount = z.infer<typeof scopeCount>;

const outlineQuiz = z.object({
  _id: id,
  name: z.string(),
  /** How many of its questions can be practised now. */
  questions: count,
  /** An attempt at it has ended. */
  isAttempted: z.boolean(),
});
export type OutlineQuiz = z.infer<typeof outlineQuiz>;

const outlineSection = z.object({
  /** Null for the reviewed quizzes that the course's page does not list. */
  _id: id.nullable(),
  name: z.string(),
  quizzes: z.array(outlineQuiz),
});

const outlineCourse = named('OutlineCourse', {
  _id: id,
  name: z.string(),
  sections: z.array(outlineSection),
});
export type OutlineCourse = z.infer<typeof outlineCourse>;

/** A scope can name more than fits in an address, so it is sent by POSTs that change nothing. */
export const scopeEndpoints = {
  getStudyOutline: get('student', '/study/outline', {
    summary: "The quizzes of the caller's courses by section, attempted or not",
    response: z.array(outlineCourse),
  }),
  countScope: post('student', '/study/scope/count', {
    summary: "How many of the caller's questions in a scope can be practised",
    body: z.object({ scope: studyScope }),
    response: scopeCount,
  }),
  drawScope: post('student', '/study/scope/draw', {
    summary: 'The ids of some random questions in a scope, whose key the caller has been shown',
    body: z.object({ scope: studyScope, count: count.min(1).max(MAX_PRACTICE_COUNT) }),
    response: z.array(id),
  }),
};
