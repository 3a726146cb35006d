import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { createClient } from '../../../server/platforms/moodle/site/client';
import { createFiles } from '../../../server/platforms/moodle/site/files';
import { beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { startStandIn } from '../../support/moodle/stand-in';
import { expectOk } from '../../support/server/test-server';

const CREDENTIALS = { username: 'student', password: 'student' };
const PICTURE = '/33/mod_page/content/1/coat.png';

test.each(['categories', `files?ref=${PICTURE}`])(
  'an expired token ends the session at %s, and signing in mends it',
  async (path) => {
    const { student, moodle, signIn } = await startMoodle();
    moodle.users.student.hasExpiredToken = true;
    expect(await student.get(path)).toMatchObject({ status: 401, body: { code: 'session_ended' } });
    expect((await (await signIn('student')).get(path)).status).toBe(200);
  },
);

test('a mobile service that is off is named, and ends no session', async () => {
  const { student, moodle, as } = await startMoodle();
  moodle.isServiceOn = false;
  for (const reply of [
    await student.get('categories'),
    await as().post('moodle/auth', CREDENTIALS),
  ]) {
    expect(reply).toMatchObject({ status: 502, body: { code: 'platform_service_off' } });
  }
});

test.each([
  ['forcepasswordchangenotice', 'password_change_required'],
  ['sitepolicynotagreed', 'policy_not_accepted'],
])('%s is not mistaken for an empty site', async (blockedBy, code) => {
  const { student, moodle, as } = await startMoodle();
  moodle.users.student.blockedBy = blockedBy;
  for (const reply of [
    await as().post('moodle/auth', CREDENTIALS),
    await student.get('categories'),
    await student.get('sections?course=2'),
    await student.post('attempts/start', { quiz: '1' }),
  ]) {
    expect(reply.body).toMatchObject({ code, params: { link: `${moodle.url}/login/index.php` } });
  }
  moodle.users.student.blockedBy = undefined;
  expect(expectOk(await student.get('categories'))).toHaveLength(2);
});

test('maintenance is noticed, is asked about seldom, and ends by itself', async () => {
  const wait = stopClock();
  const { student, moodle, as } = await startMoodle();
  const isClosed = async () => expectOk(await as().get('config')).maintenance;
  const paper = await beginAttempt(student);
  expect(await isClosed()).toBe(false);

  moodle.isInMaintenance = true;
  expect(await paper.save('mitral', 'False')).toMatchObject({
    status: 503,
    body: { code: 'maintenance' },
  });
  moodle.calls.length = 0;
  expect([await isClosed(), moodle.calls.length]).toEqual([true, 0]);
  wait(11);
  expect(await Promise.all([isClosed(), isClosed()])).toEqual([true, true]);
  expect(moodle.calls).toHaveLength(1);

  moodle.isInMaintenance = false;
  wait(11);
  expect(await isClosed()).toBe(false);
  expectOk(await paper.save('mitral', 'False'));
});

test('a site that is closed from the command line is in maintenance too', async () => {
  const { student, moodle, as } = await startMoodle();
  moodle.intercept = ({ response }) =>
    response.writeHead(503, 'Moodle under maintenance').end('<p>Soon</p>');
  expect(expectOk(await as().get('config')).maintenance).toBe(true);
  expect((await student.get('categories')).body.code).toBe('maintenance');
});

test.each([
  ['an HTML error page', 'platform_error', (r) => r.writeHead(500).end('<h1>Error</h1>')],
  ["a proxy's 401", 'platform_error', (r) => r.writeHead(401).end('<h1>Log in</h1>')],
  ['JSON of another shape', 'platform_error', (r) => r.end('{"hello":1}')],
  ['an unknown refusal', 'platform_error', (r) => r.end('{"errorcode":"dbconnectionfailed"}')],
  ['web services being off', 'platform_service_off', (r) => r.writeHead(403).end()],
  ['a dropped connection', 'platform_unreachable', (r) => r.destroy()],
])('%s becomes %s', async (_what, code, reply) => {
  const { student, moodle, as } = await startMoodle();
  moodle.intercept = ({ response }) => reply(response);
  expect(await student.get('categories')).toMatchObject({ status: 502, body: { code } });
  expect((await as().post('moodle/auth', CREDENTIALS)).body.code).toBe(code);
  expect(expectOk(await as().get('config')).maintenance).toBe(false);
  moodle.intercept = null;
  expectOk(await student.get('categories'));
});

test('the app still gets its settings from a Moodle that hangs', async () => {
  const { moodle, as } = await startMoodle();
  moodle.intercept = () => true;
  expect(expectOk(await as().get('config')).maintenance).toBe(false);
});

test.each([
  ['before answering', () => true],
  ['half way through', ({ response }) => response.write('[{"id":') || true],
])('a Moodle that hangs %s times out, with no secret in the error', async (_when, intercept) => {
  const moodle = await startStandIn({ intercept });
  const client = createClient({ url: moodle.url, timeoutMs: 50 });
  const download = createFiles(client).openFile({ credential: 'hush' }, PICTURE);
  const failures = await Promise.all([
    client.requestToken('student', 'hush').catch((error) => error),
    download.then(({ body }) => body.toArray()).catch((error) => error),
  ]);
  expect(failures.map(({ code }) => code)).toEqual(['platform_timeout', 'platform_timeout']);
  expect(inspect(failures, { depth: 9 })).not.toContain('hush');
});

test('a picture that is far too large is refused before it is read', async () => {
  const { student, moodle } = await startMoodle();
  const headers = { 'content-type': 'image/png', 'content-length': 30_000_000 };
  moodle.intercept = ({ response }) => response.writeHead(200, headers).write('x') || true;
  expect((await student.get(`files?ref=${PICTURE}`)).body.code).toBe('platform_error');
});
