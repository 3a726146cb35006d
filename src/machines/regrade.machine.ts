import { assertEvent, assign, setup } from 'xstate';
import type { RegradePreview } from '#contract/grading';
import { failureOf, type Failure } from '../domain/failure';
import { promiseEffect } from './effects';

interface Regraded {
  attempts: number;
  students: number;
}

interface RegradeContext {
  /** Whether questions that were reworded since they were sat are regraded too. */
  reworded: boolean;
  preview: RegradePreview | null;
  /** Why the last preview or regrade did not go through. */
  failure: Failure | null;
  outcome: Regraded | null;
}

export const regradeMachine = setup({
  types: {
    context: {} as RegradeContext,
    events: {} as { type: 'confirmed' | 'retried' } | { type: 'scope.changed'; reworded: boolean },
  },
  actors: {
    fetchPreview: promiseEffect<RegradePreview, boolean>(),
    applyRegrade: promiseEffect<Regraded, { stamp: string; reworded: boolean }>(),
  },
  guards: {
    hasWork: ({ context }) => (context.preview?.attempts ?? 0) > 0,
    isStale: (_, failure: Failure) => failure.is('preview_stale'),
  },
  actions: {
    keepScope: assign(({ event }) => {
      assertEvent(event, 'scope.changed');
      return { reworded: event.reworded, failure: null };
    }),
    keepPreview: assign({ preview: (_, preview: RegradePreview) => preview }),
    keepOutcome: assign({ outcome: (_, outcome: Regraded) => outcome }),
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'regrade',
  description:
    "Shows an administrator whose grades a quiz's present keys would change, then regrades.",
  meta: {
    guards: {
      hasWork: 'The preview has attempts to regrade.',
      isStale: 'A key or a grade has changed since the preview.',
    },
  },
  context: { reworded: false, preview: null, failure: null, outcome: null },
  initial: 'previewing',
  states: {
    previewing: {
      description: 'The server works out what would change. Nothing can be confirmed.',
      invoke: {
        src: 'fetchPreview',
        input: ({ context }) => context.reworded,
        onDone: {
          target: 'reviewing',
          actions: { type: 'keepPreview', params: ({ event }) => event.output },
        },
        onError: { target: 'unavailable', actions: { type: 'keepFailure', params: failureOf } },
      },
      on: { 'scope.changed': { target: 'previewing', reenter: true, actions: 'keepScope' } },
    },
    unavailable: {
      description: 'The preview could not be fetched.',
      on: { retried: { target: 'previewing', actions: 'forgetFailure' } },
    },
    reviewing: {
      description: 'The preview is shown, and waits to be confirmed.',
      on: {
        confirmed: { guard: 'hasWork', target: 'regrading', actions: 'forgetFailure' },
        'scope.changed': { target: 'previewing', actions: 'keepScope' },
      },
    },
    regrading: {
      description: 'The server applies that very preview. A second tap does nothing.',
      invoke: {
        src: 'applyRegrade',
        input: ({ context: { preview, reworded } }) => ({ stamp: preview?.stamp ?? '', reworded }),
        onDone: {
          target: 'done',
          actions: { type: 'keepOutcome', params: ({ event }) => event.output },
        },
        onError: [
          {
            guard: { type: 'isStale', params: failureOf },
            target: 'previewing',
            actions: { type: 'keepFailure', params: failureOf },
          },
          { target: 'reviewing', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    done: { description: 'The attempts are regraded, and their students told.', type: 'final' },
  },
});
