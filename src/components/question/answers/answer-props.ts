import type { Answer, Question } from '#contract/questions';
import type { AnswerStatus } from '../../../domain/answer-status';

/** The ids of the choices that a student has ruled out. They are no part of the answer. */
export type StrikeOuts = readonly [ids: string[], onChange: (ids: string[]) => void];

/** What the answer area of every question type is given. */
export interface AnswerProps {
  question: Question;
  answer: Answer | null;
  status: AnswerStatus;
  /** Graded, or out of time. */
  locked: boolean;
  keepsAnswer?: boolean;
  strikeOuts?: StrikeOuts;
  onChange: (answer: Answer) => void;
}

export interface PreviewProps {
  question: Question;
  answer: Answer;
  /** What it is being compared with. */
  other: Answer;
}
