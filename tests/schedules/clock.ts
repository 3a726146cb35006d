import { AsyncLocalStorage } from 'node:async_hooks';
import { vi } from 'vitest';

const START = Date.parse('2027-03-01T09:00:00Z');
const realImmediate = setImmediate;

/** Whose code is running: `{ tab }`, `{ server, request }`, or nobody's for the network itself. */
export const running = new AsyncLocalStorage();

/**
 * Virtual time. Timers fire one at a time, each once everything before it has come to rest, so a
 * schedule always plays out the same way. The timers of a crashed tab or server never fire.
 */
export function startClock() {
  const timers = new Set();
  let elapsed = 0;
  let realWork = 0;

  function addTimer(work, ms, args, repeats) {
    const wait = Math.max(1, Math.ceil(ms) || 0);
    const timer = { work, args, wait, repeats, due: elapsed + wait, who: running.getStore() };
    timers.add(Object.assign(timer, { unref: () => timer, ref: () => timer }));
    return timer;
  }

  /** Work that really takes time, such as hashing, holds the clock still. */
  function awaitReal(promise) {
    realWork += 1;
    return promise.finally(() => (realWork -= 1));
  }

  async function settle() {
    do await new Promise((resolve) => realImmediate(resolve));
    while (realWork > 0);
  }

  function moveTo(time) {
    elapsed = time;
    vi.setSystemTime(START + time);
  }

  async function pass(ms, afterEach) {
    const end = elapsed + ms;
    for (;;) {
      await settle();
      await afterEach();
      let next;
      for (const timer of timers) if (timer.due <= end && !(next?.due <= timer.due)) next = timer;
      if (!next) return moveTo(end);

      moveTo(next.due);
      const isDead = (next.who?.tab ?? next.who?.server)?.isDead;
      if (next.repeats && !isDead) next.due += next.wait;
      else timers.delete(next);
      if (!isDead) running.run(next.who, next.work, ...next.args);
    }
  }

  vi.useFakeTimers({ toFake: ['Date'], now: START });
  vi.stubGlobal('setTimeout', (work, ms, ...args) => addTimer(work, ms, args, false));
  vi.stubGlobal('setInterval', (work, ms, ...args) => addTimer(work, ms, args, true));
  vi.stubGlobal('clearTimeout', (timer) => timers.delete(timer));
  vi.stubGlobal('clearInterval', (timer) => timers.delete(timer));
  vi.stubGlobal('setImmediate', (work, ...args) => {
    realWork += 1;
    return realImmediate(() => {
      realWork -= 1;
      work(...args);
    });
  });
  performance.now = () => elapsed + 1;
  const CRYPTO = ['importKey', 'sign', 'verify'];
  for (const name of CRYPTO) {
    const real = crypto.subtle[name].bind(crypto.subtle);
    crypto.subtle[name] = (...args) => awaitReal(real(...args));
  }

  return {
    pass,
    awaitReal,
    now: () => elapsed,
    /** A timer that runs as `who`, whatever becomes of the code that set it. */
    after: (ms, who, work) => running.run(who, addTimer, work, ms, [], false),
    stop() {
      // The real ones are on the prototypes.
      Reflect.deleteProperty(performance, 'now');
      for (const name of CRYPTO) Reflect.deleteProperty(crypto.subtle, name);
      vi.unstubAllGlobals();
      vi.useRealTimers();
    },
  };
}
