import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const MAIN = resolve('dist/server/main.js');

/** The built command, in a temporary folder, with none of this shell's settings. */
export function builtRounds() {
  const cwd = mkdtempSync(join(tmpdir(), 'rounds-'));
  const env = { PATH: process.env.PATH, PORT: '0' };
  let server;

  async function stop() {
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  }

  const rounds = {
    url: '',
    stop,

    /** Serves sample mode, or whatever the settings say. Starting again keeps the port and data. */
    async start(settings = {}) {
      await stop();
      server = spawn(process.execPath, [MAIN, 'serve'], { cwd, env: Object.assign(env, settings) });
      let output = '';
      rounds.url = await new Promise((resolve, reject) => {
        server.stderr.on('data', (text) => (output += text));
        server.stdout.on('data', (text) => {
          const address = /(?<=serving at )http:[\d/.:]+(?=\D)/.exec((output += text));
          if (address) resolve(address[0]);
        });
        server.on('exit', () => reject(new Error(output)));
      });
      env.PORT = new URL(rounds.url).port;
    },

    /** Serves these files as a content folder, with the account `amira`, who has yet to do setup. */
    async startWith(files, settings = {}) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, 'courses', path)), { recursive: true });
        writeFileSync(join(cwd, 'courses', path), content);
      }
      Object.assign(env, { CONTENT_DIR: 'courses' });
      const added = spawnSync(process.execPath, [MAIN, 'users', 'add', 'amira'], {
        cwd,
        env,
        input: PASSWORD,
      });
      if (added.status !== 0) throw new Error(String(added.stderr));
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
