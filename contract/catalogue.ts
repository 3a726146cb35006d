import { z } from 'zod';
import { html, id, named } from './common';

/** The categories above something, outermost first, so that a breadcrumb needs no further call. */
export const trail = z.array(z.object({ _id: id, displayName: z.string() }));
export type Trail = z.infer<typeof trail>;

export const category = named('Category', {
  _id: id,
  displayName: z.string(),
  displayDescription: html,
  parent: id.nullable(),
  children: z.array(id),
  courses: z.array(id),
  grade: z.number(),
  trail,
});
export type Category = z.infer<typeof category>;

export const course = named('Course', {
  _id: id,
  name: z.string(),
  summary: html,
  category: id,
  /** False when this student neither is enrolled nor could be. */
  enrollable: z.boolean(),
  enrolled: z.boolean(),
  /** Set where this student is not enrolled, and may open the course all the same. */
  guestAccess: z.boolean().optional(),
  /** Empty in listings, and for a student who may not open it. */
  sections: z.array(id),
  trail,
});
export type Course = z.infer<typeof course>;

export const resource = named('Resource', {
  _id: id,
  file: z.object({ name: z.string(), mimeType: z.string(), size: z.number().nullable() }),
});
export type Resource = z.infer<typeof resource>;

export const courseModule = named('Module', {
  _id: id,
  type: z.enum([
    'quiz',
    'resource',
    'url',
    'forum',
    'chat',
    'label',
    'page',
    'folder',
    'subsection',
    'other',
  ]),
  /** Set on a `forum` or `other` module that can be read in Rounds. */
  opensAs: z.enum(['forum', 'book', 'assignment']).optional(),
  displayName: z.string(),
  /** The quiz, resource, url, page, forum, book or assignment to ask for; for a subsection, its section. */
  activity: id,
  available: z.boolean(),
  /** A label's content, another module's description, or why the module is not available. */
  displayText: html,
  /** A url module's target, or the activity's own page on the platform. */
  link: z.string().nullable(),
  /** A resource's file, or all of a folder's. */
  resources: z.array(resource),
});
export type CourseModule = z.infer<typeof courseModule>;

export const section = named('Section', {
  _id: id,
  course: id,
  /** Set on a subsection, which is drawn at its `subsection` module's place in that section. */
  parent: id.nullable(),
  displayName: z.string(),
  displaySummary: html,
  available: z.boolean(),
  modules: z.array(courseModule),
});
export type Section = z.infer<typeof section>;

export const url = z.object({ _id: id, to: z.string() });
export type Url = z.infer<typeof url>;

export const coursePage = z.object({
  _id: id,
  /** Unset in a copy that an earlier release left on the device. */
  course: id.optional(),
  displayName: z.string(),
  displayContent: html,
});
export type CoursePage = z.infer<typeof coursePage>;
