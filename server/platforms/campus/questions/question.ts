import type { AnswerTo, IfPayload, KeyedType } from '#contract/question-types';
import type { ChoiceNumbering, QuestionType, Verdict } from '#contract/questions';
import { shuffled } from './options';
import type { GradedRules, QuestionRules } from './question-type';
import { cloze, type Cloze } from './types/cloze';
import { dragimage, type DragImage } from './types/dragimage';
import { dragwords, type DragWords } from './types/dragwords';
import { gapselect, type GapSelect } from './types/gapselect';
import { markers, type Markers } from './types/markers';
import { match, type Match } from './types/match';
import { multichoice, type Multichoice } from './types/multichoice';
import { multiselect, type Multiselect } from './types/multiselect';
import { numerical, type Numerical } from './types/numerical';
import { ordering, type Ordering } from './types/ordering';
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
  | Cloze
  | DragWords
  | DragImage
  | Markers
  | Ordering
  | { type: 'essay' }
  | { type: 'description' };

type RulesFor<Type extends QuestionType, Body> = IfPayload<Type, { payload: unknown }> &
  (Type extends KeyedType ? GradedRules<Body, AnswerTo<Type>> : QuestionRules<Body>);

/** Null for a type that no question file can hold. */
const rulesByType: {
  [Type in QuestionType]: Type extends QuestionBody['type']
    ? RulesFor<Type, Extract<QuestionBody, { type: Type }>>
    : null;
} = {
  multichoice,
  truefalse,
  multiselect,
  shortanswer,
  numerical,
  match,
  gapselect,
  cloze,
  dragwords,
  dragimage,
  markers,
  ordering,
  essay: {},
  description: {},
  // A file's numerical question with units stays `numerical`, which every client can answer.
  quantity: null,
  richessay: null,
  unsupported: null,
};

export function rulesOf(body: QuestionBody): QuestionRules<QuestionBody> {
  return rulesByType[body.type];
}

/** A question as a file gives it. */
export interface QuestionDraft {
  title: string;
  stemHtml: string;
  /** What its id is made from, if not `stemHtml`. */
  idStemHtml?: string;
  generalFeedbackHtml: string;
  /** Follows the feedback on the answer itself. */
  verdictFeedbackHtml?: Partial<Record<Verdict, string>>;
  /** Its marks, if not one. */
  weight?: number;
  /** Left out for the usual a, b, c. */
  choiceNumbering?: ChoiceNumbering;
  /** Its file says that case matters, so that needs no note. */
  wantsCase?: boolean;
  body: QuestionBody;
}

export interface CampusQuestion extends Omit<QuestionDraft, 'title' | 'idStemHtml'> {
  id: string;
  /** Set under negative marking: the share that a wrong choice with no weight of its own costs. */
  penalty?: number;
}

const shuffling = new WeakMap<CampusQuestion, boolean>();

/** `wanted` is the quiz's setting. The text is read once, since a whole class starts together. */
export function shufflesChoices(question: CampusQuestion, wanted: boolean): boolean {
  const { body, stemHtml, generalFeedbackHtml, verdictFeedbackHtml = {} } = question;
  const rules = rulesOf(body);
  if (!wanted) return rules.shufflesChoices?.(body, false) ?? false;
  const prose = [stemHtml, generalFeedbackHtml, ...Object.values(verdictFeedbackHtml)];
  const shuffles = shuffling.get(question) ?? rules.shufflesChoices?.(body, true, prose) ?? false;
  shuffling.set(question, shuffles);
  return shuffles;
}

/** The indexes of the choices that a new attempt shows, in order. */
export function drawChoices(question: CampusQuestion, wanted: boolean): number[] {
  const { body } = question;
  const rules = rulesOf(body);
  if (rules.drawChoices) return rules.drawChoices(body, wanted);
  const order = [...(rules.choices?.(body) ?? []).keys()];
  return shufflesChoices(question, wanted) ? shuffled(order) : order;
}

/** Null for a question that is left out of the total. */
export function maxMarkOf({ body, weight = 1 }: CampusQuestion): number | null {
  return 'grade' in rulesOf(body) ? weight : null;
}

export function totalMarks(questions: CampusQuestion[]): number {
  return questions.reduce((total, question) => total + (maxMarkOf(question) ?? 0), 0);
}
