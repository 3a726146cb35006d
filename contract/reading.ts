import { z } from 'zod';
import { html, id, named, timestamp } from './common';
import { shownGrade, workDates, workStatus } from './standing';

const inCourse = { course: id, courseName: z.string() };
/** Its own page on the platform, which asks for a sign-in. */
const link = z.string().nullable();

export const fileRef = z.string().min(1).max(4000);

/** `ref` goes to `POST downloads`. */
export const attachment = z.object({
  ref: fileRef,
  name: z.string(),
  mimeType: z.string(),
  size: z.number().nullable(),
});
export type Attachment = z.infer<typeof attachment>;

export const threadSummary = z.object({
  _id: id,
  forum: id,
  ...inCourse,
  title: z.string(),
  /** Null where the platform hides it, or nobody has signed. */
  author: z.string().nullable(),
  /** The start of the first post, as plain text. */
  excerpt: z.string(),
  postedAt: timestamp,
  /** The latest reply or edit. */
  updatedAt: timestamp,
  replies: z.number().int(),
  isPinned: z.boolean(),
  /** It has changed lately, and the student has not read it in Rounds since. */
  isNew: z.boolean(),
});
export type ThreadSummary = z.infer<typeof threadSummary>;

export const forum = named('Forum', {
  _id: id,
  ...inCourse,
  name: z.string(),
  displayIntro: html,
  isAnnouncements: z.boolean(),
  /** Pinned ones first, then the latest. */
  threads: z.array(threadSummary),
  hasMore: z.boolean(),
  link,
  /** Where to start a thread. Null if this student may not. */
  postLink: link,
});
export type Forum = z.infer<typeof forum>;

export const post = z.object({
  _id: id,
  parent: id.nullable(),
  /** 0 for the first post, 1 for a reply to it, and so on. */
  depth: z.number().int(),
  subject: z.string(),
  author: z.string().nullable(),
  isMine: z.boolean(),
  /** Null for a post that is deleted or withheld. Its message then says so. */
  postedAt: timestamp.nullable(),
  /** Only this student and the teachers see it. */
  isPrivate: z.boolean(),
  displayMessage: html,
  attachments: z.array(attachment),
  /** Null if this student may not reply. */
  replyLink: link,
});
export type Post = z.infer<typeof post>;

export const thread = named('Thread', {
  _id: id,
  forum: id,
  forumName: z.string(),
  ...inCourse,
  title: z.string(),
  /** Each is followed by its replies, oldest first. */
  posts: z.array(post),
  hasMore: z.boolean(),
  link,
});
export type Thread = z.infer<typeof thread>;

export const book = named('Book', {
  _id: id,
  ...inCourse,
  name: z.string(),
  displayIntro: html,
  chapters: z.array(z.object({ _id: id, title: z.string(), isSubchapter: z.boolean() })),
  link,
});
export type Book = z.infer<typeof book>;

export const chapter = z.object({ _id: id, book: id, title: z.string(), displayContent: html });
export type Chapter = z.infer<typeof chapter>;

const writing = { displayText: html, attachments: z.array(attachment) };

export const assignment = workDates
  .extend({
    _id: id,
    ...inCourse,
    name: z.string(),
    /** The platform may withhold this and the attachments until the assignment opens. */
    displayIntro: html,
    attachments: z.array(attachment),
    /** `dueAt` is an extension that this student was granted. */
    isExtended: z.boolean(),
    /** Null for a guest. */
    status: workStatus.nullable(),
    /** What the student, or their group, has put in. A draft is not handed in yet. */
    submission: z
      .object({ ...writing, isDraft: z.boolean(), savedAt: timestamp, isLate: z.boolean() })
      .nullable(),
    grade: shownGrade.nullable(),
    feedback: z.object({ ...writing, gradedAt: timestamp.nullable() }).nullable(),
    link,
    /** Where to hand in or change work. Null while none is taken from this student. */
    handInLink: link,
  })
  .meta({ id: 'Assignment' });
export type Assignment = z.infer<typeof assignment>;
