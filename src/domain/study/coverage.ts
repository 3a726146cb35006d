import type { Coverage, OutlineCourse, OutlineQuiz } from '#contract/scope';

export function quizzesOf({ sections }: OutlineCourse): OutlineQuiz[] {
  return sections.flatMap(({ quizzes }) => quizzes);
}

export function namesNothing({ courses = [], sections = [], quizzes = [] }: Coverage): boolean {
  return courses.length + sections.length + quizzes.length === 0;
}

/** The quizzes that are named, themselves or by their section or course. */
export function tickedQuizzes(outline: OutlineCourse[], coverage: Coverage): OutlineQuiz[] {
  const { courses = [], sections = [], quizzes = [] } = coverage;
  return outline.flatMap((course) =>
    course.sections.flatMap((section) =>
      courses.includes(course._id) || sections.some((id) => id === section._id)
        ? section.quizzes
        : section.quizzes.filter(({ _id }) => quizzes.includes(_id)),
    ),
  );
}

export function coveredQuizzes(outline: OutlineCourse[], coverage: Coverage): OutlineQuiz[] {
  return namesNothing(coverage) ? outline.flatMap(quizzesOf) : tickedQuizzes(outline, coverage);
}

/** A whole course or section is named as such, so that a quiz added to it later is covered too. */
export function coverageOf(outline: OutlineCourse[], ticked: Set<string>): Required<Coverage> {
  const coverage: Required<Coverage> = { courses: [], sections: [], quizzes: [] };
  const isWhole = (quizzes: OutlineQuiz[]) => quizzes.every(({ _id }) => ticked.has(_id));
  for (const course of outline) {
    if (isWhole(quizzesOf(course))) {
      coverage.courses.push(course._id);
      continue;
    }
    for (const { _id, quizzes } of course.sections) {
      if (_id !== null && isWhole(quizzes)) coverage.sections.push(_id);
      else coverage.quizzes.push(...quizzes.map((quiz) => quiz._id).filter((id) => ticked.has(id)));
    }
  }
  return coverage;
}

/** Without the quizzes that have nothing to practise, nor what that leaves empty. */
export function withQuestions(outline: OutlineCourse[]): OutlineCourse[] {
  return outline
    .map((course) => ({
      ...course,
      sections: course.sections
        .map((one) => ({ ...one, quizzes: one.quizzes.filter(({ questions }) => questions > 0) }))
        .filter(({ quizzes }) => quizzes.length > 0),
    }))
    .filter(({ sections }) => sections.length > 0);
}
