import { findMisfit, isBlank, isComplete, valueIn } from '#contract/answers';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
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
    // An essay's files and pictures stay with the attempt that they were saved in.
    const { html, files } = valueIn('composed', answer ?? null);
    const hasFiles = files.length > 0 || html.includes(PICTURE_ATTRIBUTE);
    const carries =
      answer &&
      isFree &&
      !hasFiles &&
      !findMisfit(question, answer) &&
      isComplete(question, answer);
    return carries ? [{ slot: question.slot, answer }] : [];
  });
}
