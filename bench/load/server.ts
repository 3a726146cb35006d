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
    mainThreadMs: () => parseInt(readProc(`task/${String(child.pid)}/schedstat`)) / 1e6,
    /** Changes the content folder, and waits until the server says that it has read the change. */
    takeUp: (change: () => void) =>
      new Promise<void>((resolve) => {
        const streams = [child.stdout, child.stderr];
        function look(text: string): void {
          if (!text.includes('Read the changes')) return;
          for (const stream of streams) stream.off('data', look);
          resolve();
        }
        for (const stream of streams) stream.on('data', look);
        change();
      }),
    cpuMs() {
      const [user, system] = readProc('stat').replace(/.*\) /, '').split(' ').slice(11);
      return (Number(user) + Number(system)) * MS_PER_TICK;
    },
  };
}
