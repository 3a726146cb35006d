import { z } from 'zod';
import { html, id, named, timestamp } from './common';
import { shownGrade, target } from './standing';

/** As the platform writes it. Null where it does not show this to the student. */
const column = z.string().nullable();

export const gradeRow = z.object({
  _id: id,
  /** Empty for a total that the teacher has not named. */
  name: z.string(),
  /** The grade category that it is in, or that it totals. Null at the top level. */
  category: z.string().nullable(),
  /** The total of `category`. */
  isSubtotal: z.boolean(),
  /** Null while there is none, or it is hidden. */
  grade: shownGrade.nullable(),
  range: column,
  percentage: column,
  letter: column,
  weight: column,
  rank: column,
  average: column,
  displayFeedback: html,
  gradedAt: timestamp.nullable(),
  target: target.nullable(),
});
export type GradeRow = z.infer<typeof gradeRow>;

export const gradebook = named('Gradebook', {
  course: id,
  courseName: z.string(),
  /** False, with no rows, where the course keeps its gradebook from this student. */
  isShown: z.boolean(),
  rows: z.array(gradeRow),
  /** Null where the total is hidden. */
  total: gradeRow.nullable(),
});
export type Gradebook = z.infer<typeof gradebook>;

export const courseTotal = z.object({
  course: id,
  courseName: z.string(),
  grade: shownGrade.nullable(),
});
export type CourseTotal = z.infer<typeof courseTotal>;
