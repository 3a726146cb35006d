import { assign, emit, enqueueActions, not, setup } from 'xstate';
import type { Conflict, SavedAnswer } from '#contract/attempts';
import type { ConfirmedAnswer, HeldAttempt } from '../domain/attempt';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, TYPING_PAUSE_MS } from '../domain/constants';
import { failureOf, toFailure, type Failure } from '../domain/failure';
import * as rules from '../domain/outbox';
import type { AnswerChange, Outbox, Side, UnsentAnswer } from '../domain/outbox';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

interface Context {
  userId: string;
  outbox: Outbox;
  /** The outbox before its last change, so that only the difference is stored. */
  before: Outbox;
  /** The write on its way. Saves go one at a time, so a slow one cannot overwrite a newer one. */
  sent: UnsentAnswer | null;
  /** Failures in a row. They space out the retries, and only the first is announced. */
  failures: number;
  /** Attempts whose parked answers are not yet due for another try. They hold up no others. */
  resting: string[];
  /** The attempt being submitted, whose answers travel with the submit instead. */
  heldAttempt: string | null;
  isOnline: boolean;
}

/** The answer that the student sees, and the newer one that the server holds. */
interface Clash {
  seen: UnsentAnswer;
  conflict: Conflict;
}

export type AnswerSyncEvent =
  | { type: 'answer.changed'; change: AnswerChange }
  | ({ type: 'conflict.found' } & Clash)
  | { type: 'conflict.settled'; unsent: UnsentAnswer; keep: Side }
  | { type: 'refusals.dismissed'; refused: UnsentAnswer[] }
  | { type: 'attempt.held'; attemptId: string | null }
  | { type: 'attempt.ended'; attempt: HeldAttempt; taken?: UnsentAnswer[] }
  | { type: 'rest.ended'; attemptId: string }
  | { type: 'storage.read'; stored: UnsentAnswer[]; goneWrite?: string }
  | { type: 'network.changed'; isOnline: boolean }
  | { type: 'flush.requested' };

interface With<Event> {
  context: Context;
  event: Event;
}

/** Changes the outbox, and has the device store it before the network hears of it. */
function changeOutbox<Event>(params: (args: With<Event>) => Outbox) {
  return [{ type: 'setOutbox', params }, 'storeOutbox'] as const;
}

const recordChange = changeOutbox<{ change: AnswerChange }>(({ context, event }) =>
  rules.recordChange(context.outbox, event.change),
);

const adoptStored = {
  type: 'setOutbox',
  params: ({ context, event }: With<{ stored: UnsentAnswer[]; goneWrite?: string }>) =>
    rules.adoptStored(context.outbox, event.stored, event.goneWrite),
} as const;

function recordClash<Event>(clashOf: (args: With<Event>) => Clash) {
  const theirs = (args: With<Event>) => {
    const { seen, conflict } = clashOf(args);
    return { ...conflict, attemptId: seen.attemptId };
  };
  return [
    { type: 'cacheConfirmed', params: theirs },
    ...changeOutbox<Event>((args) => {
      const { seen, conflict } = clashOf(args);
      return rules.recordConflict(args.context.outbox, seen, conflict);
    }),
  ] as const;
}

const recordRefusal = [
  ...changeOutbox<{ error: unknown }>((args) =>
    rules.recordRefusal(args.context.outbox, sentOf(args.context), failureOf(args)),
  ),
  { type: 'notifyRefusal', params: failureOf },
  'notifyFailure',
] as const;

const park = ['parkAttempt', 'restartRest', { type: 'emitFailure', params: failureOf }] as const;

const flush = { target: 'idle', actions: 'endAllRests' } as const;

