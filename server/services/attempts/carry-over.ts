import { findMisfit, isBlank, isComplete } from '#contract/answers';
import type { PlatformQuestion, SlotAnswer } from '../../platforms/platform';

/**
 * The student's own answers that a review shows right, placed in a new attempt's slots. Choices may
 * have been edited since, so an answer that no longer fits, or leaves a part empty, is left for the student.
 */
export function carryOver(reviewed: PlatformQuestion[], fresh: PlatformQuestion[]): SlotAnswer[] {
  const right = new Map(
    reviewed.filter(({ review }) => review?.verdict === 'correct').map((q) => [q.id, q.answer]),
  );
  return fresh.flatMap((question) => {
    const answer = right.get(question.id);
    const isFree = question.state === 'answerable' && isBlank(question.answer);
    const carries =
      answer && isFree && !findMisfit(question, answer) && isComplete(question, answer);
    return carries ? [{ slot: question.slot, answer }] : [];
  });
}
