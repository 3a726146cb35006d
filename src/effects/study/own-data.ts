import { fromPromise } from 'xstate';
import type { StudyExport } from '#contract/exports';
import type { Obtained } from '../../domain/files';
import { downloadMachine } from '../../machines/download.machine';
import type { Runtime } from '../runtime';
import { dropsBlobLinks, saveFile } from '../save-file';
import { failureNotice } from '../tools';
import type { StudyTools } from './tools';

const NAMES = { anki: 'rounds.apkg', data: 'rounds-data.json' };

export function provideExport(tools: StudyTools, wanted: StudyExport) {
  return downloadMachine.provide({
    actors: {
      fetchFile: fromPromise(async ({ signal }): Promise<Obtained> => {
        if (dropsBlobLinks()) return tools.study.exportAddress(wanted, signal);
        const blob = await tools.study.fetchExport(wanted, signal);
        return new File([blob], NAMES[wanted.type], { type: blob.type });
      }),
    },
    actions: {
      saveFile: (_, file) => saveFile(file),
      notifyFailure: failureNotice(tools, 'download'),
    },
  });
}

/** Takes a deleted account off this device: its session, its saved tile and all that was unsent. */
export function forgetUser({ session }: Runtime, userId: string): void {
  session.send({ type: 'account.deleted', userId });
}
