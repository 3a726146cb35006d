import { afterEach, beforeEach, vi } from 'vitest';
import { fromCallback, fromPromise } from 'xstate';

export function withFakeClock() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
}

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

export const silent = fromCallback(() => undefined);

/** An effect whose latest call stays open until the test settles it. */
export function byHand() {
  const inputs = [];
  let latest;
  const logic = fromPromise(({ input }) => {
    inputs.push(input);
    return new Promise((resolve, reject) => (latest = { resolve, reject }));
  });
  const settle = (how) => async (value?: unknown) => {
    latest[how](value);
    await pass(0);
  };
  return { logic, inputs, succeed: settle('resolve'), fail: settle('reject') };
}

export const spies = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, vi.fn()]));
