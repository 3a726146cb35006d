import { readAnswer, toAnswerFields } from '#contract/answers';
import type { Attempt, AttemptEntry, FinishedAttempt, OpenAttempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Answer } from '#contract/questions';
import type { ReactionProfile } from '#contract/reactions';

/** An attempt as the app holds it. `endsAt` is the deadline by this device's clock, right or wrong. */
export type HeldAttempt = FinishedAttempt | (OpenAttempt & { endsAt: number | null });

export function holdAttempt(attempt: Attempt, now: number): HeldAttempt {
  const bySlot = (a: AttemptEntry, b: AttemptEntry) => a.slot - b.slot;
  if (attempt.state === AttemptState.finished) {
    return { ...attempt, data: [...attempt.data].sort(bySlot) };
  }
  const endsAt = attempt.deadline === null ? null : attempt.deadline - attempt.serverTime + now;
  return { ...attempt, endsAt, data: [...attempt.data].sort(bySlot) };
}

/** Above 0 only while a new attempt's first page is all that has arrived. */
export function questionsToCome(attempt: Attempt | undefined): number {
  return (attempt?.state === AttemptState.inProgress ? attempt.questionsToCome : undefined) ?? 0;
}

export function savedAnswer(entry: AttemptEntry): Answer | null {
  return readAnswer(entry.question.type, entry);
}

/** A slow read may be older than a save that was confirmed while it travelled. */
export function keepNewerAnswers(held: HeldAttempt | undefined, fetched: HeldAttempt): HeldAttempt {
  if (held?.state !== AttemptState.inProgress || fetched.state !== AttemptState.inProgress) {
    return fetched;
  }
  const known = new Map(held.data.map((entry) => [entry.slot, entry]));
  const data = fetched.data.map((entry) => {
    const mine = known.get(entry.slot);
    return mine && mine.revision >= entry.revision ? { ...mine, question: entry.question } : entry;
  });
  return { ...fetched, data };
}

export interface ConfirmedAnswer {
  attemptId: string;
  slot: number;
  revision: number;
  answer: Answer;
}

export function withAnswer(attempt: HeldAttempt, confirmed: ConfirmedAnswer): HeldAttempt {
  const { slot, revision, answer } = confirmed;
  if (attempt.state === AttemptState.finished) return attempt;
  if (!attempt.data.some((entry) => entry.slot === slot)) {
    console.error(`Cannot update slot ${slot}: attempt ${attempt._id} has no such slot.`);
  }
  const data = attempt.data.map((entry) =>
    entry.slot === slot && entry.revision <= revision
      ? { ...entry, ...toAnswerFields(answer), revision }
      : entry,
  );
  return { ...attempt, data };
}

export function withReactions(
  attempt: HeldAttempt,
  questionId: string,
  profile: ReactionProfile,
): HeldAttempt {
  if (!attempt.data.some(({ question }) => question._id === questionId)) {
    console.error(`Cannot store reactions ${profile._id}: their question is not in the attempt.`);
  }
  const reactions = { interactions: profile._id, interactionProfile: profile };
  const data = attempt.data.map((entry) =>
    entry.question._id === questionId
      ? { ...entry, question: { ...entry.question, ...reactions } }
      : entry,
  );
  return { ...attempt, data } as HeldAttempt;
}
