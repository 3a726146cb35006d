import { z } from 'zod';
import { id, named, timestamp } from './common';
import { get, post } from './endpoint';

/** What a student can be told. Each type has its words in `messages/en/notices.ts`. */
const noticeContent = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('announcement'),
    title: z.string(),
    /** Plain text. */
    text: z.string(),
    /** Null when it is for everyone. */
    courseName: z.string().nullable(),
  }),
  z.object({
    type: z.literal('reportClosed'),
    outcome: z.enum(['resolved', 'dismissed', 'corrected']),
    /** Plain text. */
    stem: z.string(),
    quizName: z.string(),
  }),
  z.object({
    type: z.literal('regraded'),
    quizName: z.string(),
    attempt: id,
    from: z.number(),
    to: z.number(),
    outOf: z.number(),
  }),
  z.object({ type: z.literal('essayMarked'), quizName: z.string(), attempt: id }),
]);
export type NoticeContent = z.infer<typeof noticeContent>;

export const studentNotice = named('Notice', {
  _id: id,
  at: timestamp,
  isRead: z.boolean(),
  content: noticeContent,
});
export type StudentNotice = z.infer<typeof studentNotice>;

export const noticeEndpoints = {
  listNotices: get('student', '/notices', {
    summary: "The administrators' announcements and other notices for the caller, newest first",
    response: z.array(studentNotice),
  }),
  readNotice: post('student', '/notices/read/:id', {
    summary: 'Take a notice off the first screen; safe to repeat',
  }),
};
