import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { loadSettings } from '../server/cli/settings';

const { HOST, PORT } = loadSettings();
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));

const api = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'server/cli/main.ts', 'serve'],
  {
    stdio: ['ignore', 'inherit', 'inherit'],
  },
);
process.on('exit', () => api.kill());

const web = await createServer({
  clearScreen: false,
  server: { proxy: { '^/api/': `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}` } },
});
await web.listen();
console.log('Open this address, which reloads as you edit:');
web.printUrls();
