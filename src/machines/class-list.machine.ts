import { assertEvent, assign, setup } from 'xstate';
import type { ClassList, ClassListReply, FileRemark } from '#contract/people';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, outputOf, promiseEffect } from './effects';

const POLL_MS = 1000;

export interface Upload {
  file: File;
  /** The heading of the usernames, where the administrator names it. */
  column?: string;
}

interface ClassListContext {
  list: ClassList | null;
  /** Those of the last file, which was refused for them. */
  problems: FileRemark[];
  upload: Upload | null;
  /** Why the list could not be read the last time. */
  failure: Failure | null;
}

const replied = { target: '#classList.sorting', actions: 'keepReply' } as const;
/** The call may have worked all the same, so the server is asked how things stand. */
const failed = { target: '#classList.loading', actions: 'notifyFailure' } as const;

export const classListMachine = setup({
  types: {
    context: {} as ClassListContext,
    events: {} as
      | { type: 'file.chosen'; upload: Upload }
      | { type: 'list.confirmed'; courses: string[] }
      | { type: 'close.requested' | 'close.confirmed' | 'close.cancelled' | 'retried' },
  },
  actors: {
    fetchList: promiseEffect<ClassListReply>(),
    uploadList: promiseEffect<ClassListReply, Upload>(),
    confirmList: promiseEffect<ClassListReply, { list: ClassList | null; courses: string[] }>(),
    closeList: promiseEffect<ClassListReply, ClassList | null>(),
  },
  guards: {
    isPreview: ({ context }) => context.list?.stage === 'preview',
    isAdding: ({ context }) => context.list?.stage === 'adding',
    isDone: ({ context }) => context.list?.stage === 'done',
    hasPasswords: ({ context }) => context.list?.students.some(({ password }) => password) ?? false,
  },
  actions: {
    keepReply: assign(({ event }) => ({ ...(outputOf(event) as ClassListReply), failure: null })),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    notifyFailure: actionEffect(),
  },
  delays: { poll: POLL_MS },
}).createMachine({
  id: 'classList',
  description: 'Takes a class list from a file to its passwords. The server holds it all the way.',
  meta: {
    guards: {
      isPreview: 'The list has been read, and not confirmed.',
      isAdding: 'The server is adding its students.',
      isDone: 'No student of the list is left to add.',
      hasPasswords: 'The list holds generated passwords.',
    },
  },
  context: { list: null, problems: [], upload: null, failure: null },
  initial: 'loading',
  states: {
    loading: {
      description: 'Asks the server whether a list is under way.',
      invoke: {
        src: 'fetchList',
        onDone: replied,
        onError: { target: 'notLoaded', actions: 'keepFailure' },
      },
    },
    notLoaded: { description: 'The server could not be asked.', on: { retried: 'loading' } },
    sorting: {
      description: "Goes to the list's stage.",
      always: [
        { guard: 'isPreview', target: 'previewing' },
        { guard: 'isAdding', target: 'adding' },
        { guard: 'isDone', target: 'done' },
        { target: 'choosing' },
      ],
    },
    choosing: {
      description: 'Waits for a file, showing the problems of the last one.',
      on: { 'file.chosen': 'uploading' },
    },
    uploading: {
      description: 'The server reads the file.',
      entry: assign(({ event }) => {
        assertEvent(event, 'file.chosen');
        return { upload: event.upload };
      }),
      invoke: {
        src: 'uploadList',
        input: ({ event }) => {
          assertEvent(event, 'file.chosen');
          return event.upload;
        },
        onDone: replied,
        onError: failed,
      },
    },
    previewing: {
      description: 'Shows who would be added. Nothing has changed yet.',
      on: {
        'list.confirmed': 'confirming',
        'file.chosen': 'uploading',
        'close.requested': 'closing',
      },
    },
    confirming: {
      description: 'The server is told to begin.',
      invoke: {
        src: 'confirmList',
        input: ({ context: { list }, event }) => {
          assertEvent(event, 'list.confirmed');
          return { list, courses: event.courses };
        },
        onDone: replied,
        onError: failed,
      },
    },
    adding: {
      description: 'The server adds the students, whether or not this page stays open.',
      initial: 'waiting',
      states: {
        waiting: { description: 'Shows the progress.', after: { poll: 'asking' } },
        asking: {
          description: 'Asks how far it has got.',
          invoke: {
            src: 'fetchList',
            onDone: replied,
            onError: { target: 'waiting', actions: 'keepFailure' },
          },
        },
      },
      on: { 'close.requested': 'closing' },
    },
    done: {
      description: 'The passwords wait to be handed out.',
      on: {
        'close.requested': [{ guard: 'hasPasswords', target: 'warning' }, { target: 'closing' }],
      },
    },
    warning: {
      description: 'A dialog says that the passwords will not be shown again.',
      on: { 'close.confirmed': 'closing', 'close.cancelled': 'done' },
    },
    closing: {
      description: 'The server stops a list that it is adding, or forgets any other.',
      invoke: {
        src: 'closeList',
        input: ({ context }) => context.list,
        onDone: replied,
        onError: failed,
      },
    },
  },
});
