import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import { HOUR_MS } from '../../../durations';
import { randomId } from '../../../security/digest';
import type { Account, Page, Period } from '../../platform';
import type { MoodleAccounts } from '../site/accounts';
import { createBatchedRead } from '../site/batches';
import type { MoodleClient, Params } from '../site/client';
import { MoodleRefusal } from '../site/refusals';
import { createStudentCache } from '../site/student-cache';
import * as replies from './replies';

const TTL_MS = 30_000;
const MAX_STUDENTS = 20_000;
/** The most that Moodle gives at once. */
export const MAX_ACTION_EVENTS = 50;
const LATEST_POST_FIRST = 1;

export const toTime = (seconds: number) => seconds * 1000 || null;

/** For a detail that Moodle may refuse this student, and without which the rest still stands. */
export function nullIfRefused(error: unknown): null {
  if (error instanceof MoodleRefusal) return null;
  throw error;
}

/** In seconds, and widened to whole hours so that the same question is soon asked again. */
function spanOf({ from, to }: Period) {
  return [Math.floor(from / HOUR_MS) * 3600, Math.ceil(to / HOUR_MS) * 3600] as const;
}

export type Reads = ReturnType<typeof createReads>;

/** Every read behind a student's week: batched, and kept briefly. Without a course, of all their own. */
export function createReads(client: MoodleClient, accounts: MoodleAccounts) {
  const readNow = createBatchedRead(client);
  const cache = createStudentCache<unknown>(TTL_MS);
  /** Part of each of a student's keys, so that a new one drops all that is kept for them. */
  const epochs = new LRUCache<string, string>({ max: MAX_STUDENTS, ttl: 2 * TTL_MS });

  function read<Shape>(account: Account, name: string, params: Params, shape: z.ZodType<Shape>) {
    const key = JSON.stringify([epochs.get(account.id), name, params]);
    return cache.get(account, key, () => readNow(account, name, params, shape)) as Promise<Shape>;
  }
  const within = (course?: number) => ({ courseids: course === undefined ? [] : [course] });

  return {
    /** For when the student has changed something. */
    forget: (account: Account) => void epochs.set(account.id, randomId()),

    async ownCourses(account: Account) {
      const params = { userid: account.id, returnusercount: 0 };
      const own = await read(account, 'core_enrol_get_users_courses', params, replies.ownCourses);
      if (own.length === 0) await accounts.refuseIfBlocked(account);
      return own;
    },

    search(account: Account, words: string, { number, size }: Page) {
      const params = { criterianame: 'search', criteriavalue: words, page: number, perpage: size };
      return read(account, 'core_course_search_courses', params, replies.foundCourses);
    },

    async quizzes(account: Account, course?: number) {
      const name = 'mod_quiz_get_quizzes_by_courses';
      return (await read(account, name, within(course), replies.quizzes)).quizzes;
    },

    /** Begun early, this shares a request that is sent anyway. */
    attemptListFunction: (account: Account) => accounts.attemptListFunction(account, readNow),

    async attempts(account: Account, quizid: number) {
      const name = await accounts.attemptListFunction(account, readNow);
      return (await read(account, name, { quizid, status: 'all' }, replies.attempts)).attempts;
    },

    async assignments(account: Account, course?: number) {
      const params = { ...within(course), includenotenrolledcourses: 1 };
      const reply = await read(account, 'mod_assign_get_assignments', params, replies.assignments);
      return reply.courses.flatMap((one) => one.assignments);
    },

    submissionStatus: (account: Account, assignid: number) =>
      read(account, 'mod_assign_get_submission_status', { assignid }, replies.submissionStatus),

    /** What is still to do, earliest first. */
    async actionEvents(account: Account, period: Period) {
      const [timesortfrom, timesortto] = spanOf(period);
      const params = {
        timesortfrom,
        timesortto,
        limitnum: MAX_ACTION_EVENTS,
        limittononsuspendedevents: 1,
      };
      const name = 'core_calendar_get_action_events_by_timesort';
      return (await read(account, name, params, replies.actionEvents)).events;
    },

    /** The same for one course, from `from` on. */
    async courseActionEvents(account: Account, courseid: number, from: number) {
      const [timesortfrom] = spanOf({ from, to: from });
      const params = { courseid, timesortfrom, limitnum: MAX_ACTION_EVENTS };
      const name = 'core_calendar_get_action_events_by_course';
      return (await read(account, name, params, replies.actionEvents)).events;
    },

    async groupIds(account: Account) {
      const reply = await read(account, 'core_group_get_course_user_groups', {}, replies.groups);
      return reply.groups.map(({ id }) => id);
    },

    async calendarEvents(
      account: Account,
      courseids: number[],
      groupids: number[],
      period: Period,
    ) {
      const [timestart, timeend] = spanOf(period);
      const params = { events: { courseids, groupids }, options: { timestart, timeend } };
      const name = 'core_calendar_get_calendar_events';
      return (await read(account, name, params, replies.calendarEvents)).events;
    },

    async eventPlace(account: Account, eventid: number) {
      const name = 'core_calendar_get_calendar_event_by_id';
      return (await read(account, name, { eventid }, replies.eventPlace)).event.location;
    },

    forums: (account: Account, course?: number) =>
      read(account, 'mod_forum_get_forums_by_courses', within(course), replies.forums),

    async discussions(account: Account, forumid: number, { number, size }: Page) {
      const params = { forumid, sortorder: LATEST_POST_FIRST, page: number, perpage: size };
      const name = 'mod_forum_get_forum_discussions';
      return (await read(account, name, params, replies.discussions)).discussions;
    },

    posts(account: Account, discussionid: number) {
      const params = { discussionid, sortby: 'id', sortdirection: 'ASC' };
      return read(account, 'mod_forum_get_discussion_posts', params, replies.posts);
    },

    books: async (account: Account, course: number) =>
      (await read(account, 'mod_book_get_books_by_courses', within(course), replies.books)).books,

    async gradeItems(account: Account, courseid: number) {
      const params = { courseid, userid: account.id };
      const name = 'gradereport_user_get_grade_items';
      const reply = await read(account, name, params, replies.gradeItems);
      return reply.usergrades.flatMap((one) => one.gradeitems);
    },

    async gradeTable(account: Account, courseid: number) {
      const params = { courseid, userid: account.id };
      const name = 'gradereport_user_get_grades_table';
      const reply = await read(account, name, params, replies.gradeTable);
      return reply.tables.flatMap((one) => one.tabledata).flatMap((row) => row ?? []);
    },

    courseTotals: async (account: Account) =>
      (await read(account, 'gradereport_overview_get_course_grades', {}, replies.courseTotals))
        .grades,
  };
}
