import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveRounds } from '../../../scripts/launch';
import { BUNDLED } from '../build-server';
import { addAccounts, SAMPLE_PASSWORDS } from '../server/accounts';
import { callApi, writeFiles } from '../server/outside';

/** The built command, in a temporary folder. */
export function builtRounds({ isAsShipped = true } = {}) {
  const main = isAsShipped ? undefined : BUNDLED;
  const cwd = mkdtempSync(join(tmpdir(), 'rounds-'));
  const env = {};
  let server;
  const stop = async () => void (await server?.stop('SIGKILL'));

  const rounds = {
    url: '',
    stop,

    /** Serves sample mode, or whatever the settings say. Starting again keeps the port and data. */
    async start(settings = {}) {
      await stop();
      Object.assign(env, settings);
      if (!server) await addAccounts(cwd, env.CONTENT_DIR ? { amira: PASSWORD } : SAMPLE_PASSWORDS);
      server = await serveRounds({ cwd, settings: env, main });
      rounds.url = server.address;
      env.PORT = new URL(rounds.url).port;
    },

    /** Serves these files as a content folder, with the account `amira`, who has yet to do setup. */
    async startWith(files, settings = {}) {
      writeFiles(join(cwd, 'courses'), files);
      await rounds.start({ CONTENT_DIR: 'courses', ...settings });
    },

    /** A session made through the API, finishing setup if need be, and a way to call with it. */
    async signIn(
      username = 'amira',
      password = PASSWORD,
      name = ['Amira', 'Adel', 'Samir', 'Fahmy'],
    ) {
      async function call(path, body?, token = '') {
        const response = await callApi(rounds.url, path, body, token);
        if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
        return response.status === 204 ? undefined : response.json();
      }
      const platform = await call('moodle/auth', { username, password });
      const { token } = await call(`moodle/auth?token=${platform.token}`).catch(() =>
        call('users', { name: { en: name } }, platform.token),
      );
      return { token, call: (path, body?) => call(path, body, token) };
    },

    async remove() {
      await stop();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
  return rounds;
}

export const PASSWORD = 'correct horse';
