// npm runs this to pack Rounds, which an install from a git URL does too. It also runs it after a
// plain install in a checkout, where the first command that needs a build will make one.
import { resolve } from 'node:path';
import { makeReady, ROOT } from './steps.js';

const { env } = process;
const isOwnInstall =
  ['install', 'ci'].includes(env.npm_command ?? '') &&
  resolve(env.npm_config_local_prefix ?? '') === resolve(ROOT);
const isInTemporaryClone = env._PACOTE_NO_PREPARE_ !== undefined;

// npm would link its temporary clone where the package is to go, and leave a broken install.
if (isInTemporaryClone && env.npm_config_global === 'true') {
  console.error(
    'npm cannot install Rounds globally from a git URL. Leave out --global, or run ' +
      '`npm pack <git URL>` and install the tarball.',
  );
  process.exit(1);
}
if (!isOwnInstall) makeReady(['install', 'server', 'web']);
