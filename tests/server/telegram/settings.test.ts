import { expect, test } from 'vitest';
import { chooseMessenger } from '../../../server/startup/outside-services';
import { parseSettings } from '../../../server/startup/settings';
import { startCampus } from '../../support/server/campus';
import { startBot } from '../../support/telegram/telegram-site';

async function messengerWith(environment, whenStarted?) {
  const { app, as } = await startCampus({
    parts: async ({ store }) => ({
      messenger: await chooseMessenger(parseSettings(environment), store),
    }),
    files: { 'Anatomy/course.yaml': '' },
  });
  await app.ready();
  await whenStarted?.();
  return (await as().get('config')).body.messenger;
}

test('without a token, only sample mode has a messenger', async () => {
  expect(await messengerWith({})).toEqual({ kind: 'inbox', link: null });
  expect(await messengerWith({ CONTENT_DIR: 'courses' })).toBeNull();
});

test('a token and an API root give the real bot, in sample mode too', async () => {
  const bot = await startBot();
  const environment = { TELEGRAM_BOT_TOKEN: bot.token, TELEGRAM_API_ROOT: `${bot.url}/` };
  const messenger = await messengerWith(environment, () => bot.addUser().getCode());
  expect(messenger).toEqual({ kind: 'telegram', link: 'https://t.me/rounds_test_bot' });
});

test('half a token is refused without being repeated', () => {
  expect(() => parseSettings({ TELEGRAM_BOT_TOKEN: 'secret-half' })).toThrow(
    /^TELEGRAM_BOT_TOKEN must be the whole token from BotFather: digits, a colon, then letters\.$/,
  );
});
