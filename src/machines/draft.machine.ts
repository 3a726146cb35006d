import { assertEvent, assign, setup } from 'xstate';
import type { DraftChange, Edit, Rules } from '#contract/content';
import { NOTHING_UNSENT, withEditFinished, type Unsent } from '../domain/admin/content/draft';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

interface Context extends Unsent {
  /** Why the first of `changes` was not saved. */
  saveFailure: Failure | null;
  /** Why the draft was not published, reloaded or discarded. */
  failure: Failure | null;
}

type Event =
  | { type: 'edit.opened' | 'removal.changed'; change: DraftChange }
  | { type: 'edit.changed'; edit: Edit }
  | { type: 'rules.changed'; rules: Rules }
  | { type: 'edit.finished' | 'edit.cancelled' | 'save.retried' | 'change.kept' | 'change.dropped' }
  | { type: 'publish.requested' | 'discard.requested' | 'confirmed' | 'cancelled' };

const store = {
  type: 'keepOnDevice',
  params: ({ context }: { context: Context }) => context,
} as const;
/** Nothing is left to type or to send. */
const AT_REST = ['#draft.form.closed', '#draft.outbox.saved'];

export const draftMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Unsent },
  actors: {
    saveChange: promiseEffect<unknown, DraftChange | undefined>(),
    watchNetwork: callbackEffect(),
    publish: promiseEffect<unknown, Rules>(),
    reload: promiseEffect<unknown>(),
    discard: promiseEffect<unknown>(),
  },
  delays: { retry: 5000 },
  guards: {
    wasEditing: ({ context }) => context.editing !== null,
    hasChanges: ({ context }) => context.changes.length > 0,
    isAllSaved: ({ context }) => context.changes.length === 0,
    isConflict: ({ event }) => failureIn(event).is('edit_conflict'),
    isOutage: ({ event }) => failureIn(event).isOutage && !failureIn(event).is('folder_full'),
  },
  actions: {
    keepOnDevice: actionEffect<Unsent>(),
    openEdit: assign(({ event }) => {
      assertEvent(event, 'edit.opened');
      return { editing: event.change };
    }),
    keepEdit: assign(({ context: { editing }, event }) => {
      assertEvent(event, 'edit.changed');
      return { editing: editing && { ...editing, edit: event.edit } };
    }),
    finishEdit: assign(({ context }) => withEditFinished(context)),
    cancelEdit: assign({ editing: null }),
    queueChange: assign(({ context, event }) => {
      assertEvent(event, 'removal.changed');
      return { changes: [...context.changes, event.change] };
    }),
    keepRules: assign(({ context, event }) => {
      assertEvent(event, 'rules.changed');
      return { rules: { ...context.rules, ...event.rules }, failure: null };
    }),
    dequeue: assign({ changes: ({ context }) => context.changes.slice(1) }),
    takeTheirRevision: assign(({ context: { changes, saveFailure } }) => {
      const base = saveFailure?.textParam('revision') ?? '';
      return { changes: changes.map((change, at) => (at === 0 ? { ...change, base } : change)) };
    }),
    dropChanges: assign(({ context: { changes } }) => ({
      changes: changes.filter(({ item }) => item !== changes[0]?.item),
    })),
    keepSaveFailure: assign({ saveFailure: ({ event }) => failureIn(event) }),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    forgetFailure: assign({ failure: null }),
    forgetUnsent: assign(NOTHING_UNSENT),
  },
}).createMachine({
  id: 'draft',
  description: "Mends a paper's questions, saves each mend, and publishes it as a quiz.",
  meta: {
    guards: {
      wasEditing: "A question's form was open when the page was left.",
      hasChanges: 'A change is waiting to be sent.',
      isAllSaved: 'The server has every change.',
      isConflict: 'Someone else has changed the same thing.',
      isOutage: 'The server was not reached, or could not answer.',
    },
  },
  context: ({ input }) => ({ ...input, saveFailure: null, failure: null }),
  type: 'parallel',
  on: {
    'removal.changed': { actions: ['queueChange', store] },
    'rules.changed': { actions: ['keepRules', store] },
  },
  states: {
    form: {
      description: 'One question is mended at a time.',
      initial: 'closed',
      states: {
        closed: {
          description: 'Every question is shown as a student gets it.',
          always: { guard: 'wasEditing', target: 'open' },
          on: { 'edit.opened': { target: 'open', actions: ['openEdit', store] } },
        },
        open: {
          description: 'Whatever is typed is kept on the device at once.',
          on: {
            'edit.changed': { actions: ['keepEdit', store] },
            'edit.opened': { actions: ['finishEdit', 'openEdit', store] },
            'edit.finished': { target: 'closed', actions: ['finishEdit', store] },
            'edit.cancelled': { target: 'closed', actions: ['cancelEdit', store] },
            'publish.requested': { target: 'closed', actions: ['finishEdit', store] },
          },
        },
      },
    },
    outbox: {
      description: 'Changes go one at a time, in order, and stay on the device until they arrive.',
      initial: 'saved',
      states: {
        saved: {
          description: 'The server has every change.',
          always: { guard: 'hasChanges', target: 'saving' },
        },
        saving: {
          description: 'The first change is on its way.',
          invoke: {
            src: 'saveChange',
            input: ({ context }) => context.changes[0],
            onDone: { target: 'saved', actions: ['dequeue', store] },
            onError: [
              { guard: 'isOutage', target: 'waiting' },
              { guard: 'isConflict', target: 'conflict', actions: 'keepSaveFailure' },
              { target: 'refused', actions: 'keepSaveFailure' },
            ],
          },
        },
        waiting: {
          description: 'Tries again in 5 s, or as soon as the network is back.',
          invoke: { src: 'watchNetwork' },
          after: { retry: 'saved' },
          on: { 'save.retried': 'saved' },
        },
        conflict: {
          description: "The administrator chooses between their change and someone else's.",
          on: {
            'change.kept': { target: 'saved', actions: ['takeTheirRevision', store] },
            'change.dropped': { target: 'saved', actions: ['dropChanges', store] },
          },
        },
        refused: {
          description: 'The page gives the reason. The change can be sent again, or dropped.',
          on: {
            'save.retried': 'saved',
            'change.dropped': { target: 'saved', actions: ['dropChanges', store] },
          },
        },
      },
    },
    quiz: {
      description: 'Students get nothing of a draft until it is published.',
      initial: 'drafting',
      states: {
        drafting: {
          description: 'The questions and rules can be changed.',
          exit: 'forgetFailure',
          on: { 'publish.requested': 'confirming', 'discard.requested': 'confirmingDiscard' },
        },
        confirming: {
          description: 'A dialog says what students will get, and what is left out.',
          on: { confirmed: { guard: 'isAllSaved', target: 'publishing' }, cancelled: 'drafting' },
        },
        publishing: {
          description: 'The server is writing the quiz to the folder.',
          invoke: {
            src: 'publish',
            input: ({ context }) => context.rules,
            onDone: { target: ['published', ...AT_REST] },
            onError: [
              { guard: 'isConflict', target: 'outdated' },
              { target: 'drafting', actions: 'keepFailure' },
            ],
          },
        },
        outdated: {
          description:
            'Someone else has changed the quiz. A dialog offers to take their changes in.',
          on: { confirmed: 'reloading', cancelled: 'drafting' },
        },
        reloading: {
          description: 'The quiz is read again, under the mends and rules made here.',
          invoke: {
            src: 'reload',
            onDone: 'drafting',
            onError: { target: 'drafting', actions: 'keepFailure' },
          },
        },
        confirmingDiscard: {
          description: 'A dialog asks whether to discard the draft.',
          on: { confirmed: 'discarding', cancelled: 'drafting' },
        },
        discarding: {
          description: 'The server is discarding the draft.',
          invoke: {
            src: 'discard',
            onDone: { target: ['discarded', ...AT_REST] },
            onError: { target: 'drafting', actions: 'keepFailure' },
          },
        },
        published: { description: 'Students have the quiz.', entry: ['forgetUnsent', store] },
        discarded: { description: 'The draft is gone.', entry: ['forgetUnsent', store] },
      },
    },
  },
});
