/** None is green, red or amber, which have meanings. Neighbours in this list look unlike. */
export const COURSE_TONES = ['blue', 'pink', 'sky', 'violet', 'slate', 'plum', 'indigo'] as const;
export type CourseTone = (typeof COURSE_TONES)[number];

/**
 * A course's colour, for `data-tone`. It depends on the id alone, so it is the same on every page
 * and device. Moodle numbers a term's courses in a row, and those get different colours.
 */
export function courseTone(courseId: string): CourseTone {
  let hash = 0;
  for (const sign of courseId) hash = (hash * 10 + sign.charCodeAt(0)) % 2 ** 24;
  return COURSE_TONES[hash % COURSE_TONES.length] ?? COURSE_TONES[0];
}
