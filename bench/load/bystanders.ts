import { setTimeout as sleep } from 'node:timers/promises';
import type { Attempt } from '#contract/attempts';
import { QUIZ } from './campus';
import type { Server } from './server';
import { answersTo, connect } from './student';

/** Enough of them that none meets the limit on one student's requests. */
export const BYSTANDERS = 10;
const PAUSE_MS = 5;
const WARM_UP_SAVES = 100;

/** The longest that one save took, by the clock and in the CPU time of the server's main thread. */
export interface Hold {
  saves: number;
  waitMs: number;
  cpuMs: number;
}

/** Students in the middle of `QUIZ`, who take turns to save while something else goes on. */
export async function seatBystanders(server: Server, tokens: string[]) {
  const students: (() => Promise<unknown>)[] = [];
  for (const token of tokens) {
    const { call } = connect(server.address, token);
    const attempt = await call<Attempt>('attempts/start', { quiz: QUIZ });
    const answers = answersTo(attempt);
    let turn = 0;
    students.push(() => {
      const { slot, update } = answers[turn++ % answers.length] ?? {};
      return call(`attempts/update/${attempt._id}`, { slot, update });
    });
  }
  const save = (n: number) => students[n % students.length]?.();
  for (let n = 0; n < WARM_UP_SAVES; n++) await save(n);

  /** Each save is timed from the reply before it, so a hold that begins in the pause counts in full. */
  return async function during(action: () => Promise<unknown>): Promise<Hold> {
    const hold = { saves: 0, waitMs: 0, cpuMs: 0 };
    const read = () => ({ time: performance.now(), cpu: server.mainThreadMs() });
    let last = read();
    const progress = { isDone: false };
    const acting = action().finally(() => (progress.isDone = true));
    async function keepSaving(): Promise<void> {
      while (!progress.isDone) {
        await sleep(PAUSE_MS);
        await save(hold.saves++);
        const now = read();
        hold.waitMs = Math.max(hold.waitMs, now.time - last.time);
        hold.cpuMs = Math.max(hold.cpuMs, now.cpu - last.cpu);
        last = now;
      }
    }
    await Promise.all([acting, keepSaving()]);
    return hold;
  };
}
