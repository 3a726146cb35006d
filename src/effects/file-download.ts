import { fromPromise } from 'xstate';
import type { Obtained } from '../domain/files';
import { downloadMachine } from '../machines/download.machine';
import { saveFile } from './save-file';
import { failureNotice, type Tools } from './tools';

export type Obtain = (signal: AbortSignal) => Promise<Obtained>;

/** A download that shows no progress, and on whose arrival nothing depends. */
export function provideFileDownload(tools: Tools, obtain: Obtain) {
  return downloadMachine.provide({
    actors: { fetchFile: fromPromise(({ signal }) => obtain(signal)) },
    actions: {
      saveFile: (_, file) => saveFile(file),
      notifyFailure: failureNotice(tools, 'download'),
    },
  });
}
