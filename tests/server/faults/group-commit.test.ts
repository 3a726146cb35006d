import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toAppError } from '../../../server/http/handle-error';
import { openStore } from '../../../server/store/store';
import { FAULTS, watchStatements } from './faults';

test('a write that breaks a constraint fails alone, whichever others came with it', async () => {
  const store = await openStore(':memory:');
  onTestFinished(() => store.destroy());
  const add = (name) => store.insertInto('facts').values({ name, value: '' }).execute();
  await add('taken');

  const outcomes = await Promise.allSettled(['a', 'taken', 'b'].map(add));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  const names = await store.selectFrom('facts').select('name').orderBy('name').execute();
  expect(names).toEqual([{ name: 'a' }, { name: 'b' }, { name: 'taken' }]);
});

test('a write that finds the database full says so, and the next one works', async () => {
  // The limit is SQLite's own, even while the suite runs on PostgreSQL.
  const { openStore } = await vi.importActual('../../../server/store/store');
  const store = await openStore(':memory:');
  onTestFinished(() => store.destroy());
  const add = (value) => store.insertInto('facts').values({ name: 'a', value }).execute();
  await sql`pragma max_page_count = 1`.execute(store);

  expect(await add('x'.repeat(300_000)).catch(toAppError)).toMatchObject({
    code: 'not_ready',
    cause: { message: expect.stringContaining('is full') },
  });
  await add('x');
  expect(await store.selectFrom('facts').select('value').execute()).toEqual([{ value: 'x' }]);
});

test.each(Object.keys(FAULTS))(
  'of writes that come together, none is confirmed and lost: %s',
  async (fault) => {
    const during = watchStatements(FAULTS[fault]);
    const store = await openStore(':memory:');
    onTestFinished(() => store.destroy());
    for (let nth = 1; nth <= 5; nth++) {
      const names = ['a', 'b', 'c'].map((name) => name + nth);
      const add = (name) => store.insertInto('facts').values({ name, value: '' }).execute();
      const { reply } = await during(nth, () => Promise.allSettled(names.map(add)));
      const confirmed = names.filter((_, index) => reply[index].status === 'fulfilled');
      const stored = await store.selectFrom('facts').select('name').execute();
      expect(stored.map(({ name }) => name)).toEqual(expect.arrayContaining(confirmed));
    }
  },
);
