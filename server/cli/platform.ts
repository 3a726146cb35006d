import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { createCampus } from '../platforms/campus/campus';
import { loadContent } from '../platforms/campus/content/load-content';
import type { Content } from '../platforms/campus/content/model';
import { describeProblem } from '../platforms/campus/problems';
import { createMoodlePlatform } from '../platforms/moodle/moodle-platform';
import type { CoursePlatform } from '../platforms/platform';
import { createVault } from '../security/vault';
import type { DataDir } from './data-dir';
import { SAMPLE_CONTENT } from './paths';
import type { Settings } from './settings';

export async function choosePlatform(settings: Settings, data: DataDir): Promise<CoursePlatform> {
  if (settings.MOODLE_URL) {
    const vault = createVault(data.secret);
    return createMoodlePlatform({ url: settings.MOODLE_URL, store: data.store, vault });
  }
  const content = readContentDir(resolve(settings.CONTENT_DIR ?? SAMPLE_CONTENT));
  return createCampus({ store: data.store, content });
}

function readContentDir(folder: string): Content {
  try {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error('there is no such folder');
    }
    const content = loadContent(folder);
    for (const problem of content.problems) console.warn(describeProblem(problem));
    if (content.courses.size === 0) console.warn(`CONTENT_DIR ${folder} holds no courses yet.`);
    return content;
  } catch (error) {
    throw new OperatorError(`CONTENT_DIR ${folder} could not be read: ${messageOf(error)}.`);
  }
}
