import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_WRITTEN_LENGTH } from '#contract/constants';
import { SIGN_IN_RATE, STUDENT_RATE } from '../../../server/http/rate-limit';
import { startCampus } from '../../support/server/campus';
import { refusal, sit, stopTime } from '../../support/server/student';

const files = { 'q.gift': Array.from({ length: 200 }, (_, n) => `Essay ${n} {}`).join('\n\n') };

async function repeat(times, call) {
  const statuses = new Set();
  for (let time = 0; time < times; time++) statuses.add((await call(time)).status);
  return [...statuses];
}

test('a student drains 200 answers at once, and only a flood is refused, for them alone', async () => {
  const wait = stopTime();
  const { signIn } = await startCampus({ files, users: ['student', 'other'] });
  const [student, other] = [await signIn('student'), await signIn('other')];
  const { answer } = await sit(student, 'q.gift');
  expect(await repeat(200, (index) => answer(index + 1, 'Words'))).toEqual([200]);

  // Setup and the start were requests too.
  expect(await repeat(STUDENT_RATE.burst - 202, () => student.get('categories'))).toEqual([200]);
  const refused = await answer(1, 'More words');
  expect(refused).toMatchObject(refusal(429, 'too_many_requests'));
  expect(refused.response.headers['retry-after']).toBe('1');
  expect((await other.get('categories')).status).toBe(200);
  wait(1000);
  expect((await answer(1, 'More words')).status).toBe(200);
});

test('a clock that is set back shuts nobody out', async () => {
  const wait = stopTime();
  const student = await (await startCampus({ files })).signIn('student');
  const browse = () => repeat(3 * STUDENT_RATE.perSecond, () => student.get('categories'));
  expect(await browse()).toEqual([200]);
  wait(-3_600_000);
  expect(await browse()).toEqual([200]);
});

test('a hall behind one address gets its tries, and past them no password is checked', async () => {
  const wait = stopTime();
  const { app, as, store } = await startCampus();
  const payload = { username: 'student', password: 'student' };
  const signIn = () => as().post('moodle/auth', payload);
  expect(await repeat(SIGN_IN_RATE.burst - 1, () => as().post('moodle/auth', {}))).toEqual([400]);
  expect((await signIn()).status).toBe(200);

  expect(await as().post('moodle/auth', { username: 'x', password: 'x' })).toMatchObject(
    refusal(429, 'too_many_requests'),
  );
  const wrongPasswords = store.selectFrom('counters').where('name', 'like', 'sign-in:%');
  expect(await wrongPasswords.select('count').execute()).toEqual([{ count: 0 }]);
  const elsewhere = { method: 'POST', url: '/api/moodle/auth', remoteAddress: '192.0.2.7' };
  expect((await app.inject({ ...elsewhere, payload })).statusCode).toBe(200);
  wait(1000);
  expect((await signIn()).status).toBe(200);
});

test.each(['moodle/sign-on', 'users/password/reset'])(
  '%s is limited as a sign-in is',
  async (path) => {
    stopTime();
    const { as } = await startCampus();
    expect((await as().post(path, { username: 'x'.repeat(20_000) })).status).toBe(413);
    expect(await repeat(SIGN_IN_RATE.burst - 1, () => as().post(path, {}))).toEqual([400]);
    expect(await as().post(path, {})).toMatchObject(refusal(429, 'too_many_requests'));
  },
);

test('the longest answers can be saved and submitted, and a longer one is refused', async () => {
  const { signIn } = await startCampus({ files });
  const { answer, finish, reload } = await sit(await signIn('student'), 'q.gift');
  const longest = 'ع'.repeat(MAX_WRITTEN_LENGTH);
  expect((await answer(1, longest)).status).toBe(200);
  expect(await answer(1, `${longest}!`)).toMatchObject(refusal(400, 'invalid_request'));
  expect((await reload()).data[0].written).toBe(longest);
  expect((await finish(Array(12).fill(longest))).status).toBe('finished');
});

test("a stranger's body is kept small, and a submit's has its limit too", async () => {
  const { as, signIn } = await startCampus({ files });
  const tooLarge = refusal(413, 'request_too_large');
  const padded = (bytes) => ({ username: 'student', password: 'student', pad: 'x'.repeat(bytes) });
  expect(await as().post('moodle/auth', padded(2 ** 14))).toMatchObject(tooLarge);
  const student = await signIn('student');
  expect(await student.post('attempts/finish/1', padded(2 ** 23))).toMatchObject(tooLarge);
});

const HEAD = 'POST /api/moodle/auth HTTP/1.1\r\nHost: rounds\r\nContent-Type: application/json\r\n';

test.each([
  ['headers that never end', HEAD, 408],
  ['a body that never ends', `${HEAD}Content-Length: 100\r\n\r\n{"user`, 408],
  ['a huge body, before it is sent', `${HEAD}Content-Length: 900000000\r\n\r\n`, 413],
])('the server hangs up on %s', async (_, start, status) => {
  const { app } = await startCampus({ parts: () => (status === 408 ? { arrivalMs: 100 } : {}) });
  await app.listen({ port: 0, host: '127.0.0.1' });
  const socket = connect(app.server.address().port, '127.0.0.1').setEncoding('utf8');
  onTestFinished(() => void socket.destroy());
  let reply = '';
  socket.on('data', (text) => (reply += text)).write(start);
  await once(socket, 'close');
  expect(reply).toContain(`HTTP/1.1 ${status}`);
});
