// How tests and benchmarks start the built `rounds`, with none of this shell's settings.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BUILT = fileURLToPath(new URL('../dist/server/main.js', import.meta.url));

export interface Launch {
  cwd: string;
  settings?: Record<string, string>;
  /** Another build's entry. */
  main?: string;
}

function launch(args: string[], { cwd, settings, main = BUILT }: Launch) {
  const env = { PATH: process.env.PATH, PORT: '0', ...settings };
  const child = spawn(process.execPath, ['--enable-source-maps', main, ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  }
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const ended = once(child, 'close').then(() => {
    process.off('exit', kill);
    return { code: child.exitCode, ...output };
  });
  return { child, output, ended };
}

/** Runs a command to its end, and gives its exit code and output. */
export function runRounds(args: string[], options: Launch, input = '') {
  const { child, ended } = launch(args, options);
  child.stdin.end(input);
  return ended;
}

/** Resolves once the server is listening, on a free port unless the settings name one. */
export async function serveRounds(options: Launch) {
  const { child, output, ended } = launch(['serve'], options);
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', function findAddress() {
      const found = /serving at (\S+)\n/.exec(output.stdout)?.[1];
      if (!found) return;
      child.stdout.off('data', findAddress);
      resolve(found);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server did not start. ${stderr}`)));
  });

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { address, child, ended, stop };
}
