import { assign, forwardTo, sendTo, setup } from 'xstate';
import { failureIn, type Failure } from '../domain/failure';
import type { Progress } from '../domain/files';
import type { Matches, Unreadable } from '../domain/lecture';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

/** What the student asks of the viewer. */
export type ViewerCommand =
  | { type: 'page.chosen'; page: number }
  | { type: 'zoom.chosen'; zoom: number }
  | { type: 'query.changed'; query: string }
  | { type: 'match.stepped'; isBackwards: boolean };

export type ViewerNews =
  | { type: 'opened'; page: number; pageCount: number }
  | { type: 'refused'; reason: Unreadable }
  | { type: 'page.changed'; page: number }
  | { type: 'zoom.changed'; zoom: number }
  | { type: 'matches.changed'; matches: Matches | null };

interface Context {
  progress: Progress;
  file: File | null;
  failure: Failure | null;
  reason: Unreadable;
  page: number;
  pageCount: number;
  zoom: number;
  query: string;
  /** Null until the search has a result. */
  matches: Matches | null;
}

export const lectureMachine = setup({
  types: {
    context: {} as Context,
    events: {} as
      | ViewerCommand
      | ViewerNews
      | { type: 'retried' | 'search.opened' | 'search.closed' }
      | { type: 'progressed'; progress: Progress },
  },
  actors: {
    fetchLecture: promiseEffect<File, { onProgress: (progress: Progress) => void }>(),
    viewer: callbackEffect<File>(),
    reportView: promiseEffect<undefined>(),
  },
  guards: { isWithdrawn: ({ event }) => failureIn(event).isWithdrawn },
  actions: {
    tellViewer: forwardTo('viewer'),
    noteFailure: assign({ file: null, failure: ({ event }) => failureIn(event) }),
    rememberPage: actionEffect<number>(),
  },
}).createMachine({
  id: 'lecture',
  description: 'Opens a PDF in the reader.',
  meta: { guards: { isWithdrawn: 'The platform no longer lets the student have this file.' } },
  context: {
    progress: null,
    file: null,
    failure: null,
    reason: 'damaged',
    page: 1,
    pageCount: 0,
    zoom: 1,
    query: '',
    matches: null,
  },
  initial: 'fetching',
  states: {
    fetching: {
      description: "The file and the reader's code are arriving, from the device or the server.",
      entry: assign({ progress: null, failure: null }),
      invoke: {
        src: 'fetchLecture',
        input: ({ self }) => ({
          onProgress: (progress) => self.send({ type: 'progressed', progress }),
        }),
        onDone: { target: 'arrived', actions: assign({ file: ({ event }) => event.output }) },
        onError: { target: 'failed', actions: 'noteFailure' },
      },
      on: { progressed: { actions: assign({ progress: ({ event }) => event.progress }) } },
    },
    arrived: {
      description: 'pdf.js has the file.',
      invoke: { id: 'viewer', src: 'viewer', input: ({ context }) => context.file as File },
      on: {
        refused: { target: 'unreadable', actions: assign({ reason: ({ event }) => event.reason }) },
      },
      initial: 'opening',
      states: {
        opening: {
          description: 'The pages are being laid out.',
          on: {
            opened: {
              target: 'reading',
              actions: assign(({ event: { page, pageCount } }) => ({ page, pageCount })),
            },
          },
        },
        reading: {
          description: 'The pages are on screen, and the platform is told of the view.',
          invoke: {
            src: 'reportView',
            onError: [
              { guard: 'isWithdrawn', target: '#lecture.failed', actions: 'noteFailure' },
              {},
            ],
          },
          on: {
            'page.chosen': { actions: 'tellViewer' },
            'zoom.chosen': { actions: 'tellViewer' },
            'page.changed': {
              actions: [
                assign({ page: ({ event }) => event.page }),
                { type: 'rememberPage', params: ({ event }) => event.page },
              ],
            },
            'zoom.changed': { actions: assign({ zoom: ({ event }) => event.zoom }) },
          },
          initial: 'browsing',
          states: {
            browsing: {
              description: 'The search field is closed.',
              on: { 'search.opened': 'searching' },
            },
            searching: {
              description: 'The search field is open, and its matches are highlighted.',
              on: {
                'query.changed': {
                  actions: [
                    assign({ query: ({ event }) => event.query, matches: null }),
                    'tellViewer',
                  ],
                },
                'match.stepped': { actions: 'tellViewer' },
                'matches.changed': { actions: assign({ matches: ({ event }) => event.matches }) },
                'search.closed': {
                  target: 'browsing',
                  actions: [
                    assign({ query: '', matches: null }),
                    sendTo('viewer', { type: 'query.changed', query: '' }),
                  ],
                },
              },
            },
          },
        },
      },
    },
    unreadable: { description: 'The file is damaged or needs a password. It can be downloaded.' },
    failed: {
      description: 'The file did not arrive, or has been withdrawn.',
      on: { retried: 'fetching' },
    },
  },
});
