import { decodeJwt } from 'jose';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { expectOk, PROFILE } from '../../support/server/test-server';
import { photoBytes, refusal } from '../../support/telegram/bot-api';
import { FILES, redeem, sendPath, startTelegramSite } from '../../support/telegram/telegram-site';

afterEach(() => vi.useRealTimers());

async function startSetup(user?) {
  const site = await startTelegramSite();
  return { ...site, phone: site.bot.addUser(user), salma: await site.authenticate('salma') };
}

function skipMinutes(minutes) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });
}

describe('codes', () => {
  test("a newcomer redeems the bot's code and finishes setup with its chat and picture", async () => {
    const { salma, phone } = await startSetup({ firstName: 'سلمى', photos: 5 });
    const code = await phone.getCode();
    expect(code).toMatch(/^[^0OQ1IL2Z5S6G8BUV]{4}(-[^0OQ1IL2Z5S6G8BUV]{4}){2}$/);

    const link = expectOk(await redeem(salma, code));
    expect(link).toMatchObject({ _id: String(phone.id), firstName: 'سلمى' });
    expect(link.images).toHaveLength(3);

    const chosen = { telegram: link._id, image: link.images[1] };
    const { token } = expectOk(await salma.post('users', { ...PROFILE, ...chosen }));
    expect(decodeJwt(token)).toMatchObject(chosen);
  });

  test.each([
    ['in lower case with spaces', (code) => ` ${code.toLowerCase().replaceAll('-', ' ')} `],
    ['with no dashes', (code) => code.replaceAll('-', '')],
    ['with long dashes and direction marks', (code) => `\u200f${code.replaceAll('-', '–')}\u200e`],
    ['with Arabic-Indic digits', (code) => code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])],
  ])('a code works when typed %s', async (_, retype) => {
    const { salma, phone } = await startSetup();
    let code = '';
    while (!/\d/.test(code)) code = await phone.getCode();
    expect((await redeem(salma, retype(code))).status).toBe(200);
  });

  test("a code works once, even for two at once, and cancels the chat's others", async () => {
    const { salma, phone, authenticate } = await startSetup();
    const omar = await authenticate('omar');
    const [first, second] = [await phone.getCode(), await phone.getCode()];

    const replies = await Promise.all([redeem(salma, first), redeem(omar, first)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await redeem(omar, second)).body.code).toBe('telegram_code_invalid');
  });

  test('a code expires after 15 minutes', async () => {
    const { salma, phone, bot } = await startSetup();
    const [early, late] = [await phone.getCode(), await bot.addUser().getCode()];
    skipMinutes(14);
    expect((await redeem(salma, early)).status).toBe(200);
    skipMinutes(2);
    expect((await redeem(salma, late)).body.code).toBe('telegram_code_invalid');
  });

  test('the store holds no code', async () => {
    const { phone, store } = await startSetup();
    const code = await phone.getCode();
    const rows = await store.selectFrom('telegram_codes').selectAll().execute();
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows).replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
  });

  test('ten wrong codes lock that student out for a while, and nobody else', async () => {
    const { salma, phone, bot, authenticate } = await startSetup();
    const code = await phone.getCode();
    const tries = await Promise.all(Array.from({ length: 12 }, () => redeem(salma, 'AAAA')));
    expect(tries.filter(({ status }) => status === 400)).toHaveLength(10);
    expect((await redeem(salma, code)).body.code).toBe('too_many_requests');

    const omar = await authenticate('omar');
    expect((await redeem(omar, await bot.addUser().getCode())).status).toBe(200);
    skipMinutes(11);
    expect((await redeem(salma, code)).status).toBe(200);
  });

  test('the bot gives codes only for /start in a private chat', async () => {
    const { phone, bot } = await startSetup();
    phone.say('/start', { id: -100, type: 'supergroup', title: 'Batch 58' });
    expect((await phone.ask('/starting')).text).toMatch(/^Send \/start/);
    expect((await phone.ask('/start from-a-link')).text).toMatch(/^Your Rounds code is/);
    expect(bot.callsTo('sendMessage').map(({ params }) => params.chat_id)).not.toContain(-100);
  });
});

