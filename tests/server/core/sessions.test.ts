import { decodeJwt, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { createTokens } from '../../../server/security/tokens';
import { setPrivilege } from '../../../server/store/users';
import { startCampus } from '../../support/server/campus';
import { refusal, stopClock } from '../../support/server/student';
import { PROFILE } from '../../support/server/test-server';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const ENDED = refusal(401, 'session_ended');

test('a newcomer gets a 404, sets up, and is known from then on', async () => {
  const { as, authenticate } = await startCampus();
  const newcomer = await authenticate('student');
  const lookUp = () => as().get(`moodle/auth?token=${newcomer.token}`);
  expect(await lookUp()).toMatchObject(refusal(404, 'profile_missing'));

  const name = { ...PROFILE.name, ar: ['سلمى', 'حسن', 'علي', 'منصور'] };
  const forged = { role: { privilege: 1000 }, _id: 'mine', telegram: '42' };
  const claims = decodeJwt((await newcomer.post('users', { name, ...forged })).body.token);
  expect(claims).toMatchObject({ name, role: { privilege: 0 } });
  expect(claims._id).not.toBe('mine');
  expect(claims).not.toHaveProperty('telegram');

  // As when the first reply was lost, and she mended her name before trying again.
  const mended = { name: { en: ['A', 'B', 'C', 'D'] } };
  await newcomer.post('users', mended);
  expect((await lookUp()).body).toMatchObject({ _id: claims._id, username: 'student', ...mended });
});

test.each([
  [{ en: ['A', 'B', 'C'] }, 'name.en'],
  [{ en: ['A', 'B', ' ', 'D'] }, 'name.en'],
  [{ ...PROFILE.name, ar: ['سلمى', '', '', ''] }, 'name.ar'],
])('setup refuses the name %j, naming the field', async (name, field) => {
  const newcomer = await (await startCampus()).authenticate('student');
  expect(await newcomer.post('users', { name })).toMatchObject({
    status: 400,
    body: { userMessage: expect.stringContaining(field) },
  });
});

test('a username works in any case, and an unknown one fails just like a wrong password', async () => {
  const { as } = await startCampus();
  const signIn = (username, password) => as().post('moodle/auth', { username, password });
  expect((await signIn(' STUDENT ', 'student')).status).toBe(200);
  const wrong = await signIn('student', 'STUDENT');
  expect(wrong).toMatchObject(refusal(401, 'invalid_credentials'));
  for (const name of ['nobody', 'student\0x', '\ud800', "' or 1=1 --"]) {
    expect((await signIn(name, 'student')).body, name).toEqual(wrong.body);
  }
});

test('ten wrong passwords pause that account, however it is spelt, and no other', async () => {
  const wait = stopClock();
  const { as } = await startCampus({ users: ['student', 'other'] });
  const statusOf = async (username, password) =>
    (await as().post('moodle/auth', { username, password })).status;
  const burst = await Promise.all(Array.from({ length: 15 }, () => statusOf('student', 'wrong')));
  expect(burst.filter((status) => status === 401)).toHaveLength(10);
  for (const name of ['student', 'Student', 'ｓtudent'])
    expect(await statusOf(name, 'student')).toBe(429);
  for (let time = 0; time < 12; time++) expect(await statusOf('other', 'other')).toBe(200);
  wait(10 * MINUTE);
  expect(await statusOf('student', 'student')).toBe(200);
});

test('a platform token lasts half an hour, and a session 30 days from its last sync', async () => {
  const wait = stopClock();
  const { as, authenticate, signIn } = await startCampus();
  const [newcomer, student] = [await authenticate('student'), await signIn('student')];
  wait(31 * MINUTE);
  expect(await as().get(`moodle/auth?token=${newcomer.token}`)).toMatchObject(ENDED);

  wait(29 * DAY);
  const synced = as((await student.post('users/sync')).body.token);
  wait(29 * DAY);
  expect(await student.get('categories')).toMatchObject(ENDED);
  expect((await synced.get('categories')).status).toBe(200);
  wait(2 * DAY);
  expect(await synced.post('users/sync')).toMatchObject(ENDED);
});

test("revoking ends every token of that session, and not another device's", async () => {
  const { as, signIn } = await startCampus();
  const [phone, laptop] = [await signIn('student'), await signIn('student')];
  const synced = as((await phone.post('users/sync')).body.token);
  expect((await synced.post('users/revoke')).status).toBe(204);
  expect(await phone.post('users/sync')).toMatchObject(ENDED);
  expect(await synced.get('categories')).toMatchObject(ENDED);
  expect((await laptop.get('categories')).status).toBe(200);
});

test('a token that is altered, unsigned or signed elsewhere opens nothing', async () => {
  const { as, signIn } = await startCampus();
  const { token } = await signIn('student');
  const [header, , signature] = token.split('.');
  const claims = { ...decodeJwt(token), role: { privilege: 1000 } };
  const forgeries = [
    [header, Buffer.from(JSON.stringify(claims)).toString('base64url'), signature].join('.'),
    new UnsecuredJWT(claims).encode(),
    await createTokens('another secret').sign(
      { kind: 'session', subject: claims.sub },
      Date.now() + DAY,
    ),
    'nonsense',
  ];
  for (const forgery of forgeries) expect(await as(forgery).get('categories')).toMatchObject(ENDED);
  expect(await as().get(`moodle/auth?token=${token}`)).toMatchObject(ENDED);
});

test("announcements follow the user's privilege now, and a sync brings it to the token", async () => {
  const { signIn, store } = await startCampus();
  const student = await signIn('student');
  await setPrivilege(store, 'student', 999);
  expect(await student.get('announcements')).toMatchObject({
    status: 403,
    body: { userMessage: 'Only system administrators can access this.' },
  });
  await setPrivilege(store, 'student', 1000);
  expect((await student.get('announcements')).status).toBe(204);
  expect(decodeJwt((await student.post('users/sync')).body.token).role).toEqual({
    privilege: 1000,
  });
});
