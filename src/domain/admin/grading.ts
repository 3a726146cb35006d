import type { KeyedQuestion, QuestionResult } from '#contract/grading';
import { adminPaths } from './paths';

const resultsOf = (quiz: string) => `${adminPaths.results}/${encodeURIComponent(quiz)}`;

export const gradingPaths = {
  results: resultsOf,
  regrade: (quiz: string) => `${resultsOf(quiz)}/regrade`,
  key: (quiz: string, question: string) =>
    `${resultsOf(quiz)}/keys/${encodeURIComponent(question)}`,
  essays: (quiz: string) => `${adminPaths.essays}/${encodeURIComponent(quiz)}`,
};

export const BANDS = 10;

/** How many grades fall in each tenth of the highest. Full marks join the last. */
export function countBands(grades: number[], maxGrade: number): number[] {
  // In binary, 0.7 of a grade may come out a hair below its band.
  const bandOf = (grade: number) =>
    Math.min(BANDS - 1, Math.floor((grade / maxGrade) * BANDS + 1e-6));
  return Array.from(
    { length: BANDS },
    (_, band) => grades.filter((one) => bandOf(one) === band).length,
  );
}

/** Undefined if there are no grades. */
export function describeGrades(grades: number[]) {
  const sorted = grades.toSorted((a, b) => a - b);
  const [lowest, highest] = [sorted[0], sorted.at(-1)];
  if (lowest === undefined || highest === undefined) return undefined;
  const meanOf = (some: number[]) => some.reduce((sum, grade) => sum + grade, 0) / some.length;
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return { mean: meanOf(sorted), median: meanOf(middle), lowest, highest };
}

export function difficultyOf(facility: number) {
  if (facility < 0.3) return 'hard';
  return facility > 0.7 ? 'easy' : 'medium';
}

/** When the weakest do clearly better than the best, the key is often wrong. */
export const isDoubtful = ({ discrimination }: QuestionResult) => (discrimination ?? 0) <= -0.15;

export const questionOrders = {
  file: () => 0,
  hardest: ({ facility }: QuestionResult) => facility ?? 2,
  doubtful: ({ discrimination }: QuestionResult) => discrimination ?? 2,
};

export const canCorrect = ({ form, number }: KeyedQuestion) => form !== 'fixed' && number !== null;

/** What is in the editor as a key: typed lines lose their spaces and blanks. */
export function tidyKey(entries: string[]): string[] {
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

export function isPresentKey({ form, right }: KeyedQuestion, key: string[]): boolean {
  const isSet = form === 'anyOf' || form === 'allOf';
  const print = (entries: string[]) => (isSet ? entries.toSorted() : entries).join('\n');
  return print(right) === print(key);
}
