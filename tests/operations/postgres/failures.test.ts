import { expect, test } from 'vitest';
import { workIn } from '../../cli/rounds';
import { siblingOf } from '../../support/postgres/admin';
import { administer, createDatabase, EMPTY } from '../../support/postgres/databases';
import { PROFILE, SECRET } from '../../support/server/test-server';
import { failure, leaveAnAnswer } from '../sitting';

const QUESTIONS = 30;
const NAMES = ['salma', 'omar'];
const QUIZZES = ['a.gift', 'b.gift', 'c.gift'];
const SLOTS = Array.from({ length: QUESTIONS }, (_, index) => index + 1);
const QUIZ = SLOTS.map((slot) => `Question ${slot} {=right}`).join('\n\n');

test('one of two servers is killed in mid-quiz, and no answer is lost', async () => {
  const { run, serve } = workIn(Object.fromEntries(QUIZZES.map((name) => [`q/${name}`, QUIZ])));
  const settings = { DATABASE_URL: await createDatabase(EMPTY), SECRET, CONTENT_DIR: 'q' };
  const [doomed, survivor] = await Promise.all([serve(settings), serve(settings)]);

  const papers = [];
  for (const name of NAMES) {
    await run(`users add ${name}`, { ...settings, input: name });
    const { token } = await doomed.signIn(name, name, PROFILE);
    for (const quiz of QUIZZES) {
      papers.push({ token, id: (await survivor.call('attempts/start', { quiz }, token))._id });
    }
  }

  const acknowledged = new Map([doomed, survivor].map((site) => [site, 0]));
  /** As behind a balancer: servers take turns, and the app sends again what got no reply. */
  async function answer({ id, token }, slot) {
    const write = { slot, update: { written: `${id} ${slot}` }, revision: 0, writeId: `w${slot}` };
    async function send(site) {
      expect(await site.call(`attempts/update/${id}`, write, token)).toEqual({ slot, revision: 1 });
      acknowledged.set(site, acknowledged.get(site) + 1);
    }
    await send(slot % 2 ? doomed : survivor).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
      return send(survivor);
    });
    if (acknowledged.get(doomed) >= QUESTIONS) doomed.child.kill('SIGKILL');
  }
  await Promise.all(
    papers.map(async (paper) => {
      for (const slot of SLOTS) await answer(paper, slot);
    }),
  );

  await doomed.ended;
  expect(doomed.child.signalCode).toBe('SIGKILL');
  expect(acknowledged.get(doomed)).toBeLessThan((papers.length * QUESTIONS) / 2);
  for (const { id, token } of papers) {
    const { status, data } = await survivor.call(`attempts/finish/${id}`, {}, token);
    expect(status).toBe('finished');
    expect(data).toMatchObject(SLOTS.map((slot) => ({ written: `${id} ${slot}`, revision: 1 })));
  }
});

test('a server outlives the loss of its database, says it is not ready, and recovers', async () => {
  const url = new URL(await createDatabase());
  url.password ||= 'hush-hush';
  const name = url.pathname.slice(1);
  const { run, serve } = workIn();
  const site = await serve({ DATABASE_URL: url.href, SECRET });
  const answer = await leaveAnAnswer(site);

  await administer(`alter database ${name} allow_connections false`);
  await administer(
    `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`,
  );
  expect(await site.call('ready')).toMatchObject({ code: 'not_ready' });
  expect(await site.signIn('student', 'student')).toMatchObject({ code: 'internal_error' });
  expect(await site.call('health')).toEqual({ status: 'ok' });

  await administer(`alter database ${name} allow_connections true`);
  expect(await site.call('ready')).toEqual({ status: 'ok' });
  expect(await answer.isKeptBy(site)).toBe(true);

  const stopped = await site.stop();
  expect(stopped).toMatchObject({ code: 0, stdout: expect.stringContaining('not_ready') });
  const mistyped = await run('serve', { DATABASE_URL: siblingOf(url, 'rounds_typo'), SECRET });
  expect(mistyped).toMatchObject(failure('DATABASE_URL could not be opened'));
  expect(JSON.stringify([stopped, mistyped])).not.toContain(`:${url.password}@`);
});
