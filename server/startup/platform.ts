import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { openLiveCampus } from '../platforms/campus/live-campus';
import { createMoodlePlatform } from '../platforms/moodle/moodle-platform';
import type { CoursePlatform } from '../platforms/platform';
import { createVault } from '../security/vault';
import type { DataDir } from './data-dir';
import { SAMPLE_CONTENT } from './paths';
import { copySample, SAMPLE_COPY } from './sample-copy';
import type { Settings } from './settings';
import { keepLooking } from './watch';

type Report = (line: string) => void;

interface ChosenPlatform {
  platform: CoursePlatform;
  /** Follows changes to the content, until the returned function is called. */
  watch: (report: Report) => () => Promise<void>;
}

export async function choosePlatform(settings: Settings, data: DataDir): Promise<ChosenPlatform> {
  if (settings.MOODLE_URL) {
    const vault = createVault(data.secret);
    const platform = createMoodlePlatform({
      url: settings.MOODLE_URL,
      maxCalls: settings.MOODLE_MAX_CALLS,
      fileHosts: settings.MOODLE_FILE_HOSTS,
      canReturn: settings.MOODLE_SIGN_ON_RETURNS,
      store: data.store,
      vault,
    });
    return { platform, watch: () => () => Promise.resolve() };
  }
  const folder = settings.CONTENT_DIR
    ? resolve(settings.CONTENT_DIR)
    : await sampleFolder(settings);
  try {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error('there is no such folder');
    }
    // There is no log yet at the first reading, whose problems are for whoever starts the server.
    let report: Report = console.warn;
    const campus = await openLiveCampus({
      store: data.store,
      folder,
      isReadOnly: !settings.CONTENT_DIR && folder === SAMPLE_CONTENT,
      report: (line) => {
        report(line);
      },
    });
    return {
      platform: campus.platform,
      watch(log) {
        report = log;
        const stopListening = campus.listen();
        const stopLooking = keepLooking(campus.refresh);
        return () => stopLooking().finally(stopListening);
      },
    };
  } catch (error) {
    throw new OperatorError(`CONTENT_DIR ${folder} could not be read: ${messageOf(error)}.`);
  }
}

/** A server whose data is all in PostgreSQL may have no disk to write to. */
async function sampleFolder({ DATA_DIR }: Settings): Promise<string> {
  const copy = resolve(DATA_DIR, SAMPLE_COPY);
  try {
    await copySample(SAMPLE_CONTENT, copy);
    return copy;
  } catch (error) {
    console.warn(
      `The sample courses are read-only, as they could not be copied: ${messageOf(error)}`,
    );
    return SAMPLE_CONTENT;
  }
}
