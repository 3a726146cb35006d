import { isSameAnswer, readAnswer, toAnswerFields } from '#contract/answers';
import type { Attempt, AttemptEntry, FinishedAttempt, OpenAttempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Answer } from '#contract/questions';
import type { ReactionProfile } from '#contract/reactions';

/** An attempt as the app caches it. `endsAt` is the deadline by this device's clock, right or wrong. */
export type CachedAttempt = FinishedAttempt | (OpenAttempt & { endsAt: number | null });

export function toCachedAttempt(attempt: Attempt, now: number): CachedAttempt {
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
  const answer = readAnswer(entry.question.type, entry);
  const { certainty } = entry;
  return answer && certainty ? { ...answer, certainty } : answer;
}

/** What the platform said of the answer that a slot held does not hold for another. */
export function forAnswer(entry: AttemptEntry, answer: Answer | null): AttemptEntry {
  const { behaviour } = entry;
  if (!behaviour || isSameAnswer(answer, savedAnswer(entry))) return entry;
  return { ...entry, behaviour: { ...behaviour, lastCheck: undefined, problem: undefined } };
}

/** What the platform is known to hold in a slot. Of two, the higher revision is the later. */
export interface ConfirmedAnswer {
  attemptId: string;
  slot: number;
  revision: number;
  answer: Answer;
}

export function isLatest(answer: ConfirmedAnswer, known: { revision: number } | undefined) {
  return answer.revision >= (known?.revision ?? 0);
}

/** A read of an attempt may be older than a save that has been confirmed since. */
export function mergeAnswer(entry: AttemptEntry, confirmed?: ConfirmedAnswer): AttemptEntry {
  if (!confirmed || entry.question.isGraded || !isLatest(confirmed, entry)) return entry;
  const { answer, revision } = confirmed;
  return { ...forAnswer(entry, answer), ...toAnswerFields(answer), revision };
}

export function mergeAnswers(attempt: CachedAttempt, answers: ConfirmedAnswer[]): CachedAttempt {
  const own = answers.filter(({ attemptId }) => attemptId === attempt._id);
  const bySlot = new Map(own.map((confirmed) => [confirmed.slot, confirmed]));
  const data = attempt.data.map((entry) => mergeAnswer(entry, bySlot.get(entry.slot)));
  return { ...attempt, data } as CachedAttempt;
}

export function withReactions(
  attempt: CachedAttempt,
  questionId: string,
  profile: ReactionProfile,
): CachedAttempt {
  if (!attempt.data.some(({ question }) => question._id === questionId)) {
    console.error(`Cannot store reactions ${profile._id}: their question is not in the attempt.`);
  }
  const reactions = { interactions: profile._id, interactionProfile: profile };
  const data = attempt.data.map((entry) =>
    entry.question._id === questionId
      ? { ...entry, question: { ...entry.question, ...reactions } }
      : entry,
  );
  return { ...attempt, data } as CachedAttempt;
}
