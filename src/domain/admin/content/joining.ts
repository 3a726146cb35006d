import type { CourseSettings } from '#contract/content';

/** How a student gets into a course. */
export type Joining = CourseSettings['enrolment'] | 'key';

export function joiningOf({ enrolment, enrolmentKey }: CourseSettings): Joining {
  return enrolmentKey ? 'key' : enrolment;
}
