import type { AttemptEntry } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { savedAnswer, type HeldAttempt } from './attempt';
import { answerHtml } from './choices';
import { isSendable, slotKey, unsentOf } from './outbox';
import type { AnswerChange, Outbox, UnsentAnswer } from './outbox';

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
