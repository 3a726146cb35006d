import { z } from 'zod';
import { html, id, named, timestamp } from './common';
import { MAX_COMMENT_LENGTH } from './constants';
import { fileAddress } from './course-text';
import { get, post } from './endpoint';
import { language } from './explanations';

const count = z.number().int();
/** From 0 to 1. */
const share = z.number();
const labelled = z.object({ _id: id, displayLabel: html });
const student = z.object({ username: z.string(), name: z.string() });
export type NamedStudent = z.infer<typeof student>;

const quizFacts = z.object({
  _id: id,
  name: z.string(),
  courseName: z.string(),
  maxGrade: z.number(),
});
export type QuizFacts = z.infer<typeof quizFacts>;

/**
 * What `right` holds. `anyOf`: the choices that each earn the mark. `allOf`: those to tick together.
 * `words`, `numbers`: the accepted answers. `parts`: a choice for each part. `fixed`: nothing, since
 * this key is changed in its file.
 */
const keyForm = z.enum(['anyOf', 'allOf', 'words', 'numbers', 'parts', 'fixed']);
export type KeyForm = z.infer<typeof keyForm>;

/** A question of the content folder with its key, and its choices in the author's order. */
export const keyedQuestion = named('KeyedQuestion', {
  _id: id,
  /** Its place among the file's questions. Null for one that is no longer there. */
  number: count.nullable(),
  displayText: html,
  choices: z.array(labelled),
  parts: z.array(labelled.extend({ choices: z.array(id) })),
  form: keyForm,
  right: z.array(z.string()),
  /** The key in words. Empty for an essay. */
  displayKey: html,
  displayExplanation: html,
  /** Changes whenever the question does. */
  version: z.string(),
});
export type KeyedQuestion = z.infer<typeof keyedQuestion>;

const keyCorrection = z.object({
  question: id,
  /** The version that was seen. If it has changed since, the call is refused with `edit_conflict`. */
  version: z.string().max(100),
  right: z.array(z.string().trim().min(1).max(1000)).min(1).max(100),
  /** Plain text that replaces the question's explanation. Empty leaves that as it is. */
  explanation: z.string().trim().max(MAX_COMMENT_LENGTH).default(''),
  /** Closes the question's reports that were made up to this time. */
  closesReportsUpTo: timestamp.optional(),
});
export type KeyCorrection = z.output<typeof keyCorrection>;

const keyChange = z.object({
  question: id,
  number: count,
  text: z.string(),
  displayBefore: html,
  displayAfter: html,
  /** `reworded` is regraded only on request, and `rebuilt` never: its answers would not fit. */
  edit: z.enum(['key', 'reworded', 'rebuilt']),
});
export type KeyChange = z.infer<typeof keyChange>;

const gradeChange = student.extend({
  attempt: id,
  number: count,
  before: z.number(),
  after: z.number(),
});
export type GradeChange = z.infer<typeof gradeChange>;

const regradePreview = z.object({
  quiz: quizFacts,
  keys: z.array(keyChange),
  grades: z.array(gradeChange),
  /** How many attempts would take up a new key, whether or not their grades change. */
  attempts: count,
  /** Names all of the above. */
  stamp: z.string(),
});
export type RegradePreview = z.infer<typeof regradePreview>;

const regradeOrder = z.object({ stamp: z.string().max(100), reworded: z.boolean().default(false) });
export type RegradeOrder = z.output<typeof regradeOrder>;

const quizSummary = quizFacts.extend({
  students: count,
  /** Of each student's highest grade. */
  mean: z.number().nullable(),
  essays: count,
  essaysWaiting: count,
});
export type QuizSummary = z.infer<typeof quizSummary>;

const studentResult = student.extend({
  attempts: count,
  /** The highest. */
  grade: z.number().nullable(),
  firstGrade: z.number().nullable(),
  /** Of the latest. */
  finishedAt: timestamp,
  essaysWaiting: count,
});
export type StudentResult = z.infer<typeof studentResult>;

