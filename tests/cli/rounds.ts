import { onTestFinished } from 'vitest';
import { runRounds, serveRounds } from '../../scripts/launch';
import { BUNDLED } from '../support/build-server';
import { addAccounts, SAMPLE_PASSWORDS } from '../support/server/accounts';
import { writeFolder } from '../support/server/campus';
import { callApi } from '../support/server/outside';

/** The built command, in a temporary folder that holds `files`. */
export function workIn(files = {}, { isAsShipped = false } = {}) {
  const main = isAsShipped ? undefined : BUNDLED;
  const cwd = writeFolder(files);
  const run = (command, { input = '', ...settings } = {}) =>
    runRounds(command.split(' '), { cwd, settings, main }, input);

  async function serve(settings = {}) {
    const { address, child, ended, stop } = await serveRounds({ cwd, settings, main });
    onTestFinished(() => stop('SIGKILL'));

    const call = async (...args) => (await callApi(address, ...args)).json();
    /** The user, or the error that stopped them. With a `profile`, it finishes setup first. */
    async function signIn(username, password, profile?) {
      const reply = await call('moodle/auth', { username, password });
      if (profile) await call('users', profile, reply.token);
      return reply.token ? call(`moodle/auth?token=${reply.token}`) : reply;
    }
    return { address, child, ended, call, signIn, stop };
  }

  /** Serves the sample campus sooner, where making its accounts is not what is tested. */
  async function serveSample(settings = {}) {
    await addAccounts(cwd, SAMPLE_PASSWORDS);
    return serve(settings);
  }

  return { cwd, run, serve, serveSample };
}
