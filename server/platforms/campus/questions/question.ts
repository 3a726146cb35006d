import type { Verdict } from '#contract/questions';
import type { QuestionRules } from './question-type';
import { gapselect, type GapSelect } from './types/gapselect';
import { match, type Match } from './types/match';
import { multichoice, type Multichoice } from './types/multichoice';
import { multiselect, type Multiselect } from './types/multiselect';
import { numerical, type Numerical } from './types/numerical';
import { shortanswer, type ShortAnswer } from './types/shortanswer';
import { truefalse, type TrueFalse } from './types/truefalse';

/** The part of a question that its type decides, key included. Attempts store it as JSON. */
export type QuestionBody =
  | Multichoice
  | TrueFalse
  | Multiselect
  | ShortAnswer
  | Numerical
  | Match
  | GapSelect
  | { type: 'essay' }
  | { type: 'description' };

type RulesByType = { [Body in QuestionBody as Body['type']]: QuestionRules<Body> };

const rulesByType: RulesByType = {
  multichoice,
  truefalse,
  multiselect,
  shortanswer,
  numerical,
  match,
  gapselect,
  essay: {},
  description: {},
};

export function rulesOf(body: QuestionBody): QuestionRules<QuestionBody> {
  return rulesByType[body.type];
}

/** A question as a file gives it. */
export interface QuestionDraft {
  title: string;
  stemHtml: string;
  generalFeedbackHtml: string;
  /** Follows the feedback on the answer itself. */
  verdictFeedbackHtml?: Partial<Record<Verdict, string>>;
  /** Its marks, if not one. */
  weight?: number;
  body: QuestionBody;
}

export interface CampusQuestion extends Omit<QuestionDraft, 'title'> {
  id: string;
}

/** Null for a question that is left out of the total. */
export function maxMarkOf({ body, weight = 1 }: CampusQuestion): number | null {
  return 'grade' in rulesOf(body) ? weight : null;
}

export function totalMarks(questions: CampusQuestion[]): number {
  return questions.reduce((total, question) => total + (maxMarkOf(question) ?? 0), 0);
}
