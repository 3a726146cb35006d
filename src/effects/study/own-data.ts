import type { StudyExport } from '#contract/exports';
import { provideFileDownload } from '../file-download';
import type { Runtime } from '../runtime';
import { dropsBlobLinks } from '../save-file';
import type { StudyTools } from './tools';

const NAMES = { anki: 'rounds.apkg', data: 'rounds-data.json' };

export function provideExport(tools: StudyTools, wanted: StudyExport) {
  return provideFileDownload(tools, async (signal) => {
    if (dropsBlobLinks()) return tools.study.exportAddress(wanted, signal);
    const blob = await tools.study.fetchExport(wanted, signal);
    return new File([blob], NAMES[wanted.type], { type: blob.type });
  });
}

/** Takes a deleted account off this device: its session, its saved tile and all that was unsent. */
export function forgetUser({ session }: Runtime, userId: string): void {
  session.send({ type: 'account.deleted', userId });
}