export const answerSyncMachine = setup({
  types: {
    input: {} as { userId: string },
    context: {} as Context,
    events: {} as AnswerSyncEvent,
    emitted: {} as
      | { type: 'save.failed'; attemptId: string; failure: Failure }
      | { type: 'attempt.refused'; attemptId: string },
  },
  actors: {
    saveAnswer: promiseEffect<SavedAnswer, UnsentAnswer>(),
    /** Reports what is stored now, what other tabs store later, and the network coming and going. */
    watchDevice: callbackEffect<{ userId: string }>(),
  },
  guards: {
    hasWork: ({ context }) => nextToSend(context) !== null,
    isTyping: ({ event }) => event.type === 'answer.changed' && 'written' in event.change.answer,
    isTypingElsewhere: ({ event }) =>
      event.type === 'storage.read' && event.stored.some(({ answer }) => 'written' in answer),
    isOutageMoot: ({ context }) => context.failures > 0 && awakeAnswers(context).length === 0,
    wasTypedOver: ({ context }) =>
      'written' in (context.outbox[rules.slotKey(sentOf(context))]?.answer ?? {}),
    isSentHeld: ({ context }) => context.sent?.attemptId === context.heldAttempt,
    isFirstFailure: ({ context }) => context.failures === 0,
    isOffline: ({ context }) => !context.isOnline,
    isStale: (_, failure: Failure) => rules.conflictsIn(failure).length > 0,
    isDisputed: ({ context }, failure: Failure) =>
      rules
        .conflictsIn(failure)
        .some((one) => rules.isDispute(context.outbox, sentOf(context), one)),
    isShutOut: (_, failure: Failure) => failure.isShutOut,
    isRefused: (_, failure: Failure) => rules.refusalScope(failure) !== null,
    isBlocked: (_, failure: Failure) => rules.isAttemptBlocked(failure),
    isStillBlocked: ({ context }, failure: Failure) =>
      rules.isAttemptBlocked(failure) &&
      rules.unsentOf(context.outbox, sentOf(context).attemptId).some(({ isParked }) => isParked),
  },
  actions: {
    setOutbox: assign(({ context }, outbox: Outbox) => ({ outbox, before: context.outbox })),
    takeNext: assign({ sent: ({ context }) => nextToSend(context) }),
    // It goes to the back, so that one answer that keeps failing cannot hold up the others.
    countFailure: assign(({ context }) => ({
      failures: context.failures + 1,
      outbox: rules.sendLast(context.outbox, sentOf(context)),
    })),
    clearFailures: assign({ failures: 0 }),
    parkAttempt: assign(({ context }) => {
      const { attemptId } = sentOf(context);
      return {
        outbox: rules.setParked(context.outbox, attemptId, true),
        resting: [...new Set([...context.resting, attemptId])],
      };
    }),
    unparkAttempt: assign({
      outbox: ({ context }) => rules.setParked(context.outbox, sentOf(context).attemptId, false),
    }),
    restartRest: enqueueActions<
      Context,
      AnswerSyncEvent,
      undefined,
      AnswerSyncEvent,
      never,
      never,
      never,
      never,
      never
    >(({ context, enqueue }) => {
      const { attemptId } = sentOf(context);
      const id = `rest:${attemptId}`;
      enqueue.cancel(id);
      enqueue.raise({ type: 'rest.ended', attemptId }, { id, delay: LONGEST_RETRY_MS });
    }),
    endRest: assign({
      resting: ({ context }, attemptId: string) => context.resting.filter((id) => id !== attemptId),
    }),
    endAllRests: assign({ resting: [] }),
    emitFailure: emit(({ context }, failure: Failure) => ({
      type: 'save.failed' as const,
      attemptId: sentOf(context).attemptId,
      failure,
    })),
    emitRefusal: emit(({ context }) => ({
      type: 'attempt.refused' as const,
      attemptId: sentOf(context).attemptId,
    })),
    storeOutbox: actionEffect(),
    cacheConfirmed: actionEffect<ConfirmedAnswer>(),
    notifyFailure: actionEffect(),
    notifyRefusal: actionEffect<Failure>(),
    notifyConflict: actionEffect(),
  },
  delays: {
    typingPause: TYPING_PAUSE_MS,
    backoff: ({ context }) =>
      Math.min(FIRST_RETRY_MS * 2 ** (context.failures - 1), LONGEST_RETRY_MS),
    longestRetry: LONGEST_RETRY_MS,
  },
}).createMachine({
  id: 'answerSync',
  context: ({ input }) => ({
    ...input,
    outbox: {},
    before: {},
    sent: null,
    failures: 0,
    resting: [],
    heldAttempt: null,
    isOnline: true,
  }),
  invoke: { src: 'watchDevice', input: ({ context }) => ({ userId: context.userId }) },

  on: {
    'answer.changed': { actions: recordChange },
    'conflict.found': {
      actions: [
        ...changeOutbox<Clash>(({ context, event }) => rules.reopen(context.outbox, event.seen)),
        ...recordClash<Clash>(({ event }) => event),
      ],
    },
    'conflict.settled': {
      actions: changeOutbox<{ unsent: UnsentAnswer; keep: Side }>(({ context, event }) =>
        rules.settleConflict(context.outbox, event.unsent, event.keep),
      ),
    },
    'refusals.dismissed': {
      actions: changeOutbox<{ refused: UnsentAnswer[] }>(({ context, event }) =>
        rules.drop(context.outbox, (unsent) => event.refused.includes(unsent)),
      ),
    },
    'attempt.ended': {
      actions: changeOutbox<{ attempt: HeldAttempt; taken?: UnsentAnswer[] }>(
        ({ context, event }) => rules.settleEnded(context.outbox, event.attempt, event.taken),
      ),
    },
    'rest.ended': { actions: { type: 'endRest', params: ({ event }) => event.attemptId } },
    'flush.requested': { actions: 'endAllRests' },
    'storage.read': { actions: adoptStored },
    'attempt.held': { actions: assign({ heldAttempt: ({ event }) => event.attemptId }) },
    'network.changed': { actions: assign({ isOnline: ({ event }) => event.isOnline }) },
  },

  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'hasWork', target: 'saving' },
        // What was stuck left by another way: in a submit, or from another tab.
        { guard: 'isOutageMoot', actions: 'clearFailures' },
      ],
      on: {
        'answer.changed': { guard: 'isTyping', target: 'typing', actions: recordChange },
        'storage.read': { guard: 'isTypingElsewhere', target: 'typing', actions: adoptStored },
      },
    },
    typing: {
      after: { typingPause: 'idle' },
      on: {
        'answer.changed': [
          { guard: 'isTyping', target: 'typing', reenter: true, actions: recordChange },
          { target: 'idle', actions: recordChange },
        ],
        'storage.read': {
          guard: 'isTypingElsewhere',
          target: 'typing',
          reenter: true,
          actions: adoptStored,
        },
        'flush.requested': flush,
      },
    },
    saving: {
      entry: 'takeNext',
      invoke: {
        src: 'saveAnswer',
        input: ({ context }) => sentOf(context),
        onDone: {
          target: 'answered',
          actions: [
            {
              type: 'cacheConfirmed',
              params: ({ context, event }) => ({ ...sentOf(context), ...event.output }),
            },
            ...changeOutbox<{ output: SavedAnswer }>(({ context, event }) =>
              rules.recordSaved(context.outbox, sentOf(context), event.output.revision),
            ),
            'unparkAttempt',
          ],
        },
        onError: [
          // The submit carries this answer too, and its outcome is the one that counts.
          { guard: 'isSentHeld', target: 'idle' },
          {
            guard: { type: 'isDisputed', params: failureOf },
            target: 'answered',
            actions: [...recordClash(clashOfError), 'notifyConflict'],
          },
          {
            guard: { type: 'isStale', params: failureOf },
            target: 'answered',
            actions: recordClash(clashOfError),
          },
          {
            guard: { type: 'isShutOut', params: failureOf },
            target: 'answered',
            actions: [...recordRefusal, 'emitRefusal'],
          },
          {
            guard: { type: 'isRefused', params: failureOf },
            target: 'answered',
            actions: [...recordRefusal, { type: 'emitFailure', params: failureOf }],
          },
          {
            guard: { type: 'isStillBlocked', params: failureOf },
            target: 'answered',
            actions: park,
          },
          {
            guard: { type: 'isBlocked', params: failureOf },
            target: 'answered',
            actions: [...park, 'notifyFailure'],
          },
          {
            guard: 'isFirstFailure',
            target: 'retrying',
            actions: ['countFailure', { type: 'emitFailure', params: failureOf }, 'notifyFailure'],
          },
          {
            target: 'retrying',
            actions: ['countFailure', { type: 'emitFailure', params: failureOf }],
          },
        ],
      },
    },
    /** The server replied, so any outage is over. */
    answered: {
      entry: 'clearFailures',
      always: [{ guard: 'wasTypedOver', target: 'typing' }, { target: 'idle' }],
    },
    retrying: {
      always: { guard: 'isOffline', target: 'offline' },
      after: { backoff: 'idle' },
      on: { 'flush.requested': flush },
    },
    offline: {
      always: { guard: not('isOffline'), target: 'idle' },
      // Browsers are sometimes wrong about being offline.
      after: { longestRetry: 'idle' },
      on: { 'flush.requested': flush },
    },
  },
});

function awakeAnswers({ outbox, resting }: Context): UnsentAnswer[] {
  return Object.values(outbox).filter(
    (unsent) =>
      rules.isSendable(unsent) && !(unsent.isParked && resting.includes(unsent.attemptId)),
  );
}

function nextToSend(context: Context): UnsentAnswer | null {
  const due = awakeAnswers(context).filter(({ attemptId }) => attemptId !== context.heldAttempt);
  return due.find(({ isParked }) => !isParked) ?? due[0] ?? null;
}

function sentOf({ sent }: Context): UnsentAnswer {
  if (!sent) throw new Error('No answer is being sent.');
  return sent;
}

function clashOfError({ context, event }: With<{ error: unknown }>): Clash {
  const [conflict] = rules.conflictsIn(toFailure(event.error));
  if (!conflict) throw new Error('The failure names no conflict.');
  return { seen: sentOf(context), conflict };
}
