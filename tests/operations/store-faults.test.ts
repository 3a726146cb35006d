// A real server, with a real lock, a really deleted folder and a file that really cannot grow.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workIn } from '../cli/rounds';
import { failure, leaveAnAnswer } from './sitting';

vi.setConfig({ testTimeout: 180_000 });

const OK = { status: 'ok' };
const NOT_READY = { code: 'not_ready' };

async function startSitting() {
  const { cwd, run, serveSample } = workIn();
  const site = await serveSample();
  const { token } = await site.signIn('student', 'student');
  const call = (path, body?) => site.call(path, body, token);
  const { _id, data } = await call('attempts/start', { quiz: 'upper-limb' });
  const { slot, question } = data.find((entry) => entry.question.type === 'shortanswer');
  const file = join(cwd, 'data/rounds.sqlite');
  const other = new Sqlite(file);
  onTestFinished(() => other.close());
  return {
    ...{ cwd, run, site, call, file, other, question },
    save: (written) => call(`attempts/update/${_id}`, { slot, update: { written } }),
    onDisk: () => JSON.parse(other.prepare('select answer from campus_answers').all()[0].answer),
  };
}

test('while another process holds the lock, reads go on and no save is confirmed', async () => {
  const { call, save, other, onDisk } = await startSitting();
  await save('before');
  other.exec('begin immediate');
  const [sync, waiting] = [call('users/sync', {}), save('during')];
  let isAnswered = false;
  void waiting.finally(() => (isAnswered = true));

  expect(await call('ready')).toMatchObject(NOT_READY);
  expect(await call('health')).toEqual(OK);
  expect(await call('categories')).toContainEqual(expect.objectContaining({ grade: 1 }));
  expect(isAnswered).toBe(false);

  other.exec('commit');
  expect(await sync).toHaveProperty('token');
  expect(await waiting).toMatchObject({ revision: 2 });
  expect(onDisk()).toEqual({ written: 'during' });
  expect(await call('ready')).toEqual(OK);
});

test('a write that gives up on the lock is refused, and the saves after it reach the disk', async () => {
  const { call, save, other, onDisk } = await startSitting();
  other.exec('begin immediate');
  expect(await call('users/sync', {})).toMatchObject(NOT_READY);
  other.exec('commit');
  expect(await save('after')).toMatchObject({ revision: 1 });
  expect(onDisk()).toEqual({ written: 'after' });
});

test('a command that writes meanwhile fails no practice review, and leaves no lock', async () => {
  const { run, site, call, other, question } = await startSitting();
  let outcome;
  void run('users promote student').then((ended) => (outcome = ended));
  let sent = 0;
  const review = () => {
    const fields = { question: question._id, isRight: true, at: Date.now(), timeZone: 'UTC' };
    return call('study/reviews', { reviews: [{ id: `review-${sent++}`, ...fields }] });
  };
  while (!outcome && sent < 1000) expect(await review()).toEqual({ received: 1 });
  await expect.poll(() => outcome, { timeout: 60_000 }).toMatchObject({ code: 0, stderr: '' });

  expect(await review()).toEqual({ received: 1 });
  expect(other.prepare('select id from study_reviews').all()).toHaveLength(sent);
  expect((await site.signIn('student', 'student')).role).toEqual({ privilege: 1000 });
});

test('nothing is confirmed once the data folder is gone, or another has taken its place', async () => {
  const { cwd, call, save, site } = await startSitting();
  const [data, copy] = [join(cwd, 'data'), join(cwd, 'copy')];
  cpSync(data, copy, { recursive: true });
  rmSync(data, { recursive: true });
  expect([await save('lost'), await call('ready')]).toMatchObject([NOT_READY, NOT_READY]);
  cpSync(copy, data, { recursive: true });
  expect([await save('lost'), await call('ready')]).toMatchObject([NOT_READY, NOT_READY]);
  expect((await site.stop()).stdout).toContain('was deleted or replaced');
});

// `prlimit` is Linux's.
test.runIf(spawnSync('prlimit').status === 0)(
  'with no room to write, saves are refused until there is room again',
  async () => {
    const { site, call, save, file, onDisk } = await startSitting();
    const limit = (bytes) => spawnSync('prlimit', ['--pid', site.child.pid, `--fsize=${bytes}:`]);
    await save('before');
    limit(statSync(`${file}-wal`).size);
    expect([await save('lost'), await call('ready')]).toMatchObject([NOT_READY, NOT_READY]);
    expect(onDisk()).toEqual({ written: 'before' });

    limit('unlimited');
    expect([await save('after'), await call('ready')]).toMatchObject([{ revision: 2 }, OK]);
    expect(onDisk()).toEqual({ written: 'after' });
  },
);

test('a folder whose restore was cut short is not served, and can be restored again', async () => {
  const { cwd, run, serve, serveSample } = workIn({
    'new/rounds.sqlite.unfinished': 'SQLite format 3',
  });
  const answer = await leaveAnAnswer(await serveSample());
  await run('backup copy');
  writeFileSync(join(cwd, 'new/rounds.sqlite.unfinished-journal'), 'cut short');

  const settings = { DATA_DIR: 'new' };
  expect(await run('serve', settings)).toMatchObject(failure('Run rounds restore again'));
  expect(await run('restore copy', settings)).toMatchObject({ code: 0, stderr: '' });
  expect(await answer.isKeptBy(await serve(settings))).toBe(true);
});