/** From first attempts, since later ones are made knowing the keys. */
const questionResult = z.object({
  question: keyedQuestion,
  students: count,
  /** The mean share of its marks that was earned. Null if nobody has a mark for it. */
  facility: z.number().nullable(),
  /** The facility among the best 27% less that among the weakest. Null in a small class. */
  discrimination: z.number().nullable(),
  blank: share,
  /** Each choice, or the commonest of the typed answers. */
  answers: z.array(z.object({ displayLabel: html, share, isRight: z.boolean() })),
});
export type QuestionResult = z.infer<typeof questionResult>;

const quizResults = z.object({
  quiz: quizFacts,
  students: z.array(studentResult),
  openAttempts: count,
  questions: z.array(questionResult),
});
export type QuizResults = z.infer<typeof quizResults>;

const essayPlace = z.object({ attempt: id, slot: count.min(1) });
const essay = student.extend({
  ...essayPlace.shape,
  question: id,
  /** Plain text. */
  written: z.string(),
  maxMark: z.number(),
  mark: z.number().nullable(),
  comment: z.string(),
  markedAt: timestamp.nullable(),
});
export type Essay = z.infer<typeof essay>;

const essayState = z.enum(['waiting', 'marked']);
export type EssayState = z.infer<typeof essayState>;

const essayQueue = z.object({
  quiz: quizFacts,
  questions: z.array(keyedQuestion),
  /** One page, a question at a time, oldest first. */
  essays: z.array(essay),
  total: count,
  /** The unmarked essays in which nothing was written. They are not among the waiting. */
  blanks: z.array(essayPlace),
});
export type EssayQueue = z.infer<typeof essayQueue>;

const essayMark = essayPlace.extend({
  mark: z.number().min(0),
  comment: z.string().trim().max(MAX_COMMENT_LENGTH),
  /** That of the mark that was seen. If another has been given since, the call is refused. */
  markedAt: timestamp.nullable(),
});
export type EssayMark = z.infer<typeof essayMark>;

/** Only for a content folder. In each path, the id is a quiz's. */
export const gradingEndpoints = {
  listResults: get('admin', '/admin/results', {
    summary: 'The quizzes that students have finished',
    response: z.array(quizSummary),
  }),
  getResults: get('admin', '/admin/results/:id', {
    summary: "A quiz's grades, and how each of its questions was answered",
    response: quizResults,
  }),
  getResultsAddress: post('admin', '/admin/workbook/:id', {
    summary: "A short-lived address for a workbook of a quiz's results",
    body: z.object({ language: language.default('en') }),
    response: fileAddress,
  }),
  downloadResults: get('ticket', '/admin/workbooks/:name', {
    summary: 'The workbook at such an address, while its holder is an administrator',
    params: z.object({ name: z.string() }),
    query: z.object({ ticket: z.string() }),
  }),
  getAnyPicture: get('admin', '/admin/pictures', {
    summary: 'A picture in any question, which course HTML names in `data-file`',
    query: z.object({ ref: z.string().min(1).max(4000) }),
  }),
  getKey: get('admin', '/admin/keys/:id', {
    summary: 'A question with its key',
    query: z.object({ question: id }),
    response: z.object({ quiz: quizFacts, question: keyedQuestion }),
  }),
  correctKey: post('admin', '/admin/keys/:id', {
    summary: "Write a question's corrected key to its quiz's settings. It regrades nobody",
    body: keyCorrection,
  }),
  previewRegrade: get('admin', '/admin/regrades/:id', {
    summary: "What would change if a quiz's attempts were graded by its present keys",
    query: z.object({ reworded: z.enum(['true', 'false']).default('false') }),
    response: regradePreview,
  }),
  regrade: post('admin', '/admin/regrades/:id', {
    summary: 'Do what a preview showed; 409 `preview_stale` if it no longer holds. Safe to repeat',
    body: regradeOrder,
    response: z.object({ attempts: count, students: count }),
  }),
  listEssays: get('admin', '/admin/essays/:id', {
    summary: "A quiz's essays that wait for a mark, or those that have one",
    query: z.object({
      state: essayState.default('waiting'),
      page: z.coerce.number().int().min(0).default(0),
    }),
    response: essayQueue,
  }),
  markEssays: post('admin', '/admin/essays/:id', {
    summary: 'Give marks and comments, all or none, and tell their students. Safe to repeat',
    body: z.object({ marks: z.array(essayMark).min(1).max(5000) }),
  }),
};
