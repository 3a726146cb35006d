import { answerHtml, isSameAnswer } from '#contract/answers';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { AttemptState } from '#contract/constants';
import { savedAnswer, type CachedAttempt } from './attempt';
import type { Failure } from './failure';
import { conflictsIn, recordedIn, sendableOf, slotKey } from './outbox';
import type { AnswerChange, Outbox, UnsentAnswer } from './outbox';
import { isAnswerable, shownAnswer } from './slots';

export function describeChange(
  attempt: CachedAttempt,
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
 * What a submit or a page turn carries: all that the student sees, so that exactly that is graded. Once time is
 * up nobody is left to resolve a conflict, so it carries only what is new and undisputed.
 */
export function answersToSubmit(
  attempt: CachedAttempt,
  outbox: Outbox,
  { isTimeUp, writeId }: { isTimeUp: boolean; writeId: string },
): UnsentAnswer[] {
  if (isTimeUp) return sendableOf(outbox, attempt._id);
  return attempt.data.flatMap((entry) => {
    const unsent = outbox[slotKey({ attemptId: attempt._id, slot: entry.slot })];
    if (unsent && !unsent.isRefused) return [unsent];
    const answer = savedAnswer(entry);
    if (!answer || !isAnswerable(entry)) return [];
    const change = describeChange(attempt, entry, answer, `${writeId}:${entry.slot}`);
    return [{ ...change, earlierWrites: [] }];
  });
}

/** Those of a call's answers that the server refused as stale, each with what it holds instead. */
export function clashesIn(failure: Failure, carried: UnsentAnswer[]) {
  return conflictsIn(failure).flatMap((conflict) => {
    const seen = carried.find(({ slot }) => slot === conflict.slot);
    return seen ? [{ seen, conflict }] : [];
  });
}

/** The answers of a submit that its reply vouches for, even where the quiz hides its review. */
export function takenBy(reply: CachedAttempt, carried: UnsentAnswer[]): UnsentAnswer[] {
  return reply.state === AttemptState.finished && reply.tookAnswers ? carried : [];
}

/** What was on screen as a submit went out, and what it carried. */
export interface SentSubmit {
  attempt: CachedAttempt;
  outbox: Outbox;
  carried: UnsentAnswer[];
}

/**
 * Whether an attempt ended with the answers that were on screen. It may have ended before the
 * submit arrived. Without a review, only what was confirmed or taken is known to be in it.
 */
export function endedAsShown(
  { attempt, outbox, carried }: SentSubmit,
  ended: CachedAttempt,
): boolean {
  const taken = takenBy(ended, carried);
  return attempt.data.every((entry) => {
    const unsent = outbox[slotKey({ attemptId: attempt._id, slot: entry.slot })];
    const shown = shownAnswer(entry, unsent);
    const answer = recordedIn(ended, taken, entry.slot, shown)?.answer ?? savedAnswer(entry);
    return isSameAnswer(shown, answer);
  });
}
