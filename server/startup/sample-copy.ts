import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, scanFolder } from '../platforms/campus/content/scan';
import { OWN_FOLDER } from '../platforms/campus/folder/locate';
import { replaceFile, versionOf } from '../platforms/campus/folder/write-files';

export const SAMPLE_COPY = 'sample-content';

type Versions = Partial<Record<string, string>>;

/**
 * Brings a copy of the sample courses up to date, as after an upgrade. Whatever an administrator
 * has added, changed or removed in the copy is left so.
 */
export async function copySample(source: string, copy: string): Promise<void> {
  const record = join(copy, OWN_FOLDER, 'sample.json');
  const copied = existsSync(record) ? (JSON.parse(readFileSync(record, 'utf8')) as Versions) : {};
  const files = filesUnder(scanFolder({ name: '', path: '', location: source }));
  const wanted = new Map(files.map(({ path, location }) => [path, readFileSync(location)]));
  const versions: Versions = {};

  const copying = [...new Set([...wanted.keys(), ...Object.keys(copied)])].map(async (path) => {
    const bytes = wanted.get(path);
    versions[path] = bytes && versionOf(bytes);
    if (versions[path] === copied[path]) return;
    const location = join(copy, path);
    const present = existsSync(location) ? versionOf(readFileSync(location)) : undefined;
    if (present !== copied[path]) return;
    if (bytes) await replaceFile(location, bytes);
    else rmSync(location);
  });
  await Promise.all(copying);
  await replaceFile(record, JSON.stringify(versions));
}
