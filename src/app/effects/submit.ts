import type { ActorRefFrom } from 'xstate';
import type { HeldAttempt } from '../../domain/attempt';
import { isFinished } from '../../domain/attempt-rows';
import { Failure, toFailure } from '../../domain/failure';
import { conflictsIn, isSendable, recordedIn, toUpdate, unsentOf } from '../../domain/outbox';
import type { UnsentAnswer } from '../../domain/outbox';
import { takenBy, type Submission } from '../../domain/submission';
import type { answerSyncMachine } from '../../machines/answer-sync.machine';
import { tellOtherTabs } from './tab-news';
import type { Tools } from './tools';

export type AnswerSyncActor = ActorRefFrom<typeof answerSyncMachine>;

/** A student's queue runs for as long as their session does. */
export function isSignedIn(answerSync: AnswerSyncActor): boolean {
  return answerSync.getSnapshot().status === 'active';
}

/** `crypto.randomUUID` is missing on plain HTTP, where a class may well try Rounds first. */
export function newWriteId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Resolves once nothing of this attempt is waiting to be sent, and fails when a save does. */
export function flushAnswers(answerSync: AnswerSyncActor, attemptId: string, signal: AbortSignal) {
  return new Promise<undefined>((resolve, reject) => {
    const check = () => {
      const { outbox } = answerSync.getSnapshot().context;
      if (!unsentOf(outbox, attemptId).some(isSendable)) settle(() => resolve(undefined));
    };
    const subscriptions = [
      answerSync.subscribe(check),
      answerSync.on('save.failed', ({ failure, attemptId: failed }) => {
        if (failed === attemptId) settle(() => reject(failure));
      }),
    ];
    function settle(outcome?: () => void) {
      for (const subscription of subscriptions) subscription.unsubscribe();
      outcome?.();
    }
    signal.addEventListener('abort', () => settle());
    answerSync.send({ type: 'flush.requested' });
    check();
  });
}

/** Other tabs hear what was recorded first, or they would show older answers as the saved ones. */
export function settleAnswers(
  answerSync: AnswerSyncActor,
  attempt: HeldAttempt,
  taken: UnsentAnswer[] = [],
): void {
  const attemptId = attempt._id;
  for (const { slot } of unsentOf(answerSync.getSnapshot().context.outbox, attemptId)) {
    const recorded = recordedIn(attempt, taken, slot);
    if (!recorded) continue;
    tellOtherTabs({ type: 'answer.confirmed', confirmed: { attemptId, slot, ...recorded } });
  }
  answerSync.send({ type: 'attempt.ended', attempt, taken });
}

/**
 * Submits what the student sees. Answers that turn out to be disputed go to `answerSync`.
 * If time only seemed to be up, the attempt comes back open.
 */
export async function finishAttempt(
  { api }: Tools,
  answerSync: AnswerSyncActor,
  { attempt, outbox, carried }: Submission,
  { isTimeUp }: { isTimeUp: boolean },
): Promise<HeldAttempt> {
  const isDisputed = unsentOf(outbox, attempt._id).some(({ conflict }) => conflict);
  if (isDisputed && !isTimeUp) throw new Failure(409, { code: 'stale_answer' });

  answerSync.send({ type: 'attempt.held', attemptId: attempt._id });
  try {
    const reply = await api.finishAttempt(attempt._id, {
      answers: carried.map(toUpdate),
      isTimeUp,
    });
    if (isFinished(reply)) settleAnswers(answerSync, reply, takenBy(reply, carried));
    return reply;
  } catch (error) {
    for (const conflict of conflictsIn(toFailure(error))) {
      const seen = carried.find(({ slot }) => slot === conflict.slot);
      if (seen) answerSync.send({ type: 'conflict.found', seen, conflict });
    }
    throw error;
  } finally {
    if (isSignedIn(answerSync)) answerSync.send({ type: 'attempt.held', attemptId: null });
  }
}
