import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runRounds, serveRounds } from '../../../scripts/launch';

/** The built command, in a temporary folder. */
export function builtRounds() {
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
      server = await serveRounds({ cwd, settings: Object.assign(env, settings) });
      rounds.url = server.address;
      env.PORT = new URL(rounds.url).port;
    },

    /** Serves these files as a content folder, with the account `amira`, who has yet to do setup. */
    async startWith(files, settings = {}) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, 'courses', path)), { recursive: true });
        writeFileSync(join(cwd, 'courses', path), content);
      }
      Object.assign(env, { CONTENT_DIR: 'courses' });
      const added = await runRounds(['users', 'add', 'amira'], { cwd, settings: env }, PASSWORD);
      if (added.code !== 0) throw new Error(added.stderr);
      await rounds.start(settings);
    },

    /** A session made through the API, finishing setup if need be, and a way to call with it. */
    async signIn(
      username = 'amira',
      password = PASSWORD,
      name = ['Amira', 'Adel', 'Samir', 'Fahmy'],
    ) {
      async function call(path, body?, token = '') {
        const headers = { 'content-type': 'application/json', 'x-aun-token': token };
        const options = body ? { method: 'POST', body: JSON.stringify(body) } : {};
        const response = await fetch(`${rounds.url}/api/${path}`, { headers, ...options });
        if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
        return response.json();
      }
      const platform = await call('moodle/auth', { username, password });
      const { token } = await call('users', { name: { en: name } }, platform.token);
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
