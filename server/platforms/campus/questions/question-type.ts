import type { Payloads } from '#contract/question-types';
import type { Answer, Choice, Part } from '#contract/questions';
import type { QuestionReview } from '../../platform';

/** What an answer earns, from 0 to 1, and what the author says to it. */
export interface Outcome {
  credit: number;
  feedbackHtml: string;
}

export const NO_CREDIT: Outcome = { credit: 0, feedbackHtml: '' };

/** All that the campus needs to know about one type of question. */
export interface QuestionRules<Body, Given = Answer> {
  /** In the author's order. */
  choices?(body: Body): Choice[];
  parts?(body: Body): Part[];
  picture?(body: Body): string;
  payload?(body: Body): Payloads;
  /** `wanted` is the quiz's setting. `prose` is the stem and feedback, which may name a choice. */
  shufflesChoices?(body: Body, wanted: boolean, prose?: string[]): boolean;
  /** Grades an answer that is not blank. A type without it is left out of the total. */
  grade?(body: Body, answer: Given): Outcome;
  key?(body: Body): Partial<Pick<QuestionReview, 'correctChoices' | 'correctAnswerHtml' | 'key'>>;
}

export type GradedRules<Body, Given> = QuestionRules<Body, Given> &
  Required<Pick<QuestionRules<Body, Given>, 'grade' | 'key'>>;
