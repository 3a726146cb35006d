// Installs Rounds as an operator would, away from the checkout, and tries the sample campus. It goes
// by npm's tarball of the checkout, or with `git` as its argument by a git URL of the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { ROOT } from './steps.js';

const PATIENCE_MS = 120_000;
const folder = mkdtempSync(join(tmpdir(), 'rounds-package-'));
const site = join(folder, 'site');

try {
  const source = process.argv[2] === 'git' ? `git+${pathToFileURL(ROOT).href}` : pack();
  mkdirSync(site);
  writeFileSync(join(site, 'package.json'), '{}');
  run(
    site,
    'npm',
    'install',
    '--engine-strict',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    source,
  );
  await serve();
  await shrinkPicture();
  console.log('The installed package serves the sample campus.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}

/**
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 */
function run(cwd, command, ...args) {
  execFileSync(command, args, { cwd, stdio: 'inherit' });
}

function pack() {
  run(ROOT, 'npm', 'pack', '--loglevel', 'warn', '--pack-destination', folder);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

/** The sample campus has no photo, so serving it does not try the native library that shrinks one. */
async function shrinkPicture() {
  const built = join(site, 'node_modules/rounds/dist/server');
  const file = readdirSync(built).find((name) => /^shrink-picture.*\.js$/.test(name)) ?? '';
  const create = {
    width: 900,
    height: 600,
    channels: /** @type {const} */ (3),
    background: 'pink',
  };
  await sharp({ create }).jpeg().toFile(join(site, 'photo.jpg'));
  const script = `
    import { readFileSync } from 'node:fs';
    import { shrinkPicture } from '${pathToFileURL(join(built, file)).href}';
    if (!(await shrinkPicture(readFileSync('photo.jpg'), 400))) throw new Error('No copy was made.');`;
  run(site, process.execPath, '--input-type=module', '--eval', script);
}

async function serve() {
  const server = spawn(join(site, 'node_modules/.bin/rounds'), ['serve'], {
    cwd: site,
    env: { PATH: process.env.PATH, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  });
  const ended = once(server, 'exit');
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = /serving at (\S+)/.exec(line)?.[1];
      if (address) break;
    }
    assert(address, 'The server did not start.');
    await visit(address);
  } finally {
    server.kill();
  }
  assert.deepEqual(await ended, [0, null], 'The server did not stop cleanly.');
}

/** @param {string} address */
async function visit(address) {
  /**
   * @param {string} path
   * @param {{ token?: string, body?: object }} options
   */
  async function read(path, { token = '', body } = {}) {
    const headers = { 'content-type': 'application/json', 'x-aun-token': token };
    const post = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(address + path, { headers, ...post });
    assert.equal(response.status, 200, `${path} answered ${response.status}.`);
    return response.text();
  }
  /** @param {string} reply */
  const tokenIn = (reply) => /"token":"([^"]+)"/.exec(reply)?.[1] ?? '';

  const assets = (await read('/login')).match(/\/assets\/[\w.-]+/g);
  assert(assets, 'The page names no script.');
  for (const asset of assets) await read(asset);

  const body = { username: 'student', password: 'student' };
  const platformToken = tokenIn(await read('/api/moodle/auth', { body }));
  const token = tokenIn(await read(`/api/moodle/auth?token=${platformToken}`));
  const attempt = await read('/api/attempts/start', { token, body: { quiz: 'upper-limb' } });
  assert.match(attempt, /"choices":\[\{/);
  await read('/api/resources/nerve-injuries?download=true', { token });
}
