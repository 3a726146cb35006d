import { z } from 'zod';
import { id, named, timestamp } from './common';
import { MAX_ANNOUNCEMENT_TEXT, MAX_ANNOUNCEMENT_TITLE, MAX_SEARCH_LENGTH } from './constants';
import { get, post } from './endpoint';

export const courseChoice = named('CourseChoice', { _id: id, name: z.string() });
export type CourseChoice = z.infer<typeof courseChoice>;

const announcement = named('Announcement', {
  _id: id,
  title: z.string(),
  text: z.string(),
  /** Null when it is for everyone. */
  course: courseChoice.nullable(),
  revision: z.number().int(),
  postedAt: timestamp,
  editedAt: timestamp.nullable(),
  isWithdrawn: z.boolean(),
  /** How many have marked it as read. */
  readers: z.number().int(),
});
export type Announcement = z.infer<typeof announcement>;

/** PostgreSQL stores no NUL. */
const plainText = z
  .string()
  .overwrite((text) => text.replaceAll('\0', ''))
  .trim();

const announcementDraft = z.object({
  title: plainText.min(1).max(MAX_ANNOUNCEMENT_TITLE),
  text: plainText.max(MAX_ANNOUNCEMENT_TEXT),
  course: id.nullable(),
  /** That of the announcement as it was opened, or 0 for a new one. */
  revision: z.number().int().min(0).max(1e9),
  /** Puts it back on the first screen of those who have read it. */
  showAgain: z.boolean().optional(),
});
export type AnnouncementDraft = z.infer<typeof announcementDraft>;

export const announcementEndpoints = {
  listAnnouncements: get('admin', '/admin/announcements', {
    summary: "The administrators' announcements, newest first",
    response: z.array(announcement),
  }),
  saveAnnouncement: post('admin', '/admin/announcements/save/:id', {
    summary:
      "Publish or edit one, under an id of the client's choice; 409 `edit_conflict` if stale",
    params: z.object({ id: z.string().regex(/^[\w-]{1,64}$/) }),
    body: announcementDraft,
  }),
  withdrawAnnouncement: post('admin', '/admin/announcements/withdraw/:id', {
    summary: 'Take one away from students. Saving it publishes it again',
  }),
  listCourseChoices: get('admin', '/admin/course-choices', {
    summary: "Every course of a folder. On Moodle, the caller's own, or those that a search finds",
    query: z.object({ search: z.string().trim().max(MAX_SEARCH_LENGTH).optional() }),
    response: z.array(courseChoice),
  }),
};
