import type { Topic } from '#contract/study';

export interface Tally {
  right: number;
  wrong: number;
}

export interface CourseTally extends Tally {
  course: string;
  courseName: string;
  practisable: number;
}

export function accuracyOf({ right, wrong }: Tally): number {
  return right / Math.max(1, right + wrong);
}

/** By name. */
export function coursesOf(topics: Topic[]): CourseTally[] {
  const courses = new Map<string, CourseTally>();
  for (const { course, courseName, right, wrong, practisable } of topics) {
    const was = courses.get(course) ?? { right: 0, wrong: 0, practisable: 0 };
    courses.set(course, {
      course,
      courseName,
      right: was.right + right,
      wrong: was.wrong + wrong,
      practisable: was.practisable + practisable,
    });
  }
  return [...courses.values()].sort((a, b) => a.courseName.localeCompare(b.courseName));
}

/** A topic is a quiz. One miss in one question says less than ten in twelve, hence the padding. */
export function weakestTopic(topics: Topic[]): Topic | undefined {
  const estimate = ({ right, wrong }: Tally) => accuracyOf({ right: right + 1, wrong: wrong + 1 });
  return topics
    .filter(({ wrong, practisable }) => wrong > 0 && practisable > 0)
    .sort((a, b) => estimate(a) - estimate(b))[0];
}
