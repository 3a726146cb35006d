import type { Payloads } from '#contract/question-types';
import type { Answer, Choice, Part, PartReview, Verdict } from '#contract/questions';
import type { QuestionReview } from '../../platform';

/** What an answer earns, from 0 to 1, and what the author says to it. */
export interface Outcome {
  credit: number;
  feedbackHtml: string;
}

export const NO_CREDIT: Outcome = { credit: 0, feedbackHtml: '' };

/** Sums of thirds and sevenths miss 1 by a hair. */
export function rounded(value: number): number {
  return Number(value.toFixed(7));
}

export function verdictOn(credit: number): Verdict {
  if (rounded(credit) >= 1) return 'correct';
  return rounded(credit) > 0 ? 'partial' : 'incorrect';
}

/** All that the campus needs to know about one type of question. */
export interface QuestionRules<Body, Given = Answer> {
  /** In the author's order. */
  choices?(body: Body): Choice[];
  parts?(body: Body): Part[];
  picture?(body: Body): string;
  payload?(body: Body): Payloads;
  /** `wanted` is the quiz's setting. `prose` is the stem and feedback, which may name a choice. */
  shufflesChoices?(body: Body, wanted: boolean, prose?: string[]): boolean;
  /** The indexes of the choices that a new attempt shows, where a plain shuffle will not do. */
  drawChoices?(body: Body, wanted: boolean): number[];
  /** Grades an answer that is not blank. A type without it is left out of the total. */
  grade?(body: Body, answer: Given): Outcome;
  /** `offered` is the choices that the attempt drew. */
  key?(
    body: Body,
    offered?: Choice[],
  ): Partial<
    Pick<QuestionReview, 'correctChoices' | 'correctAnswerHtml' | 'key' | 'choiceReviews'>
  >;
  /** Marks each row, gap or item of an answer, which may be blank. */
  reviewParts?(body: Body, answer: Given): Record<string, PartReview>;
}

export type GradedRules<Body, Given> = QuestionRules<Body, Given> &
  Required<Pick<QuestionRules<Body, Given>, 'grade' | 'key'>>;
