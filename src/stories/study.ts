/** Model-written sample data for Study, there to show layout. */

import type { PastGrade, QuestionRow } from '#contract/study';
import type { CourseTally } from '../domain/study/progress';
import { awkwardQuestions, questions } from './questions';

const WEEK_MS = 7 * 86_400_000;
const place = {
  quiz: 'heart',
  quizName: 'The heart',
  course: 'Physiology',
  courseName: 'Physiology',
};
const texts = [questions.multichoice, awkwardQuestions.long, awkwardQuestions.arabic].map(
  ({ text }) => text,
);

export const courses: CourseTally[] = [
  { course: 'Anatomy', courseName: 'Anatomy', right: 14, wrong: 26, practisable: 40 },
  { course: 'Physiology', courseName: 'Physiology', right: 51, wrong: 9, practisable: 60 },
  { course: 'Forensic', courseName: 'الطب الشرعي والسموم', right: 5, wrong: 0, practisable: 0 },
];

export const rowAt = (index: number): QuestionRow => ({
  ...place,
  _id: String(index),
  text: texts[index % 4] ?? '',
  outcome: (['wrong', 'right'] as const)[index % 3] ?? 'unknown',
  isFlagged: index % 2 === 1,
  hasNote: index % 3 === 1,
});

export const gradesOf = (count: number): PastGrade[] =>
  Array.from({ length: count }, (_, index) => ({
    ...place,
    attempt: String(index),
    finishedAt: Date.UTC(2026, 9, 4) + index * WEEK_MS,
    grade: 4 + ((index * 3) % 7),
    maxGrade: 10,
  }));
