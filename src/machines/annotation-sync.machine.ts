import { assertEvent, assign, setup } from 'xstate';
import type { HighlightChange, Highlights, Note, NoteReceipt } from '#contract/annotations';
import {
  nextWrite,
  withChoice,
  withHighlighted,
  withRefusal,
  withReply,
  withSent,
  withTyped,
  type Annotations,
  type NoteChoice,
  type Write,
} from '../domain/annotations';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, TYPING_PAUSE_MS } from '../domain/constants';
import { failureIn } from '../domain/failure';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';

interface Context {
  /** By question id. */
  questions: Record<string, Annotations>;
  /** The question that is to be stored next. */
  lastChanged: string;
  write: Write | undefined;
  /** Tries in a row that got no verdict. */
  failures: number;
}

type Edit = { questionId: string } & (
  | { type: 'note.typed'; note: Note }
  | { type: 'conflict.resolved'; keep: NoteChoice }
  | { type: 'highlights.changed'; change: HighlightChange }
);

type Event =
  | Edit
  | { type: 'storage.changed'; questionId: string; kept: Annotations }
  | { type: 'save.requested' | 'device.woke' };

type Reply = NoteReceipt | Highlights;

function edited(kept: Annotations, edit: Edit): Annotations {
  if (edit.type === 'note.typed') return withTyped(kept, edit.note);
  if (edit.type === 'conflict.resolved') return withChoice(kept, edit.keep);
  return withHighlighted(kept, edit.change);
}

function changing(context: Context, id: string, change: (kept: Annotations) => Annotations) {
  const { questions } = context;
  return { questions: { ...questions, [id]: change(questions[id] ?? {}) }, lastChanged: id };
}

function settling(context: Context, change: (kept: Annotations, write: Write) => Annotations) {
  const { write } = context;
  if (!write) return {};
  return { ...changing(context, write.questionId, (kept) => change(kept, write)), failures: 0 };
}

export const annotationSyncMachine = setup({
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It names the type.
  types: { input: {} as Context['questions'], context: {} as Context, events: {} as Event },
  actors: {
    send: promiseEffect<Reply, Write | undefined>(),
    /** Reports what other tabs store, the network's return, and the tab being shown or hidden. */
    watchDevice: callbackEffect(),
  },
  guards: {
    hasWrite: ({ context }) => nextWrite(context.questions) !== undefined,
    isConflict: ({ event }) => (outputOf(event) as Partial<NoteReceipt>).isSaved === false,
    isRefusal: ({ event }) => [400, 403, 404].includes(Number(failureIn(event).status)),
  },
  delays: {
    pause: TYPING_PAUSE_MS,
    retry: ({ context }) => Math.min(FIRST_RETRY_MS * 2 ** context.failures, LONGEST_RETRY_MS),
  },
  actions: {
    applyEdit: assign(({ context, event }) => {
      assertEvent(event, ['note.typed', 'conflict.resolved', 'highlights.changed']);
      return changing(context, event.questionId, (kept) => edited(kept, event));
    }),
    takeNext: assign(({ context }) => {
      const write = nextWrite(context.questions);
      if (!write) return {};
      return { ...changing(context, write.questionId, (kept) => withSent(kept, write)), write };
    }),
    applyReply: assign(({ context, event }) =>
      settling(context, (kept, write) => withReply(kept, write, outputOf(event) as Reply)),
    ),
    applyRefusal: assign(({ context }) => settling(context, withRefusal)),
    adoptStored: assign(({ context, event }) => {
      assertEvent(event, 'storage.changed');
      return { questions: { ...context.questions, [event.questionId]: event.kept } };
    }),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    store: actionEffect(),
    refreshLists: actionEffect(),
    notifyConflict: actionEffect(),
    notifyRefusal: actionEffect(),
  },
}).createMachine({
  id: 'annotationSync',
  description: "Keeps a student's notes and highlights on the device until the server has them.",
  meta: {
    guards: {
      hasWrite: 'A change is unsent, and is not waiting for the student.',
      isConflict: 'Another device has changed the note since this one read it.',
      isRefusal: 'The server will not take it, however often it is sent.',
    },
  },
  context: ({ input }) => ({ questions: input, lastChanged: '', write: undefined, failures: 0 }),
  invoke: { src: 'watchDevice' },
  on: {
    'note.typed': { actions: ['applyEdit', 'store'] },
    'highlights.changed': { actions: ['applyEdit', 'store'] },
    'conflict.resolved': { actions: ['applyEdit', 'store'] },
    // The tab that stored it sends it. If that tab closes first, this one does when it wakes.
    'storage.changed': { actions: 'adoptStored' },
  },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Looks for the next change to send.',
      always: [{ guard: 'hasWrite', target: 'sending' }, { target: 'idle' }],
    },
    idle: {
      description: 'Nothing is to be sent. A note in conflict waits for the student to choose.',
      on: {
        'note.typed': { target: 'pausing', actions: ['applyEdit', 'store'] },
        'highlights.changed': { target: 'pausing', actions: ['applyEdit', 'store'] },
        'conflict.resolved': { target: 'choosing', actions: ['applyEdit', 'store'] },
        'device.woke': 'choosing',
      },
    },
    pausing: {
      description: 'A change is on the device, and more may follow.',
      after: { pause: 'choosing' },
      on: {
        'note.typed': { target: 'pausing', reenter: true, actions: ['applyEdit', 'store'] },
        'highlights.changed': { target: 'pausing', reenter: true, actions: ['applyEdit', 'store'] },
        'save.requested': 'choosing',
        'device.woke': 'choosing',
      },
    },
    sending: {
      description: 'One change is on its way.',
      entry: ['takeNext', 'store'],
      invoke: {
        src: 'send',
        input: ({ context }) => context.write,
        onDone: [
          {
            guard: 'isConflict',
            target: 'choosing',
            actions: ['applyReply', 'store', 'notifyConflict'],
          },
          {
            target: 'choosing',
            actions: ['applyReply', 'store', 'refreshLists'],
          },
        ],
        onError: [
          {
            guard: 'isRefusal',
            target: 'choosing',
            actions: ['applyRefusal', 'store', 'notifyRefusal'],
          },
          { target: 'waiting', actions: 'countFailure' },
        ],
      },
    },
    waiting: {
      description: 'No verdict came. The changes stay on the device, and are sent again.',
      after: { retry: 'choosing' },
      on: { 'save.requested': 'choosing', 'device.woke': 'choosing' },
    },
  },
});
