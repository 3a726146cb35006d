import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { makeReady } from '../../scripts/steps.js';

const BUNDLE = 'build --logLevel warn --config tests/support/server/bundle.config.ts';
const STAMPS = ['dist/server/.made-from', 'dist/bundled/.made-from'] as const;

/** The built command in a form that starts sooner. A few tests run it as it is shipped. */
export const BUNDLED = resolve('dist/bundled/main.js');

/** Some tests run the built command. This builds it again only if its sources have changed. */
export default function buildServer() {
  makeReady(['server']);
  const [built, bundled] = STAMPS.map((file) => existsSync(file) && readFileSync(file, 'utf8'));
  if (built === bundled) return;
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...BUNDLE.split(' ')]);
  copyFileSync(...STAMPS);
}
