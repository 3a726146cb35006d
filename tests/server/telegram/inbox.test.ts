import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seedSampleAccounts } from '../../../server/startup/sample-accounts';
import { createInboxMessenger } from '../../../server/messengers/inbox/inbox';
import { startCampus, writeFolder } from '../../support/server/campus';
import { expectOk, PROFILE, SECRET } from '../../support/server/test-server';
import {
  FILES,
  LECTURE,
  redeem,
  sendPath,
  startTelegramSite,
} from '../../support/telegram/telegram-site';

async function startSample(database?) {
  const site = await startCampus({
    files: FILES,
    users: ['student', 'newcomer', 'admin'],
    parts: ({ store }) => ({ messenger: createInboxMessenger(store) }),
    database,
  });
  await seedSampleAccounts({ store: site.store, secret: SECRET });
  return site;
}

test('a newcomer gets a code and an avatar from the inbox, and finishes setup', async () => {
  const newcomer = await (await startSample()).authenticate('newcomer');
  expect((await newcomer.get('config')).body.messenger).toEqual({ kind: 'inbox', link: null });
  expect((await newcomer.get('inbox')).body).toEqual([]);
  expect((await newcomer.post('users', PROFILE)).body.code).toBe('telegram_not_linked');

  const [start, answer] = expectOk(await newcomer.post('inbox/start'));
  expect(start).toMatchObject({ from: 'student', text: '/start', code: null });
  expect(answer).toMatchObject({ from: 'bot', text: expect.stringContaining(answer.code) });

  const { _id, firstName, images } = expectOk(await redeem(newcomer, answer.code));
  expect([_id, firstName]).toEqual([expect.stringMatching(/^inbox:/), 'newcomer']);
  const { dataUri } = expectOk(await newcomer.get(`images/${images[0]}?size=1`));
  expect(dataUri).toMatch(/^data:image\/svg\+xml;base64,/);
  expectOk(await newcomer.post('users', { ...PROFILE, telegram: _id, image: images[0] }));
});

test("a sample student's file lands in their inbox and nobody else's", async () => {
  const { signIn } = await startSample();
  const student = await signIn('student');
  expect((await student.post(sendPath())).body.status).toBe(true);

  const document = { resource: `Anatomy~${LECTURE}`, name: LECTURE, size: 9 };
  expect((await student.get('inbox')).body).toMatchObject([{ from: 'bot', document }]);
  expect((await (await signIn('admin')).get('inbox')).body).toEqual([]);
});

test('an inbox keeps its latest 200 messages, in order', async () => {
  const student = await (await startSample()).signIn('student');
  await Promise.all(Array.from({ length: 100 }, () => student.post('inbox/start')));
  expectOk(await student.post(sendPath()));
  const messages = expectOk(await student.get('inbox'));
  expect(messages).toHaveLength(200);
  expect(messages.at(-1).document.name).toBe(LECTURE);
});

test('once there is a real bot, an inbox counts as not linked until the student connects', async () => {
  const database = join(writeFolder(), 'rounds.sqlite');
  const before = await (await startSample(database)).signIn('student');
  const { code } = expectOk(await before.post('inbox/start')).at(-1);

  const { as, bot } = await startTelegramSite({ database });
  const student = as(before.token);
  expect((await student.get('inbox')).status).toBe(404);
  expect((await student.post(sendPath())).body.code).toBe('telegram_not_linked');
  expect((await redeem(student, code)).body.code).toBe('telegram_code_invalid');

  const phone = bot.addUser();
  expectOk(await redeem(student, await phone.getCode()));
  expectOk(await student.post(sendPath()));
  expect(phone.documents()).toHaveLength(1);
});
