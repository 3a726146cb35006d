import { findMisfit, isBlank, isSameAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../errors';
import type { PlatformQuestion, SlotAnswer } from './platform';

type AnswerableQuestion = Pick<PlatformQuestion, 'type' | 'state' | 'choices' | 'parts'> &
  Partial<Pick<PlatformQuestion, 'answer' | 'behaviour'>>;

/** Refuses an answer that does not fit the slot's question. Moodle would take it and score 0. */
export function checkAnswer<Question extends AnswerableQuestion>(
  slot: number,
  question: Question | undefined,
  answer: Answer,
): asserts question is Question {
  if (question && question.state !== 'answerable') throw slotClosed(slot);
  const fault = question
    ? (findMisfit(question, answer) ?? findLoss(question, answer))
    : 'does not exist';
  if (fault) {
    throw new AppError('invalid_answer', {
      userMessage: `Slot ${slot} ${fault}.`,
      params: { slot },
    });
  }
}

/** What the platform would drop, or go on showing, without a word. */
function findLoss({ behaviour, answer: held = null }: AnswerableQuestion, answer: Answer) {
  if (answer.certainty && !behaviour?.asksCertainty) return 'takes no certainty';
  if (held?.certainty && !answer.certainty) return 'needs a certainty, now that it has had one';
  const isCleared = isBlank(answer) && !isBlank(held);
  return isCleared && behaviour?.keepsAnswer ? 'can be answered again, but not cleared' : null;
}

export function slotClosed(slot: number): AppError {
  return new AppError('slot_closed', { params: { slot } });
}

/**
 * Sorts a submit's answers. One for a closed slot must not hold up the rest, so it is left out.
 * `isWhole` is false if that loses anything.
 */
export function forOpenSlots(
  answers: SlotAnswer[],
  isClosed: (slot: number) => boolean,
  heldIn: (slot: number) => Answer | null,
) {
  const late = answers.filter(({ slot }) => isClosed(slot));
  return {
    open: answers.filter((answer) => !late.includes(answer)),
    isWhole: late.every(({ slot, answer }) => isSameAnswer(answer, heldIn(slot))),
  };
}
