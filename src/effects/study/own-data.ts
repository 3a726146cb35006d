import type { StudyExport } from '#contract/exports';
import type { Obtain } from '../file-download';
import { dropsBlobLinks } from '../save-file';
import type { StudyTools } from './tools';

const NAMES = { anki: 'rounds.apkg', data: 'rounds-data.json' };

export function obtainExport({ study }: StudyTools, wanted: StudyExport): Obtain {
  return async (signal) => {
    if (dropsBlobLinks()) return study.exportAddress(wanted, signal);
    const blob = await study.fetchExport(wanted, signal);
    return new File([blob], NAMES[wanted.type], { type: blob.type });
  };
}
