import { assign, setup } from 'xstate';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export const enrolMachine = setup({
  types: {
    context: {} as {
      /** Set once the platform has asked for a key: why it is asking. */
      keyFailure: Failure | null;
      isGuest: boolean;
    },
    events: {} as
      | { type: 'sections.failed'; failure: Failure }
      | { type: 'guest.asked' }
      | { type: 'confirmed'; key?: string }
      | { type: 'cancelled' },
    tags: {} as 'dialog',
  },
  actors: { enrol: promiseEffect<unknown, { key?: string }>() },
  guards: {
    isNotEnrolled: ({ event }) => failureIn(event).isShutOut,
    isGuest: ({ context }) => context.isGuest,
    isOutage: ({ event }) => failureIn(event).isOutage,
    isAboutKey: ({ event }) => failureIn(event).is('enrolment_key_needed', 'enrolment_key_wrong'),
  },
  actions: {
    askForKey: assign({ keyFailure: ({ event }) => failureIn(event) }),
    noteGuest: assign({ isGuest: (_, isGuest: boolean) => isGuest }),
    announceEnrolled: actionEffect(),
    reloadSections: actionEffect(),
    goBack: actionEffect(),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'enrol',
  description:
    'Offers to enrol a student in a course that shuts them out, or lets them in as a guest.',
  meta: {
    guards: {
      isNotEnrolled: 'The student is shut out of the course.',
      isGuest: 'The student may stay without enrolling.',
      isOutage: 'The network or the server failed.',
      isAboutKey: 'The enrolment key is missing or wrong.',
    },
  },
  context: { keyFailure: null, isGuest: false },
  initial: 'closed',
  states: {
    closed: {
      description: 'No dialog is shown.',
      on: {
        'guest.asked': { target: 'asking', actions: { type: 'noteGuest', params: true } },
        'sections.failed': [
          {
            guard: 'isNotEnrolled',
            target: 'asking',
            actions: { type: 'noteGuest', params: false },
          },
          { guard: 'isOutage', actions: 'notifyFailure' },
        ],
      },
    },
    asking: {
      description: 'A dialog offers to enrol, and may ask for a key.',
      tags: 'dialog',
      on: {
        confirmed: 'enrolling',
        cancelled: [{ guard: 'isGuest', target: 'closed' }, { target: 'cancelled' }],
      },
    },
    enrolling: {
      description: 'The platform is asked to enrol the student.',
      tags: 'dialog',
      invoke: {
        src: 'enrol',
        input: ({ event }) => ({ key: event.type === 'confirmed' ? event.key : undefined }),
        onDone: 'enrolled',
        onError: [
          { guard: 'isAboutKey', target: 'asking', actions: 'askForKey' },
          { target: 'asking', actions: 'notifyFailure' },
        ],
      },
    },
    enrolled: {
      description: 'The student is in, and the course loads again.',
      entry: ['announceEnrolled', 'reloadSections'],
      on: { 'sections.failed': { actions: 'notifyFailure' } },
    },
    cancelled: {
      description: 'The student declined, and is taken back.',
      type: 'final',
      entry: 'goBack',
    },
  },
});
