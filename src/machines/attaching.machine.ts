import { assign, emit, setup } from 'xstate';
import type { EssayFile, FileRules } from '#contract/essay-rules';
import type { FileProblem, OpenedPicture } from '../domain/essays';
import { outputOf, promiseEffect } from './effects';

export interface Choice {
  chosen: File[];
  rules: FileRules;
  attached: EssayFile[];
  /** What the platform holds. A new file must not pass for one of these that is being removed. */
  saved: EssayFile[];
}

export interface Prepared {
  added: EssayFile[];
  problems: FileProblem[];
}

export interface FileAddress {
  attemptId: string;
  slot: number;
  file: EssayFile;
}

interface Context {
  choice: Choice | null;
  opening: FileAddress | null;
  problems: FileProblem[];
  picture: OpenedPicture | null;
}

type AttachingEvent =
  | { type: 'files.chosen'; choice: Choice }
  | { type: 'open.requested'; address: FileAddress }
  | { type: 'file.removed' | 'picture.closed' };

function required<Value>(value: Value | null): Value {
  if (value === null) throw new Error('No file is being handled.');
  return value;
}

export const attachingMachine = setup({
  types: {
    context: {} as Context,
    events: {} as AttachingEvent,
    emitted: {} as { type: 'files.added'; added: EssayFile[] },
  },
  actors: {
    /** Never fails: what goes wrong with a file is one of its problems. */
    prepareFiles: promiseEffect<Prepared, Choice>(),
    /** Gives a picture to show. Any other file is handed to the browser. */
    openFile: promiseEffect<OpenedPicture | null, FileAddress>(),
  },
  guards: { isPicture: ({ event }) => outputOf(event) !== null },
}).createMachine({
  id: 'attaching',
  description: "Makes an essay's files ready on the device, and opens them. A save sends them.",
  meta: { guards: { isPicture: 'The file is a picture, which is shown over the page.' } },
  context: { choice: null, opening: null, problems: [], picture: null },
  on: {
    // A slow download must not swallow a photo that has just been taken.
    'files.chosen': {
      target: '.preparing',
      actions: assign(({ event }) => ({ choice: event.choice, problems: [] })),
    },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'A file can be added, opened or removed.',
      on: {
        'open.requested': {
          target: 'opening',
          actions: assign(({ event }) => ({ opening: event.address, problems: [] })),
        },
        'file.removed': { actions: assign({ problems: [] }) },
      },
    },
    preparing: {
      description: "Shrinks photos, checks the essay's limits, and keeps each file on the device.",
      exit: assign({ choice: null }),
      invoke: {
        src: 'prepareFiles',
        input: ({ context }) => required(context.choice),
        onDone: {
          target: 'idle',
          actions: [
            assign({ problems: ({ event }) => event.output.problems }),
            emit(({ event }) => ({ type: 'files.added', added: event.output.added })),
          ],
        },
      },
      on: { 'files.chosen': {} },
    },
    opening: {
      description: 'Reads the file from the device, or else from the platform.',
      invoke: {
        src: 'openFile',
        input: ({ context }) => required(context.opening),
        onDone: [
          {
            guard: 'isPicture',
            target: 'viewing',
            actions: assign({ picture: ({ event }) => event.output }),
          },
          { target: 'idle' },
        ],
        onError: {
          target: 'idle',
          actions: assign({
            problems: ({ context }) => [
              { name: required(context.opening).file.name, kind: 'notOpened' },
            ],
          }),
        },
      },
    },
    viewing: {
      description: 'A picture is shown over the page.',
      exit: assign({ picture: null }),
      on: { 'picture.closed': 'idle' },
    },
  },
});
