import { randomBytes } from 'node:crypto';
import { cpus } from 'node:os';
import type { Attempt } from '#contract/attempts';
import { percentile, sendOpenLoop } from './arrivals';
import { QUESTIONS, QUIZ, studentNames, writeCampus } from './campus';
import { MAX_SAVE_P99_MS } from './report';
import { startServer, type Server } from './server';
import { answersTo, signIn } from './student';

const STUDENTS = 1000;
const STEP = { rate: 100, seconds: 10 };

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const busyMs = () =>
  sum(cpus().map(({ times }) => times.user + times.nice + times.sys + times.irq));

/**
 * Raises the rate of saves step by step, and gives a line for each step up to the first that
 * misses. With `postgres`, an empty database's address, two servers share the students.
 */
export async function* findCeiling(folder: string, postgres?: string): AsyncGenerator<string> {
  const { servers, save } = await seatClass(folder, postgres);
  const all = { cpuMs: () => sum(servers.map((server) => server.cpuMs())) };
  let sent = 0;

  async function send(rate: number) {
    const [busy, own] = [busyMs(), process.cpuUsage()];
    const threads = servers.map((server) => server.mainThreadMs());
    const count = rate * STEP.seconds;
    const phase = await sendOpenLoop(all, { count, seconds: STEP.seconds }, () => save(sent++));
    const share = (ms: number) => `${(ms / phase.seconds / 10).toFixed(0)}%`;
    const { user, system } = process.cpuUsage(own);
    const p99 = percentile(phase.latenciesMs, 99);
    const mainThreads = servers.map((one, n) => share(one.mainThreadMs() - (threads[n] ?? NaN)));
    return {
      isHeld: p99 < MAX_SAVE_P99_MS && phase.errors.length === 0,
      line:
        `  ${rate} a second: p99 ${p99.toFixed(0)} ms, ${phase.errors.length} errors. Of one core: ` +
        `main thread ${mainThreads.join(' and ')}, servers in all ${share(phase.serverCpuMs)}, ` +
        `generator ${share((user + system) / 1000)}, machine ${share(busyMs() - busy)}`,
    };
  }

  try {
    // Not counted: the code is still cold.
    await send(2 * STEP.rate);
    let held = 0;
    for (
      let rate = STEP.rate;
      sent + rate * STEP.seconds <= STUDENTS * QUESTIONS;
      rate += STEP.rate
    ) {
      const { isHeld, line } = await send(rate);
      yield line;
      if (!isHeld) break;
      held = rate;
    }
    yield `  The most that held a p99 of ${MAX_SAVE_P99_MS} ms: ${held} saves a second`;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

async function seatClass(folder: string, postgres?: string) {
  const names = studentNames(STUDENTS);
  await writeCampus(folder, names, postgres);

  const settings = { CONTENT_DIR: 'courses', SECRET: randomBytes(32).toString('base64') };
  const start = () =>
    startServer(folder, { ...settings, ...(postgres && { DATABASE_URL: postgres }) });
  const servers: Server[] = postgres ? [await start(), await start()] : [await start()];

  const sittings: (() => Promise<unknown>)[] = [];
  for (const [n, name] of names.entries()) {
    const { call } = await signIn(servers[n % servers.length]?.address ?? '', name);
    const attempt = await call<Attempt>('attempts/start', { quiz: QUIZ });
    const answers = answersTo(attempt);
    const path = `attempts/update/${attempt._id}`;
    sittings.push(() => call(path, answers.shift()));
  }
  async function save(n: number): Promise<void> {
    await sittings[n % STUDENTS]?.();
  }
  return { servers, save };
}
