// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './installed.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MANIFESTS = ['package.json', 'package-lock.json'];
// The last two undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
const INSTALL =
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run';
const VITE = 'node node_modules/vite/bin/vite.js build --logLevel warn';

/** Each build runs when its inputs differ from those recorded in its output folder. */
const builds = {
  server: {
    doing: 'Building the server',
    command: `${VITE} --config vite.server.config.ts`,
    inputs: [...MANIFESTS, 'vite.server.config.ts', 'contract', 'messages', 'server'],
    output: 'dist/server',
  },
  web: {
    doing: 'Building the app',
    command: VITE,
    inputs: [
      ...MANIFESTS,
      'vite.config.ts',
      'index.html',
      'contract',
      'messages',
      'public',
      'scripts',
      'src',
    ],
    output: 'dist/web',
  },
};

/** @param {('install' | keyof typeof builds)[]} names */
export function makeReady(names) {
  for (const name of names) {
    if (name === 'install') {
      if (!isInstalled(ROOT)) run('Installing packages', INSTALL);
      continue;
    }
    const { doing, command, inputs, output } = builds[name];
    const stamp = join(ROOT, output, '.made-from');
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(inputs)) continue;
    run(doing, command);
    writeFileSync(stamp, fingerprint(inputs));
  }
}

/**
 * @param {string} doing
 * @param {string} command
 */
function run(doing, command) {
  // Progress goes to standard error, so that a command's own output can still be piped.
  console.error(`${doing}...`);
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`${doing} failed: ${command}`);
  process.exit(status ?? 1);
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
