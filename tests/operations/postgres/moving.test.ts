import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeTables } from '../../../server/store/transfer';
import { openPostgres } from '../../../server/store/postgres';
import { loadIntoPostgres, backUpPostgres } from '../../../server/store/backups';
import { openStore } from '../../../server/store/store';
import { workIn } from '../../cli/rounds';
import { query } from '../../support/postgres/admin';
import { administer, createDatabase, EMPTY } from '../../support/postgres/databases';
import { writeFolder } from '../../support/server/campus';
import { SECRET } from '../../support/server/test-server';
import { failure, leaveAnAnswer } from '../sitting';

const ROWS = 40;
const accept = async () => undefined;

test('an install moves to PostgreSQL, is backed up there and restored to either database', async () => {
  const { cwd, run, serve } = workIn();
  const before = await serve();
  const answer = await leaveAnAnswer(before);
  const ownSecret = readFileSync(join(cwd, 'data/secret'), 'utf8');
  const moved = { DATABASE_URL: await createDatabase(EMPTY), SECRET: ownSecret };

  expect(await run('move-to-postgres', moved)).toMatchObject(failure('a server is using'));
  await before.stop();
  expect(await run('move-to-postgres', { ...moved, SECRET })).toMatchObject(failure('data/secret'));
  expect(await run('move-to-postgres', moved)).toMatchObject({ code: 0, stderr: '' });
  expect(await run('move-to-postgres', moved)).toMatchObject(failure('is not empty'));
  expect(await answer.isKeptBy(await serve(moved))).toBe(true);

  expect(await run('backup copy', moved)).toMatchObject({ code: 0, stderr: '' });
  for (const place of [
    { ...moved, DATABASE_URL: await createDatabase(EMPTY) },
    { DATA_DIR: 'new' },
  ]) {
    expect(await run('restore copy', place)).toMatchObject({ code: 0, stderr: '' });
    expect(await answer.isKeptBy(await serve(place))).toBe(true);
  }
});

async function openFile(file) {
  const store = await openStore(file);
  onTestFinished(() => store.destroy());
  return store;
}

/** Row `n` has the same value in every column of a type, so all its references hold. */
async function fillEveryTable(store) {
  const valueOf = (type, n) =>
    ({ smallint: n, integer: n, bigint: 2 ** 45 + n, 'double precision': n / 7 })[
      type.toLowerCase()
    ] ?? `${n % 2 ? 'a' : 'B'} 'قلب' \\ ${n}`;
  const tables = await store.introspection.getTables();
  for (const { name } of await describeTables(store)) {
    const { columns } = tables.find((table) => table.name === name);
    const rowOf = (n) => Object.fromEntries(columns.map((c) => [c.name, valueOf(c.dataType, n)]));
    const rows = Array.from({ length: ROWS }, (_, n) => rowOf(n));
    await store.insertInto(name).values(rows).execute();
  }
  return tables.map(({ name }) => name);
}

test('every row of every table comes back the same from PostgreSQL', async () => {
  const [there, back] = ['there', 'back'].map((name) => join(writeFolder(), name));
  const original = await openFile(there);
  const names = await fillEveryTable(original);
  const url = await createDatabase(EMPTY);
  expect(await loadIntoPostgres(there, url, accept)).toBe(names.length * ROWS);
  await backUpPostgres(url, back);

  const copy = await openFile(back);
  for (const name of names) {
    const read = async (store) => new Set(await store.selectFrom(name).selectAll().execute());
    expect(await read(copy), name).toEqual(await read(original));
  }
});

test("another program's database is left as it is", async () => {
  const file = join(writeFolder(), 'rounds.sqlite');
  await openFile(file);
  const url = await createDatabase(EMPTY);
  await query(url, 'create table grades as select 1 as mark');
  await expect(loadIntoPostgres(file, url, accept)).rejects.toThrow('its table grades has rows');
  await expect(backUpPostgres(url, `${file}.copy`)).rejects.toThrow('holds no data of Rounds');
  expect(await query(url, "select tablename from pg_tables where schemaname = 'public'")).toEqual([
    { tablename: 'grades' },
  ]);
});

test('a database whose restore was cut short is not served, and can be restored again', async () => {
  const file = join(writeFolder(), 'rounds.sqlite');
  await openFile(file);
  const url = await createDatabase(EMPTY);
  const name = new URL(url).pathname.slice(1);
  async function cutOff() {
    await administer(`alter database ${name} allow_connections false`);
    await administer(
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`,
    );
  }
  await expect(loadIntoPostgres(file, url, cutOff)).rejects.toThrow();
  await administer(`alter database ${name} allow_connections true`);

  await expect(openPostgres(url)).rejects.toThrow('did not finish');
  await loadIntoPostgres(file, url, accept);
  await (await openPostgres(url)).destroy();
});
