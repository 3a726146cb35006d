import { z } from 'zod';
import { AppError, hasCode } from '../../../errors';
import { forOpenSlots, slotClosed } from '../../check-answer';
import type { Finish, SlotAnswer } from '../../platform';
import { isOffPage } from '../questions/layout';
import { fieldsFor, type Slot } from '../questions/read-question';
import { NotSent } from '../site/call-queue';
import { Withdrawn } from '../site/dispatcher';
import { isRefusal, MoodleRefusal } from '../site/refusals';
import {
  applied,
  inBatches,
  isNew,
  mayBeDropped,
  overwritesUnseen,
  toChanges,
  withoutIdleBlanks,
  type Change,
} from './changes';
import { hasStaleDrafts, type EssayFiles } from './essay-files';
import { isOpen, isPasswordRefusal, preflight, type MoodleAttempt } from './history';
import { explainQuizRefusal } from './quizzes';
import { aboutQuiz, type AttemptParts, type AttemptReader } from './reading';
import type { AttemptRef } from './records';

const MAX_TRIES = 3;
const MAX_LATE_GUESSES = 5;
/** Moodle takes a save in the last two seconds for a submission. One more is for the journey. */
const LAST_SAVE_MS = 3000;
/** Moodle silently drops answers past its allowance. That is 60 s, but a site can shorten it. */
const SURELY_ALLOWED_MS = 15_000;
/** Something else wrote to the attempt first. Moodle then stores nothing of the call. */
const COLLISIONS = [
  'submissionoutofsequencefriendlymessage',
  'errorprocessingresponses',
  'dmlwriteexception',
];

/** `ended`: the attempt is over, but the answers sent may not be in it. */
type Outcome = 'taken' | 'ended' | 'collided';

/** An attempt, with what every write to it needs. */
interface Target extends AttemptRef {
  password: string | null;
  /** Holds a call back if it is true when the call's turn comes. */
  isTooLate?: () => boolean;
}

const processReply = z.object({ state: z.string() });

export type AttemptWriter = ReturnType<typeof createWriter>;

/**
 * Every write is `mod_quiz_process_attempt`, which refuses a stale sequence number. Moodle's
 * autosave call would drop the answer and report success.
 */
