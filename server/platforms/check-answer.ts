import { findMisfit } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../errors';
import type { PlatformQuestion } from './platform';

type AnswerableQuestion = Pick<PlatformQuestion, 'type' | 'state' | 'choices' | 'parts'>;

/** Refuses an answer that does not fit the slot's question. Moodle would take it and score 0. */
export function checkAnswer<Question extends AnswerableQuestion>(
  slot: number,
  question: Question | undefined,
  answer: Answer,
): asserts question is Question {
  const fault = findFault(question, answer);
  if (fault) {
    throw new AppError('invalid_answer', {
      userMessage: `Slot ${slot} ${fault}.`,
      params: { slot },
    });
  }
}

function findFault(question: AnswerableQuestion | undefined, answer: Answer): string | null {
  if (!question) return 'does not exist';
  return question.state === 'answerable' ? findMisfit(question, answer) : 'is not open to answers';
}

export function slotIn(questions: PlatformQuestion[], slot: number): PlatformQuestion {
  const question = questions.find((one) => one.slot === slot);
  if (!question) throw new AppError('not_found');
  return question;
}
