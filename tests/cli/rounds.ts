import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { writeFolder } from '../support/server/campus';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const MAIN = resolve('server/cli/main.ts');

/** The real command, run from source in a temporary folder, with none of this shell's settings. */
export function workIn(files = {}) {
  const cwd = writeFolder(files);

  function launch(args, settings) {
    const env = { PATH: process.env.PATH, PORT: '0', ...settings };
    const child = spawn(process.execPath, ['--import', TSX, MAIN, ...args], { cwd, env });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    const stop = () => {
      child.kill();
      return ended;
    };
    onTestFinished(stop);
    return { child, output, ended, stop };
  }

  function run(command, { input = '', ...settings } = {}) {
    const { child, ended } = launch(command.split(' '), settings);
    child.stdin.end(input);
    return ended;
  }

  async function serve(settings = {}) {
    const { child, output, ended, stop } = launch(['serve'], settings);
    const address = await new Promise((resolve, reject) => {
      child.stdout.on('data', () => {
        const found = /(?<=serving at )\S+(?=\n)/.exec(output.stdout);
        if (found) resolve(found[0]);
      });
      ended.then(({ stderr }) => reject(new Error(stderr)));
    });

    async function call(path, body?, token = '') {
      const headers = { 'content-type': 'application/json', 'x-aun-token': token };
      const options = body ? { method: 'POST', body: JSON.stringify(body) } : {};
      return (await fetch(`${address}/api/${path}`, { headers, ...options })).json();
    }
    /** The user, or the error that stopped them. With a `profile`, it finishes setup first. */
    async function signIn(username, password, profile?) {
      const reply = await call('moodle/auth', { username, password });
      if (profile) await call('users', profile, reply.token);
      return reply.token ? call(`moodle/auth?token=${reply.token}`) : reply;
    }
    return { address, child, ended, call, signIn, stop };
  }

  return { cwd, run, serve };
}
