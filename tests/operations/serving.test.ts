import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { parseSettings } from '../../server/startup/settings';
import { workIn } from '../cli/rounds';
import { startCampus } from '../support/server/campus';

vi.setConfig({ testTimeout: 120_000 });

const SECRET = 'a secret of at least thirty-two characters';
const entriesIn = (stdout) => (stdout.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));

test('both probes answer during maintenance, and only readiness needs the database', async () => {
  const site = { sampleAccounts: [], maintenance: true, forgotPasswordUrl: null };
  const { as, store } = await startCampus({ parts: () => ({ site }) });
  const ok = { status: 200, body: { status: 'ok' } };
  expect(await as().get('health')).toMatchObject(ok);
  expect(await as().get('ready')).toMatchObject(ok);

  await store.schema.dropTable('facts').execute();
  expect(await as().get('health')).toMatchObject(ok);
  expect(await as().get('ready')).toMatchObject({ status: 503, body: { code: 'not_ready' } });
});

test('MAINTENANCE shuts the API', async () => {
  const { call } = await workIn().serveSample({ MAINTENANCE: 'true' });
  expect(await call('categories')).toMatchObject({ code: 'maintenance' });
});

test('the log has a line for each request, with its route and none of its secrets', async () => {
  const site = await workIn().serveSample({ LOG_LEVEL: 'INFO' });
  const { token } = await site.signIn('student', 'student');
  await site.call('telegram?password=hush-hush', null, token);
  await site.call('attempts/hush-hush', null, token);
  await site.call('hush-hush?token=hush-hush');
  await fetch(`${site.address}/assets/hush-hush?hush-hush`);
  await fetch(`${site.address}/api/attempts/%hush-hush`);

  const { stdout, stderr } = await site.stop();
  const requests = entriesIn(stdout).filter(({ msg }) => msg === 'request');
  expect(requests.slice(0, 6)).toMatchObject([
    { level: 'info', method: 'POST', route: '/api/moodle/auth', ms: expect.any(Number) },
    { method: 'GET', route: '/api/moodle/auth', status: 200 },
    { route: '/api/telegram', status: 400 },
    { route: '/api/attempts/:id', status: 401 },
    { route: '/api/*', status: 404 },
    { status: 404 },
  ]);
  expect(stdout + stderr).not.toMatch(/hush|eyJ/);
});

test('a save under way when the server is told to stop is finished and kept', async () => {
  const { serve, serveSample } = workIn();
  const first = await serveSample({ LOG_LEVEL: 'info' });
  const { token } = await first.signIn('student', 'student');
  const { _id, data } = await first.call('attempts/start', { quiz: 'upper-limb' }, token);
  const { slot, question } = data.find((entry) => entry.question.type === 'multichoice');
  const chosen = question.choices[0]._id;

  const headers = {
    'content-type': 'application/json',
    'x-aun-token': token,
    expect: '100-continue',
  };
  const save = request(`${first.address}/api/attempts/update/${_id}`, {
    method: 'POST',
    headers,
    agent: false,
  });
  await once(save, 'continue');
  const isStopping = new Promise((resolve) =>
    first.child.stdout.on('data', (text) => text.includes('stopping') && resolve()),
  );
  first.child.kill('SIGTERM');
  await isStopping;
  first.child.kill('SIGTERM');
  const [response] = await once(save.end(JSON.stringify({ slot, update: { chosen } })), 'response');
  expect(await json(response)).toEqual({ slot, revision: 1 });

  const { code, stdout } = await first.ended;
  expect([code, entriesIn(stdout).at(-1).msg]).toEqual([0, 'stopped']);
  const second = await serve();
  expect((await second.call(`attempts/${_id}`, null, token)).data[slot - 1].chosen).toBe(chosen);
  await second.stop();

  const changed = await (await serve({ SECRET })).stop();
  expect(entriesIn(changed.stdout)).toMatchObject([
    { level: 'warn', msg: expect.stringContaining('SECRET has changed') },
  ]);
});

test.each([
  'postgres://rounds:p%40ss%2Fword@db.example:5432/rounds?sslmode=verify-full',
  'postgresql:///rounds?host=/var/run/postgresql',
  'postgres://rounds@/rounds?host=/var/run/postgresql',
])('DATABASE_URL may be %s, and then needs SECRET', (DATABASE_URL) => {
  expect(parseSettings({ DATABASE_URL, SECRET })).toMatchObject({ DATABASE_URL });
  expect(() => parseSettings({ DATABASE_URL })).toThrow('SECRET must be set with DATABASE_URL');
});

test.each([
  'mysql://rounds:hush@db.example/rounds',
  'postgres://rounds:hush/hush@db.example/rounds',
  'postgres://rounds:123/hush@db.example/rounds',
  'postgres://rounds:123#hush@db.example/rounds',
  'host=db.example password=hush',
])('DATABASE_URL %s is refused without its password', (DATABASE_URL) => {
  expect(() => parseSettings({ DATABASE_URL, SECRET })).toThrow(/^DATABASE_URL must(?!.*hush)/);
});
