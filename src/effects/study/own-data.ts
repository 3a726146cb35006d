import { fromPromise } from 'xstate';
import { downloadMachine } from '../../machines/download.machine';
import type { Runtime } from '../runtime';
import { saveFile } from '../save-file';
import { failureNotice, type Tools } from '../tools';

export type FetchFile = (signal: AbortSignal) => Promise<Blob>;

export function provideExport(tools: Tools, name: string, fetchFile: FetchFile) {
  return downloadMachine.provide({
    actors: { fetchFile: fromPromise(({ signal }) => fetchFile(signal)) },
    actions: {
      saveFile: (_, blob) => saveFile(blob, name),
      notifyFailure: failureNotice(tools, 'download'),
    },
  });
}

/** Takes a deleted account off this device: its session, its saved tile and all that was unsent. */
export function forgetUser({ session }: Runtime, userId: string): void {
  session.send({ type: 'account.deleted', userId });
}
