import { assign, setup } from 'xstate';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export const enrolMachine = setup({
  types: {
    /** Set once the platform has asked for a key: why it is asking. */
    context: {} as { keyFailure: Failure | null },
    events: {} as
      | { type: 'sections.failed'; failure: Failure }
      | { type: 'confirmed'; key?: string }
      | { type: 'cancelled' },
    tags: {} as 'dialog',
  },
  actors: { enrol: promiseEffect<unknown, { key?: string }>() },
  guards: {
    isNotEnrolled: (_, failure: Failure) => failure.isShutOut,
    isOutage: (_, { status }: Failure) => typeof status !== 'number' || status >= 500,
    isAboutKey: (_, failure: Failure) => failure.is('enrolment_key_needed', 'enrolment_key_wrong'),
  },
  actions: {
    askForKey: assign({ keyFailure: (_, failure: Failure) => failure }),
    announceEnrolled: actionEffect(),
    reloadSections: actionEffect(),
    goBack: actionEffect(),
    notifyFailure: actionEffect<Failure>(),
  },
}).createMachine({
  id: 'enrol',
  context: { keyFailure: null },
  initial: 'closed',
  states: {
    closed: {
      on: {
        'sections.failed': [
          {
            guard: { type: 'isNotEnrolled', params: ({ event }) => event.failure },
            target: 'asking',
          },
          {
            guard: { type: 'isOutage', params: ({ event }) => event.failure },
            actions: { type: 'notifyFailure', params: ({ event }) => event.failure },
          },
        ],
      },
    },
    asking: { tags: 'dialog', on: { confirmed: 'enrolling', cancelled: 'cancelled' } },
    enrolling: {
      tags: 'dialog',
      invoke: {
        src: 'enrol',
        input: ({ event }) => ({ key: event.type === 'confirmed' ? event.key : undefined }),
        onDone: 'enrolled',
        onError: [
          {
            guard: { type: 'isAboutKey', params: failureOf },
            target: 'asking',
            actions: { type: 'askForKey', params: failureOf },
          },
          { target: 'asking', actions: { type: 'notifyFailure', params: failureOf } },
        ],
      },
    },
    enrolled: {
      entry: ['announceEnrolled', 'reloadSections'],
      on: {
        'sections.failed': {
          actions: { type: 'notifyFailure', params: ({ event }) => event.failure },
        },
      },
    },
    cancelled: { type: 'final', entry: 'goBack' },
  },
});
