import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { loadSettings } from '../server/startup/settings';
import { startDevWeb } from './dev-web';

const isInspecting = process.argv.includes('--inspect');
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

const apiOrigin = `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
const web = await startDevWeb({ apiOrigin, isInspecting });
if (isInspecting) {
  console.log(`Open the inspector at ${web.resolvedUrls?.local[0] ?? '/'}inspector/`);
} else {
  console.log('Open this address, which reloads as you edit:');
  web.printUrls();
}
