import { assertEvent, assign, setup } from 'xstate';
import { failureIn, type Failure } from '../domain/failure';
import { callbackEffect, outputOf, promiseEffect } from './effects';

export interface Upload {
  id: string;
  /** Pasted text is a file with no name. */
  file: File;
  purpose: 'paper' | 'lecture';
  section: string;
  /** The version of the lecture that it is to replace. */
  replaces?: string;
}

interface Context {
  /** The first is the one under way. */
  queue: Upload[];
  /** How many of its bytes the server has. */
  sent: number;
  failure: Failure | null;
  draft: string | null;
}

interface Sending {
  upload: Upload | undefined;
  sent: number;
}

type Event =
  | { type: 'chosen'; uploads: Upload[] }
  | { type: 'retried' | 'replace.chosen' | 'quiz.chosen' | 'skipped' };

function changeFirst({ queue }: Context, change: Partial<Upload>): Partial<Context> {
  return { queue: queue.map((upload, at) => (at === 0 ? { ...upload, ...change } : upload)) };
}

const sendingOf = ({ context }: { context: Context }) => ({
  upload: context.queue[0],
  sent: context.sent,
});
const skip = { target: 'idle', actions: 'dequeue' } as const;

export const uploadMachine = setup({
  types: { context: {} as Context, events: {} as Event },
  actors: {
    /** Gives how many bytes the server then has. */
    sendPiece: promiseEffect<number, Sending>(),
    /** Gives the id of a paper's draft. */
    fileUpload: promiseEffect<string | null, Sending>(),
    watchNetwork: callbackEffect(),
  },
  delays: { retry: 5000 },
  guards: {
    hasUpload: ({ context }) => context.queue.length > 0,
    hasDraft: ({ context }) => context.draft !== null,
    isWhole: ({ context: { queue, sent } }) => sent >= (queue[0]?.file.size ?? 0),
    isUnreachable: ({ event }) => failureIn(event).isUnreachable,
    isNameTaken: ({ event }) => failureIn(event).is('name_taken'),
    holdsKeys: ({ event }) => failureIn(event).is('holds_keys'),
  },
  actions: {
    enqueue: assign(({ context, event }) => {
      assertEvent(event, 'chosen');
      return { queue: [...context.queue, ...event.uploads] };
    }),
    dequeue: assign(({ context }) => ({ queue: context.queue.slice(1), sent: 0 })),
    countSent: assign({ sent: ({ event }) => outputOf(event) as number }),
    startOver: assign({ sent: 0 }),
    keepDraft: assign(({ context, event }) => ({
      draft: (outputOf(event) as string | null) ?? context.draft,
    })),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    markAsReplacement: assign(({ context }) =>
      changeFirst(context, { replaces: context.failure?.textParam('version') }),
    ),
    markAsPaper: assign(({ context }) => changeFirst(context, { purpose: 'paper' })),
  },
}).createMachine({
  id: 'upload',
  description: 'Sends papers and lectures to a course, a piece at a time.',
  meta: {
    guards: {
      hasUpload: 'A file is waiting its turn.',
      hasDraft: 'A paper has been read.',
      isWhole: 'The server has all of the file.',
      isUnreachable: 'The server was not reached.',
      isNameTaken: 'The section has a file of that name.',
      holdsKeys: 'The lecture looks like a paper with its keys.',
    },
  },
  context: { queue: [], sent: 0, failure: null, draft: null },
  initial: 'idle',
  on: { chosen: { actions: 'enqueue' } },
  states: {
    idle: {
      description: 'Files can be chosen.',
      always: [
        { guard: 'hasUpload', target: 'checking' },
        { guard: 'hasDraft', target: 'drafted' },
      ],
    },
    checking: {
      description: 'Decides whether there is more to send.',
      always: [{ guard: 'isWhole', target: 'filing' }, { target: 'sending' }],
    },
    sending: {
      description: 'The next piece is on its way.',
      invoke: {
        src: 'sendPiece',
        input: sendingOf,
        onDone: { target: 'checking', actions: 'countSent' },
        onError: [
          { guard: 'isUnreachable', target: 'waiting' },
          { target: 'refused', actions: 'keepFailure' },
        ],
      },
      on: { skipped: skip },
    },
    filing: {
      description: 'The server reads the paper, or adds the lecture to the course.',
      invoke: {
        src: 'fileUpload',
        input: sendingOf,
        onDone: { target: 'idle', actions: ['keepDraft', 'dequeue'] },
        onError: [
          { guard: 'isUnreachable', target: 'waiting' },
          { guard: 'isNameTaken', target: 'askingToReplace', actions: 'keepFailure' },
          { guard: 'holdsKeys', target: 'offeringQuiz' },
          { target: 'refused', actions: 'keepFailure' },
        ],
      },
    },
    waiting: {
      description: 'Goes on from where it was in 5 s, or as soon as the network is back.',
      invoke: { src: 'watchNetwork' },
      after: { retry: 'checking' },
      on: { retried: 'checking', skipped: skip },
    },
    askingToReplace: {
      description: 'The administrator may replace the file of that name.',
      on: { 'replace.chosen': { target: 'filing', actions: 'markAsReplacement' }, skipped: skip },
    },
    offeringQuiz: {
      description: 'It cannot be a download, and the administrator may make it a quiz.',
      on: { 'quiz.chosen': { target: 'filing', actions: 'markAsPaper' }, skipped: skip },
    },
    refused: {
      description: 'The page gives the reason.',
      on: { retried: { target: 'checking', actions: 'startOver' }, skipped: skip },
    },
    drafted: { description: "The page gives way to the paper's draft." },
  },
});
