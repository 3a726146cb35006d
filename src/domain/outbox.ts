import { isSameAnswer, readAnswerLike } from '#contract/answers';
import type { AnswerUpdate, Conflict } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { savedAnswer, type CachedAttempt } from './attempt';
import type { Failure } from './failure';

/** What a student did to a slot, with all that is needed to send it or to tell them it was not. */
export interface AnswerChange {
  attemptId: string;
  quizId: string;
  slot: number;
  answer: Answer;
  /** The server's revision that the student was looking at. */
  revision: number;
  writeId: string;
  questionNumber: string;
  answerHtml: string;
}

export interface UnsentAnswer extends AnswerChange {
  /** Writes that this one replaced. Any may have arrived with its reply lost. */
  earlierWrites: string[];
  /** The server holds a newer answer from elsewhere; the student must choose. */
  conflict?: Conflict;
  /** The platform will not take it. Kept until the student has been shown that. */
  isRefused?: boolean;
}

/** One student's answers that the platform has not confirmed, by `slotKey`. */
export type Outbox = Readonly<Record<string, UnsentAnswer>>;

export type SaveState = 'saved' | 'saving' | 'deviceOnly' | 'conflict' | 'refused';

export type Side = 'mine' | 'theirs';

type SlotAddress = Pick<AnswerChange, 'attemptId' | 'slot'>;

/** Typing replaces a write with each letter. Forgetting one costs a needless question, no more. */
const MAX_EARLIER_WRITES = 500;

export function slotKey({ attemptId, slot }: SlotAddress): string {
  return `${attemptId}:${slot}`;
}

function put(outbox: Outbox, unsent: UnsentAnswer): Outbox {
  return { ...outbox, [slotKey(unsent)]: unsent };
}

export function drop(outbox: Outbox, isDone: (unsent: UnsentAnswer) => boolean): Outbox {
  return Object.fromEntries(Object.entries(outbox).filter(([, unsent]) => !isDone(unsent)));
}

export function isSendable(unsent: UnsentAnswer): boolean {
  return !unsent.conflict && !unsent.isRefused;
}

/** How many may yet reach the platform. */
export function countWaiting(answers: UnsentAnswer[]): number {
  return answers.filter(({ isRefused }) => !isRefused).length;
}

export function unsentOf(outbox: Outbox, attemptId: string): UnsentAnswer[] {
  return Object.values(outbox).filter((unsent) => unsent.attemptId === attemptId);
}

export function sendableOf(outbox: Outbox, attemptId: string): UnsentAnswer[] {
  return unsentOf(outbox, attemptId).filter(isSendable);
}

export function toUpdate({ slot, answer, revision, writeId }: UnsentAnswer): AnswerUpdate {
  return { slot, update: answer, revision, writeId };
}

export function recordChange(outbox: Outbox, change: AnswerChange): Outbox {
  const before = outbox[slotKey(change)];
  if (!before) return put(outbox, { ...change, earlierWrites: [] });
  const earlierWrites = [...before.earlierWrites, before.writeId].slice(-MAX_EARLIER_WRITES);
  // The card had gone back to what the platform holds, so that is what this one builds on.
  if (before.isRefused) return put(outbox, { ...change, earlierWrites });
  // A conflict can arrive between two keystrokes, so answering again is no proof of having seen it.
  const { conflict } = before;
  const agrees = conflict !== undefined && isSameAnswer(change.answer, conflict.answer);
  return put(outbox, {
    ...change,
    ...(agrees ? { revision: conflict.revision } : { revision: before.revision, conflict }),
    earlierWrites,
  });
}

/** The server took `sent`. Whatever the student gave since now builds on that revision. */
export function recordSaved(outbox: Outbox, sent: UnsentAnswer, revision: number): Outbox {
  const current = outbox[slotKey(sent)];
  if (!current) return outbox;
  if (current.writeId === sent.writeId) return drop(outbox, (unsent) => unsent === current);
  return put(outbox, { ...current, revision: Math.max(revision, current.revision) });
}

export function replaces(unsent: UnsentAnswer, { writeId }: Pick<Conflict, 'writeId'>): boolean {
  return writeId !== null && unsent.earlierWrites.includes(writeId);
}

/** Whether the student will have to choose. */
export function isDispute(outbox: Outbox, sent: UnsentAnswer, conflict: Conflict): boolean {
  return recordConflict(outbox, sent, conflict)[slotKey(sent)]?.conflict !== undefined;
}

/** A clash with one's own earlier write is no conflict: the newer one simply goes on top. */
export function recordConflict(outbox: Outbox, sent: UnsentAnswer, conflict: Conflict): Outbox {
  const current = outbox[slotKey(sent)];
  // Another tab has seen this slot through meanwhile.
  if (!current) return outbox;
  const agrees = isSameAnswer(current.answer, conflict.answer);
  // Another tab may still have one of its earlier writes on the way, which only a new write stops.
  if (agrees && current.earlierWrites.length === 0)
    return drop(outbox, (unsent) => unsent === current);
  return agrees || replaces(current, conflict)
    ? put(outbox, { ...current, revision: conflict.revision })
    : put(outbox, { ...current, conflict });
}

