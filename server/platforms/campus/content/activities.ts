import type { z } from 'zod';
import type { CourseModule } from '#contract/catalogue';
import { htmlToText } from '../../../html/text';
import type { CampusChapter, Content, Placed } from './model';
import type { activitySchema } from './schemas';

type Settings = z.output<typeof activitySchema>;

export const NEEDED_KEYS = {
  url: ['link'],
  label: ['text'],
  page: ['text'],
  forum: [],
  chat: [],
  book: ['text'],
  assignment: ['text'],
  announcement: ['text', 'posted'],
  event: ['starts'],
} as const;
export type ActivityType = keyof typeof NEEDED_KEYS;

/** Keys that only one type takes. On another, `opens` would look like a guard and be none. */
export const OWN_KEYS = {
  opens: 'assignment',
  due: 'assignment',
  closes: 'assignment',
  posted: 'announcement',
  author: 'announcement',
  starts: 'event',
  ends: 'event',
} as const;

/** The types that the API's modules have. What is newer than these is `other`. */
export function moduleTypeOf(type: ActivityType): CourseModule['type'] {
  return (
    (['url', 'label', 'page', 'forum', 'chat'] as const).find((one) => one === type) ?? 'other'
  );
}

const HEADING = /<h([12])>(.*?)<\/h\1>/gs;

interface Activity {
  module: CourseModule;
  place: Placed;
  /** Its `text`. */
  html: string;
}

/** Enters something that is nothing but its YAML file, and gives its rows on the course page. */
export function addActivity(
  content: Content,
  type: ActivityType,
  settings: Settings,
  { module, place, html }: Activity,
): CourseModule[] {
  const { link = null, opens, due, closes, posted, author = null, starts, ends } = settings;
  const facts = { ...place, id: module._id, name: module.displayName, html };
  switch (type) {
    case 'page':
      content.pages.set(module._id, facts);
      return [{ ...module, link }];
    case 'book':
      content.books.set(module._id, { ...facts, ...splitBook(facts) });
      return [{ ...module, opensAs: 'book' }];
    case 'assignment':
      content.assignments.set(module._id, { ...facts, link, opens, due, closes });
      return [{ ...module, link, opensAs: 'assignment' }];
    case 'event':
      if (starts) content.events.set(module._id, { ...facts, starts, ends });
      return [];
    case 'announcement': {
      if (!posted || !place.available) return [];
      const isFirst = ![...content.announcements.values()].some(
        (one) => one.course === place.course,
      );
      content.announcements.set(module._id, { ...facts, posted, author });
      return isFirst ? [announcementsOf(place.course.id)] : [];
    }
    default:
      if (type === 'url' && link) content.urls.set(module._id, { ...place, to: link });
      return [{ ...module, link, displayText: module.displayText + html }];
  }
}

export const ANNOUNCEMENTS = 'Announcements';

/** A course's announcements share one forum, which has the course's id. No path gives this `_id`. */
function announcementsOf(courseId: string): CourseModule {
  return {
    _id: `!news~${courseId}`,
    type: 'forum',
    opensAs: 'forum',
    displayName: ANNOUNCEMENTS,
    activity: courseId,
    available: true,
    displayText: '',
    link: null,
    resources: [],
  };
}

/** Headings of the first two levels begin chapters and subchapters. What precedes them is the intro. */
function splitBook({ name, html }: { name: string; html: string }) {
  const headings = [...html.matchAll(HEADING)];
  const chapters = headings.map(
    ({ 0: heading, 1: level, 2: title = '', index }, n): CampusChapter => ({
      title: htmlToText(title),
      isSubchapter: level === '2' && headings.slice(0, n).some((above) => above[1] === '1'),
      html: html.slice(index + heading.length, headings[n + 1]?.index),
    }),
  );
  return headings[0]
    ? { html: html.slice(0, headings[0].index), chapters }
    : { html: '', chapters: [{ title: name, isSubchapter: false, html }] };
}