describe('pictures', () => {
  test('size 1 is the smallest, and only the owner gets it', async () => {
    const { join, as } = await startTelegramSite();
    const [salma, omar] = [await join('salma'), await join('omar')];
    const path = `images/${salma.link.images[0]}`;
    const ofWidth = (width) => ({
      dataUri: `data:image/png;base64,${photoBytes(`${salma.phone.id}-0-${width}`).toString('base64')}`,
    });

    expect((await salma.get(`${path}?size=1`)).body).toEqual(ofWidth(160));
    expect((await salma.get(`${path}?size=0`)).body).toEqual(ofWidth(160));
    expect((await salma.get(`${path}?size=9`)).body).toEqual(ofWidth(320));
    expect((await omar.get(path)).status).toBe(404);
    expect((await as().get(path)).status).toBe(401);
  });

  test.each([
    ['getUserProfilePhotos', refusal(500, 'Internal Server Error')],
    ['getFile', refusal(400, 'Bad Request: file is too big')],
    ['download', refusal(404, 'Not Found')],
    ['download', Buffer.from('<html>Sign in to the network</html>')],
    ['download', photoBytes('x'.repeat(600_000))],
  ])('a failed %s costs the picture but not the link (%#)', async (method, answer) => {
    const { salma, phone, bot, logged } = await startSetup();
    bot.failNext(method, answer);
    expect(expectOk(await redeem(salma, await phone.getCode())).images).toEqual([]);
    expect(logged.join()).toContain('picture was left out');
    expect(logged.join()).not.toContain(bot.token);
  });
});

describe('setup', () => {
  test("it takes only the student's own chat and picture", async () => {
    const { salma, phone, join } = await startSetup();
    const { link: omars } = await join('omar');
    const finish = async (fields) => (await salma.post('users', { ...PROFILE, ...fields })).body;

    expect(await finish({})).toMatchObject({
      code: 'telegram_not_linked',
      userMessage: 'You have to connect your telegram account first.',
    });
    const { _id } = expectOk(await redeem(salma, await phone.getCode()));
    expect((await finish({})).code).toBe('telegram_not_linked');
    expect((await finish({ telegram: omars._id })).code).toBe('telegram_not_linked');
    expect((await finish({ telegram: _id, image: omars.images[0] })).code).toBe('invalid_request');
    expect(decodeJwt((await finish({ telegram: _id })).token).telegram).toBe(_id);
  });

  test('a student who reconnects gets files in the new chat, and keeps their avatar', async () => {
    const { join, bot } = await startTelegramSite();
    const salma = await join('salma');
    const newPhone = bot.addUser();
    expectOk(await redeem(salma, await newPhone.getCode()));

    const [image] = salma.link.images;
    const { token } = expectOk(await salma.post('users/sync'));
    expect(decodeJwt(token)).toMatchObject({ telegram: String(newPhone.id), image });
    expect((await salma.get(`images/${image}`)).status).toBe(200);
    expectOk(await salma.post(sendPath()));
    expect([salma.phone.documents().length, newPhone.documents().length]).toEqual([0, 1]);
  });

  test('a site with no messenger ignores both fields, and says that it has no bot', async () => {
    const { authenticate, as } = await startCampus({ files: FILES });
    const draft = { ...PROFILE, telegram: '123', image: 'mine' };
    const { token } = expectOk(await (await authenticate('student')).post('users', draft));
    expect(decodeJwt(token)).not.toHaveProperty('telegram');
    expect(decodeJwt(token)).not.toHaveProperty('image');

    const student = as(token);
    expect((await student.get('config')).body.messenger).toBeNull();
    for (const call of [redeem(student, 'A'), student.post(sendPath()), student.get('inbox')]) {
      expect((await call).body.code).toBe('telegram_off');
    }
  });
});
