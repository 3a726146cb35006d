import { assertEvent, assign, emit, enqueueActions, setup, type ActorRefFrom } from 'xstate';
import type { Conflict } from '#contract/attempts';
import { isLatest, type CachedAttempt, type ConfirmedAnswer } from '../domain/attempt';
import type { Failure } from '../domain/failure';
import * as rules from '../domain/outbox';
import type { AnswerChange, Outbox, Side, UnsentAnswer } from '../domain/outbox';
import { answerQueueMachine, type AnswerQueueActor, type SaveReport } from './answer-queue.machine';
import { actionEffect, callbackEffect } from './effects';

export interface Answers {
  outbox: Outbox;
  /** By `slotKey`, what the platform has confirmed since sign-in, to this tab or another. */
  confirmed: Record<string, ConfirmedAnswer>;
  /** By attempt id, made on first use. */
  queues: Record<string, AnswerQueueActor>;
}

interface Context extends Answers {
  userId: string;
  /** The outbox before its last change, so that only the difference is stored. */
  before: Outbox;
  hasWarnedOfStorage: boolean;
}

export type AnswerSyncEvent =
  | SaveReport
  | { type: 'answer.changed'; change: AnswerChange }
  | { type: 'answer.confirmed'; confirmed: ConfirmedAnswer }
  | { type: 'conflict.found'; seen: UnsentAnswer; conflict: Conflict }
  | { type: 'conflict.resolved'; unsent: UnsentAnswer; keep: Side }
  | { type: 'refusals.dismissed'; refused: UnsentAnswer[] }
  | { type: 'slots.closed'; overtaken: UnsentAnswer[] }
  | { type: 'attempt.ended'; attempt: CachedAttempt; taken?: UnsentAnswer[] }
  | { type: 'storage.read'; stored: UnsentAnswer[]; goneWrite?: string }
  | { type: 'flush.requested'; attemptId: string }
  | { type: 'submit.started'; attemptId: string }
  | { type: 'submit.ended'; attemptId: string }
  | { type: 'network.returned' | 'storage.failed' };

interface Step {
  context: Context;
  event: AnswerSyncEvent;
}

function outboxAfter({ context: { outbox }, event }: Step): Outbox {
  switch (event.type) {
    case 'answer.changed':
      return rules.recordChange(outbox, event.change);
    case 'save.confirmed':
      return rules.recordSaved(outbox, event.sent, event.revision);
    case 'save.conflicted':
      return rules.recordConflict(outbox, event.sent, conflictIn(event.failure));
    case 'save.refused':
      return rules.recordRefusal(outbox, event.sent, event.failure);
    case 'conflict.found':
      return rules.recordConflict(rules.reopen(outbox, event.seen), event.seen, event.conflict);
    case 'conflict.resolved':
      return rules.resolveConflict(outbox, event.unsent, event.keep);
    case 'refusals.dismissed':
      return rules.drop(outbox, (unsent) => event.refused.includes(unsent));
    case 'slots.closed':
      return rules.refuse(outbox, event.overtaken);
    case 'attempt.ended':
      return rules.reconcileEnded(outbox, event.attempt, event.taken);
    case 'storage.read':
      return rules.adoptStored(outbox, event.stored, event.goneWrite);
    default:
      return outbox;
  }
}

/** What an event shows the platform to hold. */
export function confirmedBy({ context, event }: Step): ConfirmedAnswer[] {
  const inSlot = (
    { attemptId, slot }: UnsentAnswer,
    stored?: Omit<Conflict, 'slot' | 'writeId'>,
  ) => (stored ? [{ attemptId, slot, answer: stored.answer, revision: stored.revision }] : []);
  switch (event.type) {
    case 'answer.confirmed':
      return [event.confirmed];
    case 'save.confirmed':
      return inSlot(event.sent, { answer: event.sent.answer, revision: event.revision });
    case 'save.conflicted':
      return inSlot(event.sent, conflictIn(event.failure));
    case 'conflict.found':
      return inSlot(event.seen, event.conflict);
    case 'attempt.ended':
      return rules
        .unsentOf(context.outbox, event.attempt._id)
        .flatMap((one) =>
          inSlot(one, rules.recordedIn(event.attempt, event.taken ?? [], one.slot)),
        );
    default:
      return [];
  }
}

function conflictIn(failure: Failure): Conflict {
  const [conflict] = rules.conflictsIn(failure);
  if (!conflict) throw new Error('The failure names no conflict.');
  return conflict;
}

/** The device stores a change before a queue can send it. */
const update = ['updateOutbox', 'storeOutbox', 'ensureQueues', 'tellQueues'] as const;
/** Other tabs hear what is confirmed first, or they would show an older answer as the saved one. */
const confirm = ['keepConfirmed', 'shareConfirmed', ...update] as const;

