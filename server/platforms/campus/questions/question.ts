import type { QuestionRules } from './question-type';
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
  body: QuestionBody;
}

export interface CampusQuestion extends Omit<QuestionDraft, 'title'> {
  id: string;
}

export function isGradable({ body }: CampusQuestion): boolean {
  return 'grade' in rulesOf(body);
}