export function createWriter(
  { client, records, history }: AttemptParts,
  reader: AttemptReader,
  files: EssayFiles,
) {
  /** Short of a collision, a save is refused unless Moodle is sure to hold the changes. */
  async function send(
    ref: Target,
    changes: Change[],
    purpose: 'save' | 'finish',
    data = changes.flatMap(({ slot, answer }) => fieldsFor(slot, answer)),
  ): Promise<Outcome> {
    const params = {
      attemptid: ref.attemptId,
      finishattempt: purpose === 'finish' ? 1 : 0,
      preflightdata: preflight(ref.password),
      data,
    };
    let state: string;
    try {
      ({ state } = await client.call(
        ref.account,
        'mod_quiz_process_attempt',
        params,
        processReply,
        ref.isTooLate,
      ));
    } catch (error) {
      if (error instanceof Withdrawn) throw aboutQuiz('attempt_overdue', ref.quizId);
      if (error instanceof NotSent) throw error;
      if (!(error instanceof MoodleRefusal)) await records.updateSlots(ref, changes.map(doubted));
      if (isRefusal(error, ...COLLISIONS)) return 'collided';
      if (isPasswordRefusal(error)) throw aboutQuiz('quiz_password_needed', ref.quizId);
      if (isRefusal(error, 'stateoverdue')) throw aboutQuiz('attempt_overdue', ref.quizId);
      if (!isRefusal(error, 'attemptalreadyclosed')) return explainQuizRefusal(error);
      state = 'closed';
    }

    if (state === 'inprogress') {
      if (purpose === 'finish') return 'collided';
      await records.updateSlots(ref, changes.map(applied));
      return 'taken';
    }
    // In any other state the answers may have come too late, and Moodle does not say.
    if (state === 'overdue') throw aboutQuiz('attempt_overdue', ref.quizId);
    await records.forgetEnded(ref.account, [ref.attemptId]);
    if (purpose === 'save') throw aboutQuiz('attempt_closed', ref.quizId);
    return state === 'finished' ? 'taken' : 'ended';
  }

  /** Sends these fields as they are, once. False if they collided. */
  async function post(ref: Target, data: ReturnType<typeof fieldsFor>): Promise<boolean> {
    return (await send(ref, [], 'save', data)) === 'taken';
  }

  async function saveAll(ref: Target, batches: Change[][]): Promise<boolean> {
    for (const batch of batches) if ((await send(ref, batch, 'save')) !== 'taken') return false;
    return true;
  }

  async function refresh(ref: AttemptRef): Promise<void> {
    const { status } = await reader.read(ref);
    if (status === 'overdue') throw aboutQuiz('attempt_overdue', ref.quizId);
    if (status !== 'inProgress') throw aboutQuiz('attempt_closed', ref.quizId);
  }

  /** What the store holds for a save to these slots. */
  async function recall(ref: AttemptRef, numbers: number[]) {
    const slots = await records.readSlots(ref, numbers);
    const { deadline, ...record } = await records.readOpen(ref);
    // A late save would end the attempt, and leave no way to submit the other answers.
    const isTooLate = () => deadline !== null && deadline - Date.now() <= LAST_SAVE_MS;
    return { ...ref, ...record, slots, isTooLate };
  }

  /** Passes only if the teacher has given more time. */
  async function requireMoreTime(ref: AttemptRef): Promise<void> {
    const attempt = await history.find(ref);
    if (!isOpen(attempt)) throw aboutQuiz('attempt_closed', ref.quizId);
    if (attempt.state === 'overdue' || history.msLeft(attempt) <= LAST_SAVE_MS) {
      throw aboutQuiz('attempt_overdue', ref.quizId);
    }
  }

  /** Moodle takes a save to any page, even of a sequential attempt, so the rule is kept here. */
  async function requireCurrentPage(ref: AttemptRef, numbers: number[]): Promise<void> {
    const attempt = await history.find(ref);
    if (!isOpen(attempt)) throw aboutQuiz('attempt_closed', ref.quizId);
    const off = numbers.find((slot) => isOffPage(attempt.layout, attempt.currentpage, slot));
    if (off !== undefined) throw slotClosed(off);
  }

  /** Saves the held answers again, so that a blank is a change from Moodle's last step. */
  async function restate(ref: Target, changes: Change[]): Promise<void> {
    const held = changes.flatMap(({ slot }) => {
      const { answer } = slot.question;
      return answer ? { slot, answer } : [];
    });
    await send(ref, held, 'save');
    for (const { slot } of held) await reader.readSlot(ref, slot.question.slot);
  }

  async function save(ref: AttemptRef, answers: SlotAnswer[]): Promise<void> {
    const numbers = answers.map(({ slot }) => slot);
    const reread = () => refresh(ref).then(() => recall(ref, numbers));
    let stored = await recall(ref, numbers);
    // After a save that got no reply, an unexpected answer is most likely that very save.
    const mayBeOurs = stored.slots.some(({ isInDoubt }) => isInDoubt);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      // A read refuses a client below the attempt's level, and may find a closed slot open again.
      const isUsable =
        stored.slots.length > 0 &&
        stored.slots.every(isAnswerable) &&
        !stored.slots.some(hasStaleDrafts) &&
        stored.apiLevel <= (ref.account.apiLevel ?? 0);
      if (tries > 0 || !isUsable) stored = await reread();
      if (stored.isTooLate()) stored = await requireMoreTime(ref).then(reread);
      if (stored.isSequential) await requireCurrentPage(ref, numbers);
      let changes = toChanges(stored.slots, answers);
      if (changes.some(mayBeDropped)) {
        await restate(stored, changes.filter(mayBeDropped));
        stored = await recall(ref, numbers);
        changes = toChanges(stored.slots, answers);
      }
      if (!mayBeOurs && changes.some(overwritesUnseen)) throw new AppError('stale_answer');
      await files.prepare(ref, changes);
      if (await saveAll(stored, inBatches(changes))) return files.settle(ref, changes);
    }
    throw new AppError('attempt_busy');
  }

  /** Answers that Moodle holds already go along where there is room, to outrank an autosave. */
  async function submit(ref: Target, changes: Change[]): Promise<Outcome> {
    const newFirst = [...changes.filter(isNew), ...changes.filter((change) => !isNew(change))];
    const [last = [], ...others] = inBatches(newFirst);
    const earlier = others.filter((batch) => batch.some(isNew));
    return (await saveAll(ref, earlier)) ? send(ref, last, 'finish') : 'collided';
  }

  /**
   * At the deadline the sequence numbers cannot be read again. The usual cause of a stale one is a
   * save whose reply was lost, which leaves it one behind. Failing that, the slots in doubt are
   * left out, and at worst what Moodle has is graded, which is better than an abandoned attempt.
   */
  async function submitBlind(ref: Target, changes: Change[]): Promise<Outcome> {
    const inDoubt = changes.filter(({ slot }) => slot.isInDoubt);
    const others = changes.filter((one) => isNew(one) && !one.slot.isInDoubt);
    const unsaved = [...inDoubt, ...others];
    const stepping = (suspects: Change[]) =>
      unsaved.map((one) => (suspects.includes(one) ? { ...one, slot: stepped(one) } : one));
    const guesses = [
      unsaved,
      ...(inDoubt.length > 1 ? [stepping(inDoubt)] : []),
      ...unsaved.slice(0, MAX_LATE_GUESSES).map((suspect) => stepping([suspect])),
      ...(inDoubt.length > 0 ? [others] : []),
      [],
    ];
    for (const guess of guesses) {
      const outcome = await submit(ref, guess);
      if (outcome !== 'collided') return guess.length === changes.length ? outcome : 'ended';
    }
    return 'collided';
  }

  async function tryToFinish(
    ref: AttemptRef,
    answers: SlotAnswer[],
    isRetry: boolean,
  ): Promise<Outcome> {
    let slots = isRetry ? [] : await records.readSlots(ref);
    if (slots.length === 0) slots = await reader.read(ref).then(() => records.readSlots(ref));
    const attempt = await history.find(ref);
    if (!isOpen(attempt)) return 'ended';
    const { password, isSequential } = await records.readOpen(ref);
    const target = { ...ref, password };
    if (attempt.state === 'overdue') {
      return (await send(target, [], 'finish')) === 'collided' ? 'collided' : 'ended';
    }
    const { open, isWhole } = sortAnswers(answers, slots, isSequential ? attempt : null);
    const wanted = toChanges(slots, withoutIdleBlanks(slots, open));
    const { changes, hasAllFiles } = await files.prepareSubmit(
      ref,
      wanted,
      history.msLeft(attempt),
    );
    let outcome = await submit(target, changes);
    if (outcome === 'collided' && history.isClosing(attempt))
      outcome = await submitBlind(target, changes);
    const isSure =
      isWhole &&
      hasAllFiles &&
      !changes.some(mayBeDropped) &&
      history.msLeft(attempt) >= -SURELY_ALLOWED_MS;
    return outcome === 'taken' && !isSure ? 'ended' : outcome;
  }

  async function finish(ref: AttemptRef, answers: SlotAnswer[]): Promise<Finish> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const outcome = await tryToFinish(ref, answers, tries > 0).catch((error: unknown) => {
        // Time ran out between two batches. The next try sees the new state.
        if (hasCode(error, 'attempt_closed', 'attempt_overdue')) return 'collided';
        throw error;
      });
      if (outcome !== 'collided') return { tookAnswers: outcome === 'taken' };
    }
    throw new AppError('attempt_busy');
  }

  return { save, finish, recall, post };
}

function isAnswerable({ question }: Slot): boolean {
  return question.state === 'answerable';
}

function sortAnswers(answers: SlotAnswer[], slots: Slot[], sequential: MoodleAttempt | null) {
  const byNumber = new Map(slots.map((slot) => [slot.question.slot, slot]));
  function isClosed(number: number): boolean {
    const slot = byNumber.get(number);
    if (sequential && isOffPage(sequential.layout, sequential.currentpage, number)) return true;
    return slot ? !isAnswerable(slot) : sequential !== null;
  }
  return forOpenSlots(answers, isClosed, (number) => byNumber.get(number)?.question.answer ?? null);
}

function doubted({ slot }: Change): Change['slot'] {
  return { ...slot, isInDoubt: true };
}

function stepped({ slot }: Change): Change['slot'] {
  return { ...slot, sequence: slot.sequence + 1 };
}
