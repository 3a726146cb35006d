import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { refusal } from '../../support/server/student';
import { expectOk, PROFILE } from '../../support/server/test-server';
import { reminderChange } from '../../support/telegram/reminders';
import { redeem, startTelegramSite } from '../../support/telegram/telegram-site';

const ENDED = refusal(401, 'session_ended');
const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';

async function start() {
  const site = await startTelegramSite();
  const salma = await site.join('salma');
  const signIn = (password) => site.as().post('moodle/auth', { username: 'salma', password });
  async function openAnother(password = 'salma') {
    const { token } = expectOk(await signIn(password));
    const reply = await site.app.inject({
      url: `/api/moodle/auth?token=${token}`,
      headers: { 'user-agent': ANDROID },
    });
    return site.as(reply.json().token);
  }
  return { ...site, salma, signIn, openAnother };
}

test('a student edits her details, drops her picture, and unlinks Telegram', async () => {
  const { salma, join } = await start();
  const claimsAfter = async (path, body?) =>
    decodeJwt(expectOk(await salma.post(path, body)).token);
  const { _id: telegram, images } = salma.link;
  const name = { en: ['Salma', 'Hassan', 'Aly', 'Mansour'] };
  const forged = { telegram: '42', role: { privilege: 1000 } };
  await claimsAfter('users/profile', { name, country: 'sd', ...forged });
  expect(await claimsAfter('users/sync')).toMatchObject({
    name,
    country: 'sd',
    telegram,
    image: images[0],
    role: { privilege: 0 },
  });
  expect(await claimsAfter('users/profile', PROFILE)).not.toHaveProperty('country');

  expect(await claimsAfter('users/image', { image: null })).not.toHaveProperty('image');
  expect(expectOk(await salma.get('users/images'))).toEqual(images);
  const others = (await join('omar')).link.images[0];
  expect((await salma.post('users/image', { image: others })).status).toBe(404);

  const wanted = reminderChange({ deadlines: true });
  expectOk(await salma.post('reminders', wanted));
  expect(await claimsAfter('users/unlink-telegram')).not.toHaveProperty('telegram');
  expect(expectOk(await salma.get('users/images'))).toEqual([]);
  expect(expectOk(await salma.get('reminders'))).toMatchObject({ deadlines: false });
  expect((await salma.post('reminders', wanted)).body.code).toBe('telegram_not_linked');
});

test('she sees her devices and ends one, which nobody else can', async () => {
  const { salma, openAnother, join } = await start();
  const phone = await openAnother();
  const devices = expectOk(await salma.get('users/devices'));
  expect(devices).toMatchObject([
    { isCurrent: true },
    { isCurrent: false, name: 'Chrome, Android' },
  ]);

  await (await join('omar')).post(`users/devices/end/${devices[1]._id}`);
  expectOk(await phone.post('users/sync'));
  await salma.post(`users/devices/end/${devices[1]._id}`);
  expect(await phone.post('users/sync')).toMatchObject(ENDED);
  expect(expectOk(await salma.get('users/devices'))).toHaveLength(1);
});

test('a change of password needs the current one, and ends every other session', async () => {
  const { salma, signIn, openAnother } = await start();
  const phone = await openAnother();
  const change = (current, password) => salma.post('users/password', { current, password });
  expect(await change('guess', 'long enough')).toMatchObject(refusal(403, 'password_wrong'));
  expect(await change('salma', 'short')).toMatchObject(refusal(400, 'password_too_short'));
  expectOk(await phone.post('users/sync'));

  expect((await change('salma', 'long enough')).status).toBe(204);
  expect(await phone.post('users/sync')).toMatchObject(ENDED);
  expectOk(await salma.post('users/sync'));
  expect((await signIn('salma')).status).toBe(401);
  expectOk(await signIn('long enough'));
});

test("the bot's code resets the linked account's password once, and tells nothing of others", async () => {
  const { salma, signIn, as, join } = await start();
  const omar = await join('omar');
  async function askCode(phone, text = '/reset') {
    const { text: answer, entities } = await phone.ask(text);
    return answer.slice(entities[0].offset).slice(0, entities[0].length);
  }
  const reset = (username, code, password = 'long enough') =>
    as().post('users/password/reset', { username, code, password });

  const refused = await reset('salma', 'wrong');
  expect(refused).toMatchObject(refusal(403, 'reset_code_invalid'));
  expect((await reset('nobody', await askCode(omar.phone))).body).toEqual(refused.body);
  expect((await reset('salma', await askCode(omar.phone))).body).toEqual(refused.body);
  expect((await reset('omar', await omar.phone.getCode())).body).toEqual(refused.body);
  expect((await redeem(omar, await askCode(omar.phone))).body.code).toBe('telegram_code_invalid');

  const code = await askCode(salma.phone, '/start reset-ar');
  expect(salma.phone.received.at(-1).text).toContain('كلمة مرور جديدة');
  expect((await reset('salma', code, 'short')).body.code).toBe('password_too_short');
  expect((await reset(' Salma ', code)).status).toBe(204);
  expect(await salma.post('users/sync')).toMatchObject(ENDED);
  expectOk(await signIn('long enough'));

  expect((await reset('salma', code)).body).toEqual(refused.body);
  await reset('salma', 'wrong');
  expect((await reset('salma', await askCode(salma.phone))).status).toBe(429);
});
