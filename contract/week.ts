import { z } from 'zod';
import { course, coursePage, resource } from './catalogue';
import { errorBody, html, id, named, timestamp } from './common';
import { MAX_SEARCH_LENGTH } from './constants';
import { get, post } from './endpoint';
import { courseTotal, gradebook } from './grades';
import { studentNotice } from './notices';
import { assignment, book, chapter, fileRef, forum, thread, threadSummary } from './reading';
import { courseStanding, progress, target, workStatus } from './standing';

const page = z.coerce.number().int().min(0).max(10_000).default(0);
const moment = z.coerce.number().int().min(0).max(1e13).describe('Milliseconds since 1970');

export const agendaItem = named('AgendaItem', {
  /** Stays the same when the date is moved. */
  _id: id,
  kind: z.enum(['opens', 'due', 'closes', 'event']),
  at: timestamp,
  /** Set on an event that lasts. */
  endsAt: timestamp.nullable(),
  name: z.string(),
  /** Null for the site's events and the student's own. */
  course: id.nullable(),
  courseName: z.string().nullable(),
  /** That of the activity as a whole. Null for an event, and where the platform does not say. */
  status: workStatus.nullable(),
  /** `at` is an extension that this student was granted. */
  isExtended: z.boolean(),
  /** An event's place and description. */
  displayText: html,
  target: target.nullable(),
  /** Its page on the platform. */
  link: z.string().nullable(),
});
export type AgendaItem = z.infer<typeof agendaItem>;

const agendaQuery = z.object({ from: moment.optional(), to: moment.optional() });
export type AgendaQuery = z.infer<typeof agendaQuery>;

const agenda = z.object({
  from: timestamp,
  to: timestamp,
  /** Earliest first. Overdue work is included from before `from` too. */
  items: z.array(agendaItem),
});
export type Agenda = z.infer<typeof agenda>;

const openAttempt = z.object({
  _id: id,
  quiz: id,
  quizName: z.string(),
  course: id,
  courseName: z.string(),
  startedAt: timestamp,
  /** By this server's clock. */
  deadline: timestamp.nullable(),
});
export type OpenAttempt = z.infer<typeof openAttempt>;

const myCourse = z.object({
  _id: id,
  name: z.string(),
  progress,
  /** The course has ended, or the student has put it away on the platform. */
  isPast: z.boolean(),
});
export type MyCourse = z.infer<typeof myCourse>;

/** A part has `items` or an `error`, so that one failing leaves the rest. */
const part = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item).nullable(), error: errorBody.nullable() });

const home = named('Home', {
  /** The most pressing first. */
  attempts: part(openAttempt),
  /** One for each activity that is still to do, earliest first, so overdue ones lead. */
  deadlines: part(agendaItem),
  /** The latest few, read or not. */
  announcements: part(threadSummary),
  courses: part(myCourse),
  /** The unread ones, newest first. Left out when there are none. */
  notices: z.array(studentNotice).optional(),
});
export type Home = z.infer<typeof home>;
export type HomePart = Exclude<keyof Home, 'notices'>;

const courseResults = z.object({ total: z.number().int(), courses: z.array(course) });
export type CourseResults = z.infer<typeof courseResults>;

const view = z.object({
  type: z.enum(['course', 'resource', 'page', 'forum', 'thread', 'chapter', 'assignment']),
  id,
});
export type View = z.infer<typeof view>;

const downloadRequest = z.union([z.object({ resource: id }), z.object({ ref: fileRef })]);
export type DownloadRequest = z.infer<typeof downloadRequest>;

const download = z.object({ address: z.string(), expiresAt: timestamp, file: resource.shape.file });
export type Download = z.infer<typeof download>;

const offlineItem = z.object({
  /** A `quiz` is the student's own reviewed questions, which Study lists and the plan does not. */
  type: z.enum(['resource', 'page', 'book', 'quiz']),
  _id: id,
  name: z.string(),
  /** In bytes, pictures included. Null where the platform does not know. */
  size: z.number().nullable(),
  /** Changes whenever the item does, so that only what has changed is fetched again. */
  version: z.string(),
});
export type OfflineItem = z.infer<typeof offlineItem>;

const offlinePlan = z.object({
  /** The sum of the sizes that are known. */
  size: z.number(),
  items: z.array(offlineItem),
  /** Given here, since asking for a page by itself counts as reading it. */
  pages: z.array(coursePage),
});
export type OfflinePlan = z.infer<typeof offlinePlan>;

/** No GET here counts as a view, so any may be fetched ahead. `POST views` reports one. */
export const weekEndpoints = {
  getHome: get('student', '/home', {
    summary: 'The first screen: open attempts, deadlines, announcements and own courses',
    response: home,
  }),
  getAgenda: get('student', '/agenda', {
    summary: 'What opens, closes, is due or takes place; by default from a week ago, for 8 weeks',
    query: agendaQuery,
    response: agenda,
  }),
  listNews: get('student', '/news', {
    summary: "The latest announcements of the caller's courses, newest first",
    response: z.array(threadSummary),
  }),
  searchCourses: get('student', '/search/courses', {
    summary: 'A page of the courses that match some words',
    query: z.object({ search: z.string().trim().min(1).max(MAX_SEARCH_LENGTH), page }),
    response: courseResults,
  }),
  getStanding: get('student', '/courses/:id/standing', {
    summary: "Each module's dates, status, grade and completion, and what is new in the course",
    response: courseStanding,
  }),
  setCompletion: post('student', '/courses/:id/completion', {
    summary: "Tick or untick one of a course's modules; safe to repeat",
    body: z.object({ module: id, isDone: z.boolean() }),
  }),
  listCourseTotals: get('student', '/grades', {
    summary: "The caller's total in each course that shows grades",
    response: z.array(courseTotal),
  }),
  getGradebook: get('student', '/courses/:id/grades', {
    summary: "The caller's grades in a course, as far as the platform shows them",
    response: gradebook,
  }),
  getForum: get('student', '/forums/:id', {
    summary: 'A forum, with a page of its threads',
    query: z.object({ page }),
    response: forum,
  }),
  getThread: get('student', '/threads/:id', {
    summary: 'A thread or an announcement, with a page of its posts',
    query: z.object({ page }),
    response: thread,
  }),
  getBook: get('student', '/books/:id', {
    summary: "A book's table of contents",
    response: book,
  }),
  getChapter: get('student', '/chapters/:id', {
    summary: "One of a book's chapters",
    response: chapter,
  }),
  getAssignment: get('student', '/assignments/:id', {
    summary: "An assignment's brief and files, with the caller's status, grade and feedback",
    response: assignment,
  }),
  reportView: post('student', '/views', {
    summary: 'Say that the caller has been shown something, which may complete it; safe to repeat',
    body: view,
  }),
  getDownloadAddress: post('student', '/downloads', {
    summary: 'A short-lived address for one resource or attachment',
    body: downloadRequest,
    response: download,
  }),
  downloadFile: get('ticket', '/downloads/:name', {
    summary: 'The file at such an address under its own name, or the part that `Range` asks for',
    params: z.object({ name: z.string() }),
    query: z.object({ ticket: z.string() }),
  }),
  getOfflinePlan: get('student', '/courses/:id/offline', {
    summary: "A course's files, pages and books with their sizes, to be saved for offline use",
    response: offlinePlan,
  }),
};
