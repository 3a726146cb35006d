import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createAccounts } from '../../../server/platforms/campus/accounts';
import { createCampus } from '../../../server/platforms/campus/campus';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { openLiveCampus } from '../../../server/platforms/campus/live-campus';
import { CHEAP_COST } from './accounts';
import { writeFiles } from './outside';
import { startServer } from './test-server';

/** A temporary folder holding `files`, a map from path to text or bytes. Gone when the test ends. */
export function writeFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rounds-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/**
 * The real server on a content folder. Each of `users` has its name as password. An id is a path
 * with `~` for `/`, so `Anatomy/Bones.gift` is the quiz `Anatomy~Bones.gift`. `parts` is given
 * `{ store, vault }` and returns further options of `buildApp`. To start again on the same data,
 * pass the same `database` file. With `isLive`, the platform can write to its folder.
 */
export async function startCampus({
  files = {},
  users = ['student'],
  parts = undefined,
  folder = writeFolder(files),
  database = undefined,
  isLive = false,
} = {}) {
  const content = loadContent(folder);
  let platform;
  const server = await startServer(async ({ store, vault }) => {
    const accounts = createAccounts(store, CHEAP_COST);
    for (const name of users) await accounts.add(name, name);
    const options = { store, passwordCost: CHEAP_COST };
    platform = isLive
      ? (await openLiveCampus({ ...options, folder, report: () => undefined })).platform
      : await createCampus({ ...options, content });
    return { platform, ...(await parts?.({ store, vault })) };
  }, database);
  return { ...server, platform, folder, problems: content.problems };
}
