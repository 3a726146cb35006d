import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { openLiveCampus } from '../platforms/campus/live-campus';
import { createMoodlePlatform } from '../platforms/moodle/moodle-platform';
import type { CoursePlatform } from '../platforms/platform';
import { createVault } from '../security/vault';
import type { DataDir } from './data-dir';
import { SAMPLE_CONTENT } from './paths';
import type { Settings } from './settings';
import { keepLooking } from './watch';

interface ChosenPlatform {
  platform: CoursePlatform;
  stopWatching: () => Promise<void>;
}

export async function choosePlatform(settings: Settings, data: DataDir): Promise<ChosenPlatform> {
  if (settings.MOODLE_URL) {
    const vault = createVault(data.secret);
    const platform = createMoodlePlatform({ url: settings.MOODLE_URL, store: data.store, vault });
    return { platform, stopWatching: () => Promise.resolve() };
  }
  const folder = resolve(settings.CONTENT_DIR ?? SAMPLE_CONTENT);
  try {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error('there is no such folder');
    }
    const campus = await openLiveCampus({ store: data.store, folder, report: console.warn });
    return { platform: campus.platform, stopWatching: keepLooking(campus.refresh) };
  } catch (error) {
    throw new OperatorError(`CONTENT_DIR ${folder} could not be read: ${messageOf(error)}.`);
  }
}
