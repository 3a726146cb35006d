import { z } from 'zod';
import { id, named, timestamp } from './common';

/**
 * Where a student stands with something that is asked of them. `overdue` is late and still taken,
 * and `missed` is taken no more. Both hold as of the reply.
 */
export const workStatus = z.enum(['todo', 'started', 'done', 'overdue', 'missed']);
export type WorkStatus = z.infer<typeof workStatus>;

/** The student's own, with any override or extension. */
export const workDates = z.object({
  opensAt: timestamp.nullable(),
  /** After this, work is late. A quiz has one only if a teacher expects it to be complete by then. */
  dueAt: timestamp.nullable(),
  /** After this, no work is taken. */
  closesAt: timestamp.nullable(),
});
export type WorkDates = z.infer<typeof workDates>;

export const shownGrade = z.object({
  /** As the platform writes it: a number, a letter, a percentage or a word of a scale. */
  text: z.string(),
  /** Set where `text` is a plain number and the platform shows what it is out of. */
  outOf: z.number().nullable(),
});
export type ShownGrade = z.infer<typeof shownGrade>;

/** What opens in Rounds. `id` is a module's `activity`, or a course's id. */
export const target = z.object({
  type: z.enum(['quiz', 'assignment', 'forum', 'book', 'page', 'course']),
  id,
});
export type Target = z.infer<typeof target>;

export const completion = z.object({
  isDone: z.boolean(),
  canTick: z.boolean(),
  /** What the platform waits for, in its own words, where it does the ticking. */
  conditions: z.array(z.object({ text: z.string(), isMet: z.boolean() })),
});
export type Completion = z.infer<typeof completion>;

/** From 0 to 1. Null where the course does not track completion. */
export const progress = z.number().nullable();

export const moduleStanding = workDates.extend({
  /** The module's `_id`. */
  _id: id,
  /** Null where nothing is asked of the student, or the platform does not say. */
  status: workStatus.nullable(),
  grade: shownGrade.nullable(),
  /** Null where it is not tracked. */
  completion: completion.nullable(),
  /** Since the student's last visit. On a first visit, nothing has changed. */
  change: z.enum(['new', 'updated']).nullable(),
});
export type ModuleStanding = z.infer<typeof moduleStanding>;

export const courseStanding = named('CourseStanding', {
  course: id,
  progress,
  /** False for a guest, and where the course hides its gradebook. */
  hasGrades: z.boolean(),
  modules: z.array(moduleStanding),
});
export type CourseStanding = z.infer<typeof courseStanding>;
