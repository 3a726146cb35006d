import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import type { SlotNews } from '#contract/attempts';
import { showsResult, type SlotRequest } from '../domain/behaviour';
import { DOUBLE_TAP_MS, SUBMIT_RECHECK_MS } from '../domain/constants';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';
import type { QueueNews } from './submission.machine';

export interface SlotCommandContext {
  request: SlotRequest;
  /** Why the command failed, kept while it is checked whether it really did. */
  failure: Failure | null;
}

export type CommandRequested = { type: 'command.requested'; request: SlotRequest };

const request = ({ context }: { context: SlotCommandContext }) => context.request;
const newsIn = (event: object) => outputOf(event) as SlotNews;

const takesCommand = {
  'command.requested': [
    { guard: 'isCheck', target: '#slotCommand.saving', actions: 'begin' },
    { target: '#slotCommand.sending', actions: 'begin' },
  ],
} as const;

const readsSlot = (whileUnknown: string) =>
  ({
    src: 'readSlot',
    input: request,
    onDone: [
      { guard: 'wasOnlyReplyLost', target: '#slotCommand.shown' },
      { target: '#slotCommand.shown', actions: 'notifyFailure' },
    ],
    onError: [
      { guard: 'isOutcomeUnknown', target: whileUnknown },
      { target: '#slotCommand.idle', actions: ['notifyFailure', 'refetch'] },
    ],
  }) as const;

export const slotCommandMachine = setup({
  types: {
    input: {} as SlotRequest,
    context: {} as SlotCommandContext,
    events: {} as CommandRequested | QueueNews,
    tags: {} as 'busy',
  },
  actors: {
    watchQueue: callbackEffect<SlotRequest>(),
    /** Both put the slot on screen as their reply has it. */
    sendCommand: promiseEffect<SlotNews, SlotRequest>(),
    readSlot: promiseEffect<SlotNews, SlotRequest>(),
  },
  guards: {
    isCheck: ({ event }) => event.type === 'command.requested' && event.request.action === 'check',
    isSavedAsSeen: ({ event }) => event.type === 'queue.emptied' && !event.hasConflict,
    showsResult: ({ context, event }) => showsResult(context.request, newsIn(event)),
    wasOnlyReplyLost: ({ context: { request, failure }, event }) =>
      failure?.isOutage === true && showsResult(request, newsIn(event)),
    isOutcomeUnknown: ({ context, event }) =>
      context.failure?.isOutage === true && failureIn(event).isOutage,
  },
  actions: {
    begin: assign(({ event }) => {
      assertEvent(event, 'command.requested');
      return { request: event.request, failure: null };
    }),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    flushQueue: actionEffect(),
    refetch: actionEffect(),
    notifyFailure: actionEffect(),
    notifyNothingNew: actionEffect(),
  },
  delays: { doubleTap: DOUBLE_TAP_MS, recheck: SUBMIT_RECHECK_MS },
}).createMachine({
  id: 'slotCommand',
  description: "One question's Check, Try again and Redo. Each press is sent once, and only once.",
  meta: {
    guards: {
      isCheck: 'The student pressed Check.',
      isSavedAsSeen: 'The answer is saved, and no other device disputes it.',
      showsResult: 'The question looks as the command leaves it.',
      wasOnlyReplyLost: 'No reply came, but the question looks as the command leaves it.',
      isOutcomeUnknown: 'Neither the command nor the read got an answer from the platform.',
    },
  },
  context: ({ input }) => ({ request: input, failure: null }),
  initial: 'idle',
  states: {
    idle: { description: 'Waits for a press.', on: takesCommand },
    saving: {
      description: 'Waits until the platform has confirmed the answer that is to be checked.',
      tags: 'busy',
      entry: 'flushQueue',
      invoke: { src: 'watchQueue', input: request },
      on: {
        'queue.emptied': [{ guard: 'isSavedAsSeen', target: 'sending' }, { target: 'idle' }],
        'save.failed': { target: 'idle', actions: ['keepFailure', 'notifyFailure'] },
      },
    },
    sending: {
      description: 'The command is on its way, and the answer is locked.',
      tags: 'busy',
      invoke: {
        src: 'sendCommand',
        input: request,
        onDone: [
          { guard: 'showsResult', target: 'shown' },
          { target: 'shown', actions: 'notifyNothingNew' },
        ],
        onError: { target: 'verifying', actions: 'keepFailure' },
      },
    },
    verifying: {
      description: 'A second Check could cost marks, so it reads the question instead.',
      tags: 'busy',
      invoke: readsSlot('unconfirmed'),
    },
    unconfirmed: {
      description:
        'Nobody knows yet whether it arrived. Of this and a new press, only one can count.',
      on: takesCommand,
      initial: 'waiting',
      states: {
        waiting: { description: 'Waits to read again.', after: { recheck: 'verifying' } },
        verifying: { description: 'Reads the question again.', invoke: readsSlot('waiting') },
      },
    },
    shown: {
      description: 'The next button is now under the finger, so a second tap is ignored.',
      after: { doubleTap: 'idle' },
    },
  },
});

export type SlotCommandActor = ActorRefFrom<typeof slotCommandMachine>;
