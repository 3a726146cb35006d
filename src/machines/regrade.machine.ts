import { assertEvent, assign, setup } from 'xstate';
import type { RegradePreview } from '#contract/grading';
import { failureIn, type Failure } from '../domain/failure';
import { outputOf, promiseEffect } from './effects';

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
    isStale: ({ event }) => failureIn(event).is('preview_stale'),
  },
  actions: {
    keepScope: assign(({ event }) => {
      assertEvent(event, 'scope.changed');
      return { reworded: event.reworded, failure: null };
    }),
    keepPreview: assign({ preview: ({ event }) => outputOf(event) as RegradePreview }),
    keepOutcome: assign({ outcome: ({ event }) => outputOf(event) as Regraded }),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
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
        onDone: { target: 'reviewing', actions: 'keepPreview' },
        onError: { target: 'unavailable', actions: 'keepFailure' },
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
        onDone: { target: 'done', actions: 'keepOutcome' },
        onError: [
          { guard: 'isStale', target: 'previewing', actions: 'keepFailure' },
          { target: 'reviewing', actions: 'keepFailure' },
        ],
      },
    },
    done: { description: 'The attempts are regraded, and their students told.', type: 'final' },
  },
});
