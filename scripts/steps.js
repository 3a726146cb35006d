// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MANIFESTS = ['package.json', 'package-lock.json'];
const VITE = 'node node_modules/vite/bin/vite.js build --logLevel warn';

/** Each step runs when its inputs differ from those recorded in its output folder. */
const steps = {
  install: {
    doing: 'Installing packages',
    command: 'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
    inputs: ['package-lock.json'],
    output: 'node_modules',
  },
  server: {
    doing: 'Building the server',
    command: `${VITE} --config vite.server.config.ts`,
    inputs: [...MANIFESTS, 'vite.server.config.ts', 'contract', 'server'],
    output: 'dist/server',
  },
  web: {
    doing: 'Building the app',
    command: VITE,
    inputs: [...MANIFESTS, 'vite.config.ts', 'index.html', 'contract', 'public', 'scripts', 'src'],
    output: 'dist/web',
  },
};

/** @typedef {keyof typeof steps} StepName */

/** @param {StepName[]} names */
export function makeReady(names) {
  for (const name of names) {
    const { doing, command, inputs, output } = steps[name];
    const stamp = join(ROOT, output, '.made-from');
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(inputs)) continue;

    // Progress goes to standard error, so that a command's own output can still be piped.
    console.error(`${doing}...`);
    const env = { ...process.env, NODE_ENV: 'production' };
    const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
    if (status !== 0) {
      console.error(`${doing} failed: ${command}`);
      process.exit(status ?? 1);
    }
    writeFileSync(stamp, fingerprint(inputs));
  }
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
