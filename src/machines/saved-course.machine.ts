import { assign, setup, type ActorRefFrom } from 'xstate';
import type { CoursePage } from '#contract/catalogue';
import type { OfflineItem, OfflinePlan } from '#contract/week';
import { failureIn, type Failure } from '../domain/failure';
import { isDeviceFull, itemKey, missingItems, type SavedCourse } from '../domain/offline';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';

const RETRY_MS = 20_000;

export interface Check {
  id: string;
  /** The platform is asked only if it was last asked before this time. */
  since: number;
}

export interface Prepared {
  saved: SavedCourse | null;
  plan: OfflinePlan | null;
}

export interface ItemToSave {
  id: string;
  item: OfflineItem;
  pages: CoursePage[];
  onProgress: (received: number) => void;
}

interface Context extends Check, Prepared {
  /** The bytes that have come of the item under way. */
  received: number;
  /** The items that have failed in this run, by key. */
  skipped: string[];
  /** Why the last run left something out. */
  problem: 'full' | Failure | null;
}

export function nextItem({ saved, skipped }: Context): OfflineItem | undefined {
  return (saved ? missingItems(saved) : []).find((item) => !skipped.includes(itemKey(item)));
}

const interruptions = [
  { guard: 'isDeviceFull', target: '#savedCourse.stopping', actions: 'noteFull' },
  { guard: 'isUnreachable', target: '#savedCourse.waiting' },
] as const;

