import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { serveRounds } from '../../scripts/launch';

const MS_PER_TICK = 10;

export type Server = Awaited<ReturnType<typeof startServer>>;

/** `rounds serve`, logging each request, with a way to ask what it has used. */
export async function startServer(cwd: string, settings: Record<string, string>) {
  mkdirSync(cwd, { recursive: true });
  const { NODE_OPTIONS = '' } = process.env;
  const { address, child, stop } = await serveRounds({
    cwd,
    settings: { NODE_OPTIONS, LOG_LEVEL: 'info', ...settings },
  });

  /** Only Linux says these things, and elsewhere they are NaN. */
  function readProc(name: string): string {
    const file = `/proc/${String(child.pid)}/${name}`;
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  return {
    address,
    stop,
    peakMegabytes: () => (Number(/VmHWM:\s+(\d+)/.exec(readProc('status'))?.[1]) * 1024) / 1e6,
    cpuMs() {
      const [user, system] = readProc('stat').replace(/.*\) /, '').split(' ').slice(11);
      return (Number(user) + Number(system)) * MS_PER_TICK;
    },
  };
}
