import { onTestFinished, vi } from 'vitest';
import { createTelegramMessenger } from '../../../server/messengers/telegram/telegram';
import { expectOk, PROFILE } from '../server/test-server';
import { startAdjustedCampus } from './adjusted-campus';
import { startBotApi } from './bot-api';

export const LECTURE = 'محاضرة القلب 1.pdf';
export const FILES = { 'Anatomy/course.yaml': '', [`Anatomy/${LECTURE}`]: 'The heart' };

export const sendPath = (name = LECTURE, course = 'Anatomy') =>
  `telegram/send/resource/${encodeURIComponent(`${course}~${name}`)}`;
export const redeem = (client, code) => client.get(`telegram?password=${encodeURIComponent(code)}`);
export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

export async function startBot(options?) {
  const bot = await startBotApi(options);
  onTestFinished(() => bot.close());
  return bot;
}

/** A campus whose bot talks to the stand-in. */
export async function startTelegramSite({ bot = undefined, token = undefined, ...options } = {}) {
  const api = bot ?? (await startBot());
  const site = await startAdjustedCampus({
    files: FILES,
    users: ['salma', 'omar'],
    parts: ({ store }) => ({
      messenger: createTelegramMessenger({
        token: token ?? api.token,
        apiRoot: api.url,
        store,
        retryMs: 10,
      }),
    }),
    ...options,
  });

  /** Takes a student through setup. `phone` is their side of the chat. */
  async function join(username, phone = api.addUser()) {
    const newcomer = await site.authenticate(username);
    const link = expectOk(await redeem(newcomer, await phone.getCode()));
    const draft = { ...PROFILE, telegram: link._id, image: link.images[0] };
    return { ...site.as(expectOk(await newcomer.post('users', draft)).token), phone, link };
  }

  return { ...site, bot: api, join };
}