export const savedCourseMachine = setup({
  types: {
    input: {} as Check,
    context: {} as Context,
    events: {} as
      | { type: 'requested' | 'confirmed' | 'cancelled' | 'paused' | 'removed' | 'reconnected' }
      | { type: 'shown'; since: number }
      | { type: 'progressed'; received: number },
  },
  actors: {
    readSaved: promiseEffect<SavedCourse | null, Check>(),
    check: promiseEffect<SavedCourse | null, Check>(),
    fetchPlan: promiseEffect<OfflinePlan, Check>(),
    prepare: promiseEffect<Prepared, Check & Prepared>(),
    saveItem: promiseEffect<SavedCourse | null, ItemToSave>(),
    stop: promiseEffect<SavedCourse | null, Check>(),
    remove: promiseEffect<undefined, Check>(),
    watchNetwork: callbackEffect(),
  },
  guards: {
    isUnsaved: ({ context }) => context.saved === null,
    wasUnderWay: ({ context }) => context.saved?.isUnderWay === true,
    hasNextItem: ({ context }) => nextItem(context) !== undefined,
    isDeviceFull: ({ event }) => isDeviceFull(failureIn(event).cause),
    isUnreachable: ({ event }) => failureIn(event).isUnreachable,
  },
  actions: {
    takeSaved: assign({ saved: ({ event }) => outputOf(event) as SavedCourse | null, received: 0 }),
    beginEmpty: assign({
      saved: ({ context: { id, plan } }) => ({
        _id: id,
        name: '',
        items: plan?.items ?? [],
        checkedAt: 0,
        receipts: {},
        isUnderWay: true,
      }),
    }),
    /** A page that asks for less must not call off a check that another has asked for. */
    noteSince: assign(({ context }, since: number) => ({ since: Math.max(context.since, since) })),
    noteFull: assign({ problem: 'full' }),
    noteFailure: assign({ problem: ({ event }) => failureIn(event) }),
    skipItem: assign({
      skipped({ context }) {
        const item = nextItem(context);
        return item ? [...context.skipped, itemKey(item)] : context.skipped;
      },
      received: 0,
    }),
    askToKeepStorage: actionEffect(),
    notifyFailure: actionEffect(),
    notifyOutcome: actionEffect<Pick<Context, 'saved' | 'problem'>>(),
  },
  delays: { retry: RETRY_MS },
}).createMachine({
  id: 'savedCourse',
  description: "Keeps one course's pages, books, files and reviewed questions on the device.",
  meta: {
    guards: {
      isUnsaved: 'Nothing of the course is on the device.',
      wasUnderWay: 'The app was closed while saving.',
      hasNextItem: 'An item is missing or outdated, and has not failed in this run.',
      isDeviceFull: 'The browser will store no more.',
      isUnreachable: 'The server cannot be reached.',
    },
  },
  context: ({ input }) => ({
    ...input,
    saved: null,
    plan: null,
    received: 0,
    skipped: [],
    problem: null,
  }),
  initial: 'reading',
  states: {
    reading: {
      description: 'Reads what the device has.',
      invoke: {
        src: 'readSaved',
        input: ({ context }) => context,
        onDone: { target: 'restoring', actions: 'takeSaved' },
      },
      on: { shown: { actions: { type: 'noteSince', params: ({ event }) => event.since } } },
    },
    restoring: {
      description: 'Goes on from where the app was closed.',
      always: [
        { guard: 'isUnsaved', target: 'unsaved' },
        { guard: 'wasUnderWay', target: 'saving' },
        { target: 'kept.checking' },
      ],
    },
    unsaved: {
      description: 'Nothing of the course is on the device.',
      on: { requested: 'measuring' },
    },
    measuring: {
      description: 'Asks what there is to save, and how large it is.',
      invoke: {
        src: 'fetchPlan',
        input: ({ context }) => context,
        onDone: { target: 'offering', actions: assign({ plan: ({ event }) => event.output }) },
        onError: { target: 'unsaved', actions: 'notifyFailure' },
      },
      on: { cancelled: 'unsaved' },
    },
    offering: {
      description: 'Shows the size, and waits for a yes.',
      on: {
        confirmed: { target: 'saving', actions: ['beginEmpty', 'askToKeepStorage'] },
        cancelled: 'unsaved',
      },
    },
    saving: {
      description: 'Saves what is missing, one item at a time.',
      entry: assign({ skipped: [], problem: null }),
      on: { paused: 'pausing' },
      initial: 'preparing',
      states: {
        preparing: {
          description:
            "Stores the course's outline and the reader, and deletes what was withdrawn.",
          invoke: {
            src: 'prepare',
            input: ({ context }) => context,
            onDone: { target: 'choosing', actions: assign(({ event }) => event.output) },
            onError: [
              ...interruptions,
              { target: '#savedCourse.stopping', actions: 'noteFailure' },
            ],
          },
        },
        choosing: {
          description: 'Looks for the next item.',
          always: [{ guard: 'hasNextItem', target: 'fetching' }, '#savedCourse.stopping'],
        },
        fetching: {
          description: 'An item is arriving. A file goes on from its last stored part.',
          invoke: {
            src: 'saveItem',
            input: ({ context, self }) => ({
              id: context.id,
              item: nextItem(context) as OfflineItem,
              pages: context.plan?.pages ?? [],
              onProgress: (received) => self.send({ type: 'progressed', received }),
            }),
            onDone: { target: 'choosing', actions: 'takeSaved' },
            onError: [
              ...interruptions,
              { target: 'choosing', actions: ['skipItem', 'noteFailure'] },
            ],
          },
          on: { progressed: { actions: assign({ received: ({ event }) => event.received }) } },
        },
      },
    },
    waiting: {
      description: 'The network is lost. Saving goes on when it is back.',
      invoke: { src: 'watchNetwork' },
      after: { retry: 'saving' },
      on: { reconnected: 'saving', paused: 'pausing' },
    },
    pausing: {
      description: 'Stores that the student has stopped it, so that a reload does not resume.',
      invoke: {
        src: 'stop',
        input: ({ context }) => context,
        onDone: { target: 'kept', actions: 'takeSaved' },
      },
    },
    stopping: {
      description: 'Stores that the run is over, and tells the student how it went.',
      invoke: {
        src: 'stop',
        input: ({ context }) => context,
        onDone: {
          target: 'kept',
          actions: ['takeSaved', { type: 'notifyOutcome', params: ({ context }) => context }],
        },
      },
    },
    kept: {
      description: 'The course is on the device, whole or in part.',
      always: { guard: 'isUnsaved', target: 'unsaved' },
      on: {
        requested: { target: 'saving', actions: 'askToKeepStorage' },
        removed: 'removing',
        shown: {
          target: '.checking',
          actions: { type: 'noteSince', params: ({ event }) => event.since },
        },
      },
      initial: 'resting',
      states: {
        resting: { description: 'Nothing is under way.' },
        checking: {
          description: 'Deletes what the platform has withdrawn, and notes what is new.',
          invoke: {
            src: 'check',
            input: ({ context }) => context,
            onDone: { target: 'resting', actions: 'takeSaved' },
          },
        },
      },
    },
    removing: {
      description: 'Frees the space.',
      invoke: {
        src: 'remove',
        input: ({ context }) => context,
        onDone: { target: 'unsaved', actions: assign({ saved: null, problem: null }) },
        onError: { target: 'kept', actions: 'noteFailure' },
      },
    },
  },
});

export type SavedCourseActor = ActorRefFrom<typeof savedCourseMachine>;
