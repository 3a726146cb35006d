import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { spend } from '../../../server/store/counters';
import { createLocks } from '../../../server/store/locks';
import { startCampus, writeFolder } from '../../support/server/campus';
import { refusal, sit } from '../../support/server/student';

/** A store on a disk whose flushes end when the test says so. */
async function openOnSlowDisk() {
  // SQLite's own flushing is under test, even while the suite runs on PostgreSQL.
  const { openStore } = await vi.importActual('../../../server/store/store');
  const store = await openStore(join(writeFolder(), 'store.sqlite'));
  // The first query flushes the migrations.
  await store.selectFrom('facts').selectAll().execute();
  const flushes = [];
  const disk = vi.spyOn(fs, 'fdatasync').mockImplementation((_, done) => flushes.push(done));
  syncBuiltinESMExports();
  onTestFinished(async () => {
    disk.mockRestore();
    syncBuiltinESMExports();
    await store.destroy();
  });
  return { store, flushes, write: (db = store) => spend(db, 'n', { limit: 99, windowMs: 1e9 }) };
}

test('a write is done only after a flush that began after it, which others share', async () => {
  const { store, flushes, write } = await openOnSlowDisk();
  const done = [];
  void write().then(() => done.push('first'));
  await tick();
  void write().then(() => done.push('second'));
  void store
    .transaction()
    .execute(write)
    .then(() => done.push('third'));
  await tick();
  expect([flushes.length, done]).toEqual([1, []]);

  flushes[0]();
  await tick();
  expect([flushes.length, done]).toEqual([2, ['first']]);
  flushes[1]();
  await tick();
  expect([flushes.length, done.sort()]).toEqual([2, ['first', 'second', 'third']]);
});

test('a lease waits for no flush, and a disk that has failed confirms nothing more', async () => {
  const { store, flushes, write } = await openOnSlowDisk();
  await createLocks(store).hold('x', () => store.selectFrom('counters').selectAll().execute());
  expect(flushes).toEqual([]);

  const failing = write();
  await tick();
  flushes[0](new Error('The disk failed.'));
  await expect(failing).rejects.toThrow('The disk failed.');
  await expect(write()).rejects.toThrow('The disk failed.');
});

test('a save that was cut off after reaching the platform is not mistaken for the one before', async () => {
  const { signIn, store } = await startCampus({ files: { 'q.gift': 'Bone? {=Ulna}' } });
  const { answer } = await sit(await signIn('student'), 'q.gift');
  await answer(1, 'Radius', { revision: 0, writeId: 'phone-1' });
  const noted = await store.selectFrom('answer_revisions').selectAll().executeTakeFirst();
  await answer(1, 'Ulna', { revision: 1, writeId: 'phone-2' });
  await store.updateTable('answer_revisions').set(noted).execute();

  const reply = await answer(1, 'Radius', { revision: 0, writeId: 'laptop-1' });
  expect(reply).toMatchObject(refusal(409, 'stale_answer'));
  expect(reply.body.params.conflicts).toMatchObject([{ answer: { written: 'Ulna' } }]);
});
