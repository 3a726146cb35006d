// npm runs this to pack Rounds, which an install from a git URL does too. It also runs it after a
// plain install in a checkout, where the first command that needs a build will make one.
import { resolve } from 'node:path';
import { makeReady, ROOT } from './steps.js';

const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isOwnInstall = ['install', 'ci'].includes(command) && resolve(project) === resolve(ROOT);
if (!isOwnInstall) makeReady(['install', 'server', 'web']);
