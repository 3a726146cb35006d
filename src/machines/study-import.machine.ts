import { assign, setup } from 'xstate';
import type { ImportProgress, ImportRequest } from '#contract/study';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, outputOf, promiseEffect } from './effects';

const PAUSE_MS = 400;

interface ImportContext extends ImportRequest {
  progress: ImportProgress | null;
  failure: Failure | null;
}

const progressIn = (event: object) => outputOf(event) as ImportProgress;

/** Asks the server for one small step at a time, with a pause between, to go easy on the platform. */
export const studyImportMachine = setup({
  types: {
    context: {} as ImportContext,
    events: {} as { type: 'requested' },
    tags: {} as 'busy',
  },
  actors: { importSome: promiseEffect<ImportProgress, ImportRequest>() },
  guards: { ranLately: () => false, hasMore: ({ event }) => progressIn(event).waiting > 0 },
  delays: { pause: PAUSE_MS },
  actions: {
    begin: assign((_, begin: ImportRequest['begin']) => ({ begin, progress: null })),
    keepProgress: assign(({ event }) => ({ progress: progressIn(event), begin: undefined })),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    showSome: actionEffect(),
    showAll: actionEffect(),
  },
}).createMachine({
  id: 'studyImport',
  description: 'Brings the questions of past attempts into Study.',
  meta: {
    guards: {
      ranLately: 'An import finished a short while ago.',
      hasMore: 'More is waiting to be imported.',
    },
  },
  context: { begin: 'stale', progress: null, failure: null },
  initial: 'opening',
  states: {
    opening: {
      description: 'Decides whether an import is due.',
      always: [{ guard: 'ranLately', target: 'upToDate' }, { target: 'importing' }],
    },
    importing: {
      description: 'The server takes one small step.',
      tags: 'busy',
      invoke: {
        src: 'importSome',
        input: ({ context }) => ({ begin: context.begin }),
        onDone: [
          { guard: 'hasMore', target: 'pausing', actions: ['keepProgress', 'showSome'] },
          { target: 'upToDate', actions: ['keepProgress', 'showAll'] },
        ],
        onError: { target: 'failed', actions: 'keepFailure' },
      },
    },
    pausing: {
      description: 'Rests between steps, to spare the platform.',
      tags: 'busy',
      after: { pause: 'importing' },
    },
    upToDate: {
      description: 'Nothing is left to import.',
      on: { requested: { target: 'importing', actions: { type: 'begin', params: 'all' } } },
    },
    failed: {
      description: 'A step failed. The server has kept its place.',
      on: { requested: { target: 'importing', actions: { type: 'begin', params: 'stale' } } },
    },
  },
});
