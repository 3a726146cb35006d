import type { Answer, Question } from '#contract/questions';
import type { AnswerStatus } from '../../../domain/answer-status';

/** What the answer area of every question type is given. */
export interface AnswerProps {
  question: Question;
  answer: Answer | null;
  status: AnswerStatus;
  /** Graded, or out of time. */
  locked: boolean;
  onChange: (answer: Answer) => void;
}
