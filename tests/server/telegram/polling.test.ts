import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFolder } from '../../support/server/campus';
import { refusal, tooManyRequests } from '../../support/telegram/bot-api';
import { redeem, startBot, startTelegramSite, until } from '../../support/telegram/telegram-site';

const messengerOf = async (site) => (await site.as().get('config')).body.messenger;

test('the site starts while Telegram is down, and the bot joins in when it is back', async () => {
  const bot = await startBot();
  bot.isDown = true;
  const site = await startTelegramSite({ bot });
  await until(() => site.logged.length > 0);
  expect(await messengerOf(site)).toEqual({ kind: 'telegram', link: null });
  expect(site.logged.join()).not.toContain(bot.token);

  bot.isDown = false;
  await bot.addUser().getCode();
  expect(await messengerOf(site)).toEqual({
    kind: 'telegram',
    link: 'https://t.me/rounds_test_bot',
  });
});

test('a wrong token is logged once, by its setting, while the site serves', async () => {
  const site = await startTelegramSite({ token: '700100:a-revoked-token' });
  await until(() => site.bot.callsTo('getMe').length >= 3);
  expect(site.logged).toEqual([expect.stringContaining('Check TELEGRAM_BOT_TOKEN')]);
  expect(site.logged.join()).not.toContain('a-revoked-token');
  expect((await site.authenticate('salma')).token).toBeTruthy();
});

test('polling resumes after a conflict, a rate limit and a server error', async () => {
  const { bot, logged } = await startTelegramSite();
  await until(bot.isPolled);
  bot.failNext('getUpdates', tooManyRequests(0));
  bot.failNext('getUpdates', refusal(502, 'Bad Gateway'));
  bot.interruptPoll();
  await bot.addUser().getCode();
  expect(logged).toHaveLength(3);
  expect(logged[0]).toContain('Something else is using this bot');
});

test('a webhook left by an earlier owner is removed', async () => {
  const bot = await startBot();
  bot.webhook = 'an old address';
  await startTelegramSite({ bot });
  await bot.addUser().getCode();
  expect(bot.webhook).toBeNull();
});

test("a chat that can't be answered holds up no other", async () => {
  const { bot, logged } = await startTelegramSite();
  const [limited, blocker] = [bot.addUser(), bot.addUser()];
  bot.failNext('sendMessage', tooManyRequests(15));
  limited.say('/start');
  await until(() => bot.callsTo('sendMessage').length === 1);
  blocker.status = 'blocked';
  blocker.say('/start');

  await bot.addUser().getCode();
  await until(() => logged.join().includes('bot was blocked'));
  expect(limited.received).toEqual([]);
});

test('two servers on one store poll one at a time, and share their codes', async () => {
  const database = join(writeFolder(), 'rounds.sqlite');
  const first = await startTelegramSite({ database });
  const { bot } = first;
  await until(bot.isPolled);
  const second = await startTelegramSite({ bot, database });
  await until(async () => (await messengerOf(second)).link);

  const phone = bot.addUser();
  const code = await phone.getCode();
  expect((await redeem(await second.authenticate('salma'), code)).status).toBe(200);
  expect(bot.callsTo('deleteWebhook')).toHaveLength(1);
  expect(bot.conflicts).toBe(0);

  await first.app.close();
  await phone.getCode();
  expect(bot.callsTo('deleteWebhook')).toHaveLength(2);
  expect(phone.received).toHaveLength(2);
});

test('shutting down ends the poll quietly, leaving nothing to answer twice', async () => {
  const { bot, app, store, logged } = await startTelegramSite();
  await bot.addUser().getCode();
  await app.close();
  await until(() => !bot.isPolled());
  expect(bot.unconfirmedUpdates()).toBe(0);
  expect(await store.selectFrom('locks').selectAll().execute()).toEqual([]);
  expect(logged).toEqual([]);
});
