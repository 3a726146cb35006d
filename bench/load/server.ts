import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../bin/rounds.js', import.meta.url));
const MS_PER_TICK = 10;

export type Server = Awaited<ReturnType<typeof startServer>>;

/** `rounds serve` as it is deployed, logging each request, with none of this shell's settings. */
export async function startServer(folder: string, settings: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  const { PATH, NODE_OPTIONS } = process.env;
  const child = spawn(process.execPath, [COMMAND, 'serve'], {
    cwd: folder,
    env: { PATH, NODE_OPTIONS, PORT: '0', LOG_LEVEL: 'info', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  process.once('exit', () => child.kill('SIGKILL'));

  const address = await new Promise<string>((resolve, reject) => {
    let output = '';
    child.stdout.setEncoding('utf8').on('data', function listen(text: string) {
      output += text;
      const found = /serving at (\S+)\n/.exec(output)?.[1];
      if (!found) return;
      child.stdout.off('data', listen).resume();
      resolve(found);
    });
    void ended.then(() => reject(new Error('The server did not start.')));
  });

  /** Only Linux says these things, and elsewhere they are NaN. */
  function readProc(name: string): string {
    const file = `/proc/${String(child.pid)}/${name}`;
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  return {
    address,
    peakMegabytes: () => (Number(/VmHWM:\s+(\d+)/.exec(readProc('status'))?.[1]) * 1024) / 1e6,
    cpuMs() {
      const [user, system] = readProc('stat').replace(/.*\) /, '').split(' ').slice(11);
      return (Number(user) + Number(system)) * MS_PER_TICK;
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
