import { assign, setup } from 'xstate';
import type { Obtained, Progress } from '../domain/files';
import { actionEffect, promiseEffect } from './effects';

export const downloadMachine = setup({
  types: {
    context: {} as { progress: Progress },
    events: {} as { type: 'requested' | 'cancelled' } | { type: 'progressed'; progress: Progress },
  },
  actors: { fetchFile: promiseEffect<Obtained, { onProgress: (progress: Progress) => void }>() },
  actions: { saveFile: actionEffect<Obtained>(), notifyFailure: actionEffect() },
}).createMachine({
  id: 'download',
  description: 'Fetches a file, or an address for it, and has the browser save it.',
  context: { progress: null },
  initial: 'idle',
  states: {
    idle: {
      description: 'No download is under way.',
      on: { requested: { target: 'downloading', actions: assign({ progress: null }) } },
    },
    downloading: {
      description: 'The file is arriving, and can be cancelled.',
      invoke: {
        src: 'fetchFile',
        input: ({ self }) => ({
          onProgress: (progress) => self.send({ type: 'progressed', progress }),
        }),
        onDone: {
          target: 'idle',
          actions: { type: 'saveFile', params: ({ event }) => event.output },
        },
        onError: { target: 'idle', actions: 'notifyFailure' },
      },
      on: {
        progressed: { actions: assign({ progress: ({ event }) => event.progress }) },
        cancelled: 'idle',
      },
    },
  },
});