/** A submit also carries answers that were saved long ago. One that clashes is unsent again. */
export function reopen(outbox: Outbox, seen: UnsentAnswer): Outbox {
  const current = outbox[slotKey(seen)];
  return current && !current.isRefused ? outbox : put(outbox, seen);
}

export function resolveConflict(outbox: Outbox, address: SlotAddress, keep: Side): Outbox {
  const current = outbox[slotKey(address)];
  if (!current?.conflict) return outbox;
  if (keep === 'theirs') return drop(outbox, (unsent) => unsent === current);
  return put(outbox, { ...current, revision: current.conflict.revision, conflict: undefined });
}

/** Takes on what the device holds, in place of a write that another tab has dealt with. */
export function adoptStored(outbox: Outbox, stored: UnsentAnswer[], goneWrite?: string): Outbox {
  if (stored.length === 0) return drop(outbox, ({ writeId }) => writeId === goneWrite);
  // News from another tab can be a few letters behind the typing in this one.
  const isNews = (unsent: UnsentAnswer) => {
    const current = outbox[slotKey(unsent)];
    return !current || !replaces(current, unsent);
  };
  return stored.filter(isNews).reduce(put, outbox);
}

export function conflictsIn(failure: Failure): Conflict[] {
  const { conflicts } = failure.params;
  return failure.is('stale_answer') && Array.isArray(conflicts) ? (conflicts as Conflict[]) : [];
}

/**
 * What a failed save means:
 * - `conflict`: the slot holds a newer answer.
 * - `refused`: the platform will never take it.
 * - `blocked`: the attempt takes no saves for now. It is overdue, say, and its submit may yet
 *   carry the answer in.
 * - `outage`: anything else, which is worth trying again soon.
 */
export function classifySaveFailure(failure: Failure) {
  const { code, status } = failure;
  if (conflictsIn(failure).length > 0) return 'conflict';
  if (refusesAttempt(failure) || failure.is('slot_closed')) return 'refused';
  if (failure.is('invalid_answer', 'invalid_request', 'request_too_large')) return 'refused';
  return code !== undefined && (status === 403 || status === 409) ? 'blocked' : 'outage';
}

function refusesAttempt(failure: Failure): boolean {
  return failure.isShutOut || failure.is('not_found');
}

export function recordRefusal(outbox: Outbox, sent: UnsentAnswer, failure: Failure): Outbox {
  const isAffected = ({ writeId }: UnsentAnswer) =>
    refusesAttempt(failure) || writeId === sent.writeId;
  return refuse(outbox, unsentOf(outbox, sent.attemptId).filter(isAffected));
}

export function refuse(outbox: Outbox, refused: UnsentAnswer[]): Outbox {
  return refused.reduce(
    (next, unsent) => put(next, { ...unsent, conflict: undefined, isRefused: true }),
    outbox,
  );
}

/** Disputed answers whose slot has been checked or left behind, so that there is no choice left. */
export function overtakenIn(outbox: Outbox, { _id, data }: CachedAttempt): UnsentAnswer[] {
  const isClosed = (slot: number) =>
    slot < (data[0]?.slot ?? 0) || data.some((one) => one.slot === slot && one.state === 'checked');
  return unsentOf(outbox, _id).filter(({ slot, conflict }) => conflict && isClosed(slot));
}

/**
 * What an ended attempt is known to hold in a slot: by its review, or else by what a submit took.
 * `like` says where to look if this app doesn't know the question's type.
 */
export function recordedIn(
  attempt: CachedAttempt,
  taken: UnsentAnswer[],
  slot: number,
  like?: Answer | null,
) {
  const entry = attempt.data.find((candidate) => candidate.slot === slot);
  const reviewed = entry && (savedAnswer(entry) ?? (like && readAnswerLike(like, entry)));
  if (reviewed) return { answer: reviewed, revision: entry.revision };
  const carried = taken.find((candidate) => candidate.slot === slot);
  return carried && { answer: carried.answer, revision: carried.revision + 1 };
}

/** Once an attempt has ended, an answer either is in it or never will be. */
export function reconcileEnded(
  outbox: Outbox,
  attempt: CachedAttempt,
  taken: UnsentAnswer[] = [],
): Outbox {
  const isRecorded = ({ attemptId, slot, answer }: UnsentAnswer) => {
    const recorded = attemptId === attempt._id && recordedIn(attempt, taken, slot, answer);
    return recorded ? isSameAnswer(recorded.answer, answer) : false;
  };
  const rest = drop(outbox, isRecorded);
  return refuse(rest, unsentOf(rest, attempt._id));
}

export function saveStateOf(unsent: UnsentAnswer | undefined, isStalled: boolean): SaveState {
  if (!unsent) return 'saved';
  if (unsent.isRefused) return 'refused';
  if (unsent.conflict) return 'conflict';
  return isStalled ? 'deviceOnly' : 'saving';
}

const MOST_URGENT_FIRST: SaveState[] = ['conflict', 'refused', 'deviceOnly', 'saving'];

export function worstSaveState(states: SaveState[]): SaveState {
  return MOST_URGENT_FIRST.find((state) => states.includes(state)) ?? 'saved';
}
