// Runs the tests that a change can affect: all since this branch left main, or since the commit
// given, with what is not yet committed. Screens and stories are found by their imports too.
import { execFileSync, spawnSync } from 'node:child_process';

/** Tests reach these through the built command, so no import leads to them. */
const BEHIND_THE_COMMAND = /^(content|server\/(cli|startup|store))\//;

const git = (...args: string[]) =>
  execFileSync('git', args, { encoding: 'utf8' })
    .split(/[\0\n]/)
    .filter(Boolean);

function run(entry: string, ...args: string[]): void {
  const { status } = spawnSync(process.execPath, [`node_modules/${entry}`, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const changed = [
  ...git('diff', '-z', '--name-only', '--diff-filter=d', '--merge-base', process.argv[2] ?? 'main'),
  ...git('ls-files', '-z', '--others', '--exclude-standard'),
];
if (changed.some((file) => BEHIND_THE_COMMAND.test(file))) changed.push('scripts/launch.ts');

if (changed.length === 0) console.log('Nothing has changed.');
else run('vitest/vitest.mjs', 'related', '--run', '--passWithNoTests', ...changed);

const browserTests = changed.filter((file) => /^tests\/browser\/.*\.spec\.ts$/.test(file));
if (browserTests.length > 0) {
  execFileSync(process.execPath, ['scripts/ready.js'], { stdio: 'inherit' });
  run('@playwright/test/cli.js', 'test', ...browserTests);
}
