import { assertEvent, assign, sendParent, setup } from 'xstate';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { isTyped } from '#contract/answers';
import type { SavedAnswer } from '#contract/attempts';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, TYPING_PAUSE_MS } from '../domain/constants';
import { failureIn, type Failure } from '../domain/failure';
import { classifySaveFailure, type UnsentAnswer } from '../domain/outbox';
import { outputOf, promiseEffect } from './effects';

interface Context {
  /** This attempt's share of the outbox, as `answerSync` last told it. */
  unsent: UnsentAnswer[];
  sent: UnsentAnswer | null;
  /** Failures in a row. */
  failures: number;
}

type QueueEvent =
  | { type: 'outbox.changed'; unsent: UnsentAnswer[]; changed: UnsentAnswer[] }
  | { type: 'flush.requested' | 'submit.started' | 'submit.ended' };

type FailedSave = 'save.conflicted' | 'save.refused' | 'save.blocked' | 'save.interrupted';

/** What a queue tells `answerSync` of each save. */
export type SaveReport =
  | { type: 'save.confirmed'; sent: UnsentAnswer; revision: number }
  | { type: FailedSave; sent: UnsentAnswer; failure: Failure; failures: number };

const REPORTS = {
  conflict: 'save.conflicted',
  refused: 'save.refused',
  blocked: 'save.blocked',
  outage: 'save.interrupted',
} as const;

const kindOf = (event: object) => classifySaveFailure(failureIn(event));
const changedBy = (event: QueueEvent) => (event.type === 'outbox.changed' ? event.changed : []);

function sentAnswer({ context }: { context: Context }): UnsentAnswer {
  if (!context.sent) throw new Error('No answer is being sent.');
  return context.sent;
}

/** After a failure the next slot has its turn, so that one answer cannot hold up the others. */
function nextToSend({ unsent, sent, failures }: Context): UnsentAnswer | null {
  const failed = failures > 0 ? unsent.findIndex(({ slot }) => slot === sent?.slot) : -1;
  return unsent[(failed + 1) % unsent.length] ?? null;
}

export const answerQueueMachine = setup({
  types: { context: {} as Context, events: {} as QueueEvent },
  actors: { saveAnswer: promiseEffect<SavedAnswer, UnsentAnswer>() },
  guards: {
    hasUnsent: ({ context }) => context.unsent.length > 0,
    hasNothingToRetry: ({ context }) => context.unsent.length === 0,
    isTyping: ({ event }) => changedBy(event).some(({ answer }) => isTyped(answer)),
    hasNewAnswer: ({ event }) => changedBy(event).length > 0,
    isOutage: ({ event }) => kindOf(event) === 'outage',
    isBlocked: ({ event }) => kindOf(event) === 'blocked',
  },
  actions: {
    keepUnsent: assign(({ context, event }) => {
      assertEvent(event, 'outbox.changed');
      // What was stuck may have left by another way: in a submit, or from another tab.
      return { unsent: event.unsent, failures: event.unsent.length > 0 ? context.failures : 0 };
    }),
    takeNext: assign({ sent: ({ context }) => nextToSend(context) }),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    // The reply changes the outbox, and `answerSync` then says what is left.
    startOver: assign({ unsent: [], failures: 0 }),
    reportSaved: sendParent((args): SaveReport => {
      const { revision } = outputOf(args.event) as SavedAnswer;
      return { type: 'save.confirmed', sent: sentAnswer(args), revision };
    }),
    reportFailure: sendParent(({ context, event }): SaveReport => ({
      type: REPORTS[kindOf(event)],
      sent: sentAnswer({ context }),
      failure: failureIn(event),
      failures: context.failures,
    })),
  },
  delays: {
    typingPause: TYPING_PAUSE_MS,
    backoff: ({ context }) =>
      Math.min(FIRST_RETRY_MS * 2 ** (context.failures - 1), LONGEST_RETRY_MS),
    longestRetry: LONGEST_RETRY_MS,
  },
}).createMachine({
  id: 'answerQueue',
  description: "Sends one attempt's answers, so that one attempt holds up no other.",
  meta: {
    guards: {
      hasUnsent: 'An answer is waiting to be sent.',
      hasNothingToRetry: 'The answers that failed have left by another way.',
      isTyping: 'A written answer has changed, here or in another tab.',
      hasNewAnswer: 'The student has given another answer.',
      isOutage: 'The network or the server failed, or the server asked for a pause.',
      isBlocked: 'The attempt takes no saves for now: it is overdue, or its quiz is locked.',
    },
  },
  context: { unsent: [], sent: null, failures: 0 },
  on: { 'outbox.changed': { actions: 'keepUnsent' }, 'submit.started': '.submitting' },
  initial: 'active',
  states: {
    active: {
      description: 'The attempt takes saves.',
      initial: 'idle',
      states: {
        idle: {
          description: 'Nothing is waiting.',
          always: { guard: 'hasUnsent', target: 'saving' },
          on: { 'outbox.changed': { guard: 'isTyping', target: 'typing', actions: 'keepUnsent' } },
        },
        typing: {
          description: 'Waits for a pause in the typing.',
          after: { typingPause: 'idle' },
          on: {
            'outbox.changed': [
              { guard: 'isTyping', target: 'typing', reenter: true, actions: 'keepUnsent' },
              { guard: 'hasNewAnswer', target: 'idle', actions: 'keepUnsent' },
            ],
            'flush.requested': 'idle',
          },
        },
        saving: {
          description: 'One save at a time, so that a slow one cannot overwrite a newer one.',
          entry: 'takeNext',
          invoke: {
            src: 'saveAnswer',
            input: sentAnswer,
            onDone: { target: 'idle', actions: ['startOver', 'reportSaved'] },
            onError: [
              { guard: 'isOutage', target: 'retrying' },
              { guard: 'isBlocked', target: '#answerQueue.blocked' },
              { target: 'idle', actions: ['startOver', 'reportFailure'] },
            ],
          },
        },
        retrying: {
          description: 'Waits 1 s, then twice as long after each failure, up to 30 s.',
          entry: ['countFailure', 'reportFailure'],
          always: { guard: 'hasNothingToRetry', target: 'idle' },
          after: { backoff: 'idle' },
          on: { 'flush.requested': 'idle' },
        },
      },
    },
    blocked: {
      description: 'The answers stay on the device, and are tried now and then.',
      entry: ['countFailure', 'reportFailure'],
      after: { longestRetry: 'active' },
      on: {
        'outbox.changed': [
          { guard: 'isTyping', target: 'active.typing', actions: 'keepUnsent' },
          { guard: 'hasNewAnswer', target: 'active', actions: 'keepUnsent' },
        ],
        'flush.requested': 'active',
      },
    },
    submitting: {
      description: 'The submit carries these answers, so no save is sent.',
      on: { 'submit.ended': 'active' },
    },
  },
});

export type AnswerQueueActor = ActorRefFrom<typeof answerQueueMachine>;

export function isStalled(queue: SnapshotFrom<AnswerQueueActor> | undefined): boolean {
  return queue !== undefined && queue.context.failures > 0;
}
