import { onTestFinished } from 'vitest';
import { runRounds, serveRounds } from '../../scripts/launch';
import { writeFolder } from '../support/server/campus';

/** The built command, in a temporary folder that holds `files`. */
export function workIn(files = {}) {
  const cwd = writeFolder(files);
  const run = (command, { input = '', ...settings } = {}) =>
    runRounds(command.split(' '), { cwd, settings }, input);

  async function serve(settings = {}) {
    const { address, child, ended, stop } = await serveRounds({ cwd, settings });
    onTestFinished(() => stop('SIGKILL'));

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