export const answerSyncMachine = setup({
  types: {
    input: {} as { userId: string },
    context: {} as Context,
    events: {} as AnswerSyncEvent,
    emitted: {} as { type: 'save.failed'; attemptId: string; slot: number; failure: Failure },
  },
  actors: {
    answerQueue: answerQueueMachine,
    /** Reports what is stored now, what other tabs do later, and the network's return. */
    watchDevice: callbackEffect<{ userId: string }>(),
  },
  guards: {
    needsChoice: ({ context, event }) =>
      event.type === 'save.conflicted' &&
      rules.isDispute(context.outbox, event.sent, conflictIn(event.failure)),
    isFirstFailure: ({ event }) => event.type === 'save.blocked' && event.failures === 1,
    isFirstWarning: ({ context }) => !context.hasWarnedOfStorage,
    hasNothingToRetry: ({ context }) => !Object.values(context.outbox).some(rules.isSendable),
  },
  actions: {
    updateOutbox: assign((step) => ({ outbox: outboxAfter(step), before: step.context.outbox })),
    keepConfirmed: assign((step) => {
      const confirmed = { ...step.context.confirmed };
      for (const answer of confirmedBy(step)) {
        const key = rules.slotKey(answer);
        if (isLatest(answer, confirmed[key])) confirmed[key] = answer;
      }
      return { confirmed };
    }),
    ensureQueues: assign(({ context, event, spawn }) => {
      const queues = { ...context.queues };
      const waiting = Object.values(context.outbox).filter(rules.isSendable);
      for (const { attemptId } of 'attemptId' in event ? [event] : waiting) {
        queues[attemptId] ??= spawn('answerQueue');
      }
      return { queues };
    }),
    tellQueues: enqueueActions(({ context: { queues, outbox, before }, enqueue }) => {
      for (const [attemptId, queue] of Object.entries(queues)) {
        const unsent = rules.sendableOf(outbox, attemptId);
        const changed = unsent.filter((answer) => answer !== before[rules.slotKey(answer)]);
        enqueue.sendTo(queue, { type: 'outbox.changed', unsent, changed });
      }
    }),
    forwardToQueue: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['flush.requested', 'submit.started', 'submit.ended']);
      const queue = context.queues[event.attemptId];
      if (queue) enqueue.sendTo(queue, { type: event.type });
    }),
    flushQueues: enqueueActions(({ context, enqueue }) => {
      for (const queue of Object.values(context.queues)) {
        enqueue.sendTo(queue, { type: 'flush.requested' });
      }
    }),
    emitFailure: emit(({ event }) => {
      assertEvent(event, ['save.refused', 'save.blocked', 'save.interrupted']);
      const { sent, failure } = event;
      return { type: 'save.failed' as const, attemptId: sent.attemptId, slot: sent.slot, failure };
    }),
    noteWarned: assign({ hasWarnedOfStorage: true }),
    /** Sends `storage.failed` if the device does not take it. */
    storeOutbox: actionEffect(),
    /** Stores what is confirmed on the device, and tells the other tabs. */
    shareConfirmed: actionEffect(),
    notifyNotSaved: actionEffect(),
    notifyRefusal: actionEffect(),
    notifyConflict: actionEffect(),
    notifyStorageFull: actionEffect(),
  },
}).createMachine({
  id: 'answerSync',
  description: 'Keeps each answer until the platform confirms it. An answerQueue sends it.',
  meta: {
    guards: {
      needsChoice: "The newer answer is another one, and not this device's own earlier write.",
      isFirstFailure: "The attempt's last save did not fail.",
      isFirstWarning: 'The student has not been warned about storage yet.',
      hasNothingToRetry: 'No answer is left to send.',
    },
  },
  context: ({ input }) => ({
    ...input,
    outbox: {},
    before: {},
    confirmed: {},
    queues: {},
    hasWarnedOfStorage: false,
  }),
  invoke: { src: 'watchDevice', input: ({ context }) => ({ userId: context.userId }) },
  on: {
    // From the student.
    'answer.changed': { actions: update },
    'conflict.resolved': { actions: update },
    'refusals.dismissed': { actions: update },

    // From a queue.
    'save.confirmed': { target: '.connected', actions: confirm },
    'save.conflicted': [
      { guard: 'needsChoice', target: '.connected', actions: [...confirm, 'notifyConflict'] },
      { target: '.connected', actions: confirm },
    ],
    'save.refused': {
      target: '.connected',
      actions: ['notifyRefusal', 'notifyNotSaved', 'emitFailure', ...update],
    },
    'save.blocked': [
      { guard: 'isFirstFailure', actions: ['notifyNotSaved', 'emitFailure'] },
      { target: '.connected', actions: 'emitFailure' },
    ],

    // From an attempt's page, or its submission.
    'slots.closed': { actions: [...update, 'notifyNotSaved'] },
    'flush.requested': { actions: 'forwardToQueue' },
    'submit.started': { actions: ['ensureQueues', 'forwardToQueue'] },
    'submit.ended': { actions: 'forwardToQueue' },
    'conflict.found': { actions: confirm },
    'attempt.ended': { actions: confirm },

    // From the device and its other tabs.
    'answer.confirmed': { actions: 'keepConfirmed' },
    'storage.read': { actions: ['updateOutbox', 'ensureQueues', 'tellQueues'] },
    'storage.failed': { guard: 'isFirstWarning', actions: ['noteWarned', 'notifyStorageFull'] },
    'network.returned': { actions: 'flushQueues' },
  },
  initial: 'connected',
  states: {
    connected: {
      description: 'Saves are reaching the server.',
      on: { 'save.interrupted': { target: 'outage', actions: ['notifyNotSaved', 'emitFailure'] } },
    },
    outage: {
      description: 'Saves are not getting through. The student has been told once.',
      always: { guard: 'hasNothingToRetry', target: 'connected' },
      on: { 'save.interrupted': { actions: 'emitFailure' } },
    },
  },
});

export type AnswerSyncActor = ActorRefFrom<typeof answerSyncMachine>;
