import { isSameAnswer } from '#contract/answers';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { savedAnswer, type HeldAttempt } from './attempt';
import { answerHtml } from './choices';
import { isSendable, slotKey, unsentOf } from './outbox';
import type { AnswerChange, Outbox, UnsentAnswer } from './outbox';
import { shownAnswer } from './slots';

export function describeChange(
  attempt: HeldAttempt,
  { slot, revision, question }: AttemptEntry,
  answer: Answer,
  writeId: string,
): AnswerChange {
  return {
    attemptId: attempt._id,
    quizId: attempt.quiz,
    slot,
    answer,
    revision,
    writeId,
    questionNumber: question.number ?? String(slot),
    answerHtml: answerHtml(question, answer),
  };
}

/**
 * What a submit carries: all that the student sees, so that exactly that is graded. Once time is
 * up nobody is left to settle a conflict, so it carries only what is new and undisputed.
 */
export function answersToSubmit(
  attempt: HeldAttempt,
  outbox: Outbox,
  { isTimeUp, writeId }: { isTimeUp: boolean; writeId: string },
): UnsentAnswer[] {
  if (isTimeUp) return unsentOf(outbox, attempt._id).filter(isSendable);
  return attempt.data.flatMap((entry) => {
    const unsent = outbox[slotKey({ attemptId: attempt._id, slot: entry.slot })];
    if (unsent && !unsent.isRefused) return [unsent];
    const answer = savedAnswer(entry);
    if (!answer) return [];
    const change = describeChange(attempt, entry, answer, `${writeId}:${entry.slot}`);
    return [{ ...change, earlierWrites: [] }];
  });
}

/**
 * Whether an attempt ended with the answers that were on screen. It may have ended before the
 * submit arrived. Without a review, only what had been confirmed is known to be in it.
 */
export function endedAsShown(shown: HeldAttempt, outbox: Outbox, ended: HeldAttempt): boolean {
  const recorded = new Map((ended.data.length > 0 ? ended : shown).data.map((e) => [e.slot, e]));
  return shown.data.every((entry) => {
    const unsent = outbox[slotKey({ attemptId: shown._id, slot: entry.slot })];
    const answer = savedAnswer(recorded.get(entry.slot) ?? entry);
    return isSameAnswer(shownAnswer(entry, unsent), answer);
  });
}
