import { findMisfit } from '#contract/answers';
import type { Offer } from '#contract/kinds/kind';
import type { Answer, QuestionType } from '#contract/questions';
import { AppError } from '../errors';

type AnswerableQuestion = Offer & { type: QuestionType };

/** Refuses an answer that does not fit the slot's question. Moodle would take it and score 0. */
export function checkAnswer<Question extends AnswerableQuestion>(
  slot: number,
  question: Question | undefined,
  answer: Answer,
): asserts question is Question {
  const fault = question ? findMisfit(question, answer) : 'does not exist';
  if (fault) {
    throw new AppError('invalid_answer', {
      userMessage: `Slot ${slot} ${fault}.`,
      params: { slot },
    });
  }
}
