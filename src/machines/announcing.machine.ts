import { assertEvent, assign, setup } from 'xstate';
import type { Draft } from '../domain/admin/announcements';
import { failureIn } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

interface AnnouncingContext {
  draft: Draft | null;
}

export const announcingMachine = setup({
  types: {
    context: {} as AnnouncingContext,
    /** What was being written when the page was last left. */
    input: {} as AnnouncingContext,
    events: {} as
      { type: 'opened' | 'changed'; draft: Draft } | { type: 'submitted' | 'cancelled' },
  },
  actors: { saveDraft: promiseEffect<null, Draft | null>() },
  guards: {
    hasDraft: ({ context }) => context.draft !== null,
    isConflict: ({ event }) => failureIn(event).is('edit_conflict'),
  },
  actions: {
    takeDraft: assign(({ event }) => {
      assertEvent(event, ['opened', 'changed']);
      return { draft: event.draft };
    }),
    takeRevision: assign(({ context: { draft }, event }) => ({
      draft: draft && { ...draft, revision: Number(failureIn(event).params.revision) },
    })),
    forgetDraft: assign({ draft: null }),
    storeDraft: actionEffect(),
    reloadList: actionEffect(),
    notifyPublished: actionEffect(),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'announcing',
  description: 'An administrator writes or edits an announcement, which a reload does not lose.',
  meta: {
    guards: {
      hasDraft: 'The device holds an unfinished announcement.',
      isConflict: 'The announcement has changed since it was opened.',
    },
  },
  context: ({ input }) => input,
  initial: 'starting',
  states: {
    starting: {
      description: 'Looks for an unfinished announcement.',
      always: [{ guard: 'hasDraft', target: 'writing' }, { target: 'closed' }],
    },
    closed: {
      description: 'Only the list is shown.',
      entry: ['forgetDraft', 'storeDraft'],
      on: { opened: { target: 'writing', actions: 'takeDraft' } },
    },
    writing: {
      description: 'The form is open.',
      initial: 'freely',
      states: {
        freely: { description: 'Nothing is in the way of saving.' },
        conflicted: { description: "Saving again will replace somebody else's change." },
      },
      on: {
        changed: { actions: ['takeDraft', 'storeDraft'] },
        submitted: 'saving',
        cancelled: 'closed',
      },
    },
    saving: {
      description: 'The announcement is on its way.',
      exit: 'reloadList',
      invoke: {
        src: 'saveDraft',
        input: ({ context }) => context.draft,
        onDone: { target: 'closed', actions: 'notifyPublished' },
        onError: [
          { guard: 'isConflict', target: 'writing.conflicted', actions: 'takeRevision' },
          { target: 'writing', actions: 'notifyFailure' },
        ],
      },
    },
  },
});
