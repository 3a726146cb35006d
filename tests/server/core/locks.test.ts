import { setImmediate as tick } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLocks } from '../../../server/store/locks';
import { openStore, sweepExpired } from '../../../server/store/store';

/** Two sets of locks on one store, as two processes have. */
async function startTwo() {
  const store = await openStore(':memory:');
  onTestFinished(() => store.destroy());
  return { store, here: createLocks(store), there: createLocks(store) };
}

test('holders of one name never overlap, and those of one process keep their order', async () => {
  const { here, there } = await startTwo();
  const events = [];
  const work = (name) => async () => {
    events.push(name);
    await tick();
    events.push(name);
  };
  await Promise.all([
    here.hold('x', work('a')),
    there.hold('x', work('z')),
    here.hold('x', work('b')),
  ]);
  expect(events.join('')).toMatch(/^(zzaabb|aazzbb|aabbzz)$/);
});

test('a waiter gives up as busy, while other names stay free', async () => {
  const { here, there } = await startTwo();
  await here.hold('x', async () => {
    await expect(there.hold('x', async () => 1, { patienceMs: 1 })).rejects.toMatchObject({
      code: 'attempt_busy',
    });
    expect(await there.hold('y', async () => 2)).toBe(2);
  });
});

test('a claim that waited out a busy store still keeps others away', async () => {
  const { here, there } = await startTwo();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const holding = here.hold('x', () => there.hold('x', async () => 'both', { patienceMs: 1 }));
  // The claim is made, and not yet written.
  await Promise.resolve();
  vi.setSystemTime(Date.now() + 7000);
  await expect(holding).rejects.toMatchObject({ code: 'attempt_busy' });
});

test('work that fails lets go of its lock', async () => {
  const { here, store } = await startTwo();
  await expect(here.hold('x', () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await store.selectFrom('locks').selectAll().execute()).toEqual([]);
  expect(await here.hold('x', async () => 'next')).toBe('next');
});

test("a crashed holder's lease is taken over once it has run out, or swept", async () => {
  const { here, store } = await startTwo();
  const lease = (name, expires_at) => ({ name, holder: 'crashed', expires_at });
  await store
    .insertInto('locks')
    .values([lease('x', 1), lease('y', 1), lease('z', 2 ** 50)])
    .execute();
  expect(await here.hold('x', async () => 'mine')).toBe('mine');
  await sweepExpired(store);
  expect(await store.selectFrom('locks').select('name').execute()).toEqual([{ name: 'z' }]);
});
