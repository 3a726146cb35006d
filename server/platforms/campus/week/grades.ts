import type { Gradebook, GradeRow } from '#contract/grades';
import type { CampusCourse, Content } from '../content/model';
import { modulesOf, showGrade, type Progress } from './progress';

/** Each quiz's highest grade. The total is out of those that have one, as Moodle's is by default. */
export function gradebookOf(content: Content, course: CampusCourse, progress: Progress): Gradebook {
  const results = modulesOf(course)
    .flatMap(({ _id }) => content.quizzes.get(_id) ?? [])
    .filter(({ maxGrade }) => maxGrade > 0)
    .map((quiz) => ({ quiz, best: progress.bestAt(quiz) }));
  const graded = results.filter(({ best }) => best);
  const counted = graded.length > 0 ? graded : results;
  const earned = graded.reduce((sum, { best }) => sum + (best?.grade ?? 0), 0);
  const possible = counted.reduce((sum, { quiz }) => sum + quiz.maxGrade, 0);

  const rows = results.map(({ quiz, best }): GradeRow => ({
    ...rowOf(quiz.id, best?.grade ?? null, quiz.maxGrade),
    name: quiz.name,
    gradedAt: best?.at ?? null,
    target: { type: 'quiz', id: quiz.id },
  }));
  const total =
    rows.length > 0 ? rowOf(course.id, graded.length > 0 ? earned : null, possible) : null;
  return { course: course.id, courseName: course.name, isShown: true, rows, total };
}

function rowOf(id: string, grade: number | null, highest: number): GradeRow {
  const outOf = Number(highest.toFixed(2));
  return {
    _id: id,
    name: '',
    category: null,
    isSubtotal: false,
    grade: grade === null ? null : showGrade(grade, outOf),
    range: `0–${outOf}`,
    percentage: grade === null ? null : `${((100 * grade) / highest).toFixed(2)} %`,
    letter: null,
    weight: null,
    rank: null,
    average: null,
    displayFeedback: '',
    gradedAt: null,
    target: null,
  };
}
