import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { writeFolder } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';
import { refusal, tooManyRequests } from '../../support/telegram/bot-api';
import {
  FILES,
  LECTURE,
  redeem,
  sendPath,
  startBot,
  startTelegramSite,
  until,
} from '../../support/telegram/telegram-site';

const MEGABYTE = 1024 * 1024;

async function startSending(options?) {
  const site = await startTelegramSite(options);
  const lecture = joinPath(site.folder, 'Anatomy', LECTURE);
  return { ...site, lecture, salma: await site.join('salma') };
}

const uploadsTo = (bot) => bot.callsTo('sendDocument').filter(({ params }) => params.document.name);

/** A platform that learns a file's size only by reading it. */
const streaming = (chunks, name = LECTURE) => {
  const file = { name, mimeType: 'application/pdf', size: null };
  return () => ({
    getResource: async (_, id) => ({ _id: id, version: '1', file }),
    openResource: async () => ({ ...file, body: Readable.from(chunks()) }),
  });
};

describe('sending a file', () => {
  test('it arrives whole, under its Arabic name', async () => {
    const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
    const { salma } = await startSending({ files: { ...FILES, [`Anatomy/${LECTURE}`]: bytes } });
    expect((await salma.post(sendPath())).body).toEqual({
      status: true,
      message: 'The file was sent to your telegram account.',
    });
    const [document] = salma.phone.documents();
    expect(document.name).toBe(LECTURE);
    expect(document.bytes.equals(bytes)).toBe(true);
  });

  test("a name can't break out of its header", async () => {
    const adjust = streaming(() => [Buffer.from('text')], 'قلب; "1"\r\n.pdf');
    const { salma } = await startSending({ adjust });
    expectOk(await salma.post(sendPath()));
    expect(salma.phone.documents()[0].name).toBe('قلب_ _1___.pdf');
  });

  test('a second tap sends nothing more, and a send that hangs can be called off', async () => {
    let hangs = true;
    let isBegun = false;
    async function* chunks() {
      isBegun = true;
      yield Buffer.from('The heart');
      if (hangs) await new Promise(() => undefined);
    }
    const { salma } = await startSending({ adjust: streaming(chunks) });
    const first = salma.post(sendPath());
    await until(() => isBegun);
    expect((await salma.post(sendPath())).body.message).toBe('The file is already on its way.');
    expectOk(await salma.post(sendPath().replace('send', 'cancel')));
    expect((await first).body).toMatchObject({ status: false, isCancelled: true });
    expect(salma.phone.documents()).toEqual([]);

    hangs = false;
    expectOk(await salma.post(sendPath()));
    expect(salma.phone.documents()).toHaveLength(1);
  });

  test('students who ask together share one upload', async () => {
    const { salma, join, bot } = await startSending();
    const omar = await join('omar');
    await Promise.all([salma, omar].map(async (one) => expectOk(await one.post(sendPath()))));
    expectOk(await omar.post(sendPath()));
    expect([salma.phone.documents().length, omar.phone.documents().length]).toEqual([1, 2]);
    expect(uploadsTo(bot)).toHaveLength(1);
  });

  test('it is uploaded again once it changes, or Telegram forgets it', async () => {
    const { salma, bot, lecture } = await startSending();
    expectOk(await salma.post(sendPath()));
    writeFileSync(lecture, 'The heart, revised');
    expectOk(await salma.post(sendPath()));
    bot.forgetDocuments();
    expectOk(await salma.post(sendPath()));
    expectOk(await salma.post(sendPath()));

    const texts = salma.phone.documents().map(({ bytes }) => bytes.toString());
    expect(texts).toEqual(['The heart', ...Array(3).fill('The heart, revised')]);
    expect(uploadsTo(bot)).toHaveLength(3);
  });

  test("a new bot asks for /start, and doesn't use the old bot's file ids", async () => {
    const database = joinPath(writeFolder(), 'rounds.sqlite');
    const { salma, folder } = await startSending({ database });
    expectOk(await salma.post(sendPath()));

    const bot = await startBot({ token: '800200:another-bot' });
    const again = (await startTelegramSite({ bot, database, folder })).as(salma.token);
    expect((await again.post(sendPath())).body.userMessage).toContain('Send it /start');
    expectOk(await redeem(again, await bot.addUser().getCode()));
    expectOk(await again.post(sendPath()));
    expect(uploadsTo(bot)).toEqual(bot.callsTo('sendDocument'));
  });

  test('access is checked even when Telegram has the file already', async () => {
    const files = { ...FILES, 'Anatomy/course.yaml': 'enrolment: self' };
    const { salma, join, lecture } = await startSending({ files });
    expectOk(await salma.post('moodle/enrol/Anatomy'));
    expectOk(await salma.post(sendPath()));

    const omar = await join('omar');
    expect((await omar.post(sendPath())).body.code).toBe('not_enrolled');
    expect(omar.phone.documents()).toEqual([]);
    rmSync(lecture);
    expect((await salma.post(sendPath())).body.code).toBe('not_found');
  });

  test('a short rate limit is waited out', async () => {
    const { salma, bot } = await startSending();
    bot.failNext('sendDocument', tooManyRequests(1));
    expectOk(await salma.post(sendPath()));
    expect(salma.phone.documents().map(({ bytes }) => bytes.toString())).toEqual(['The heart']);
  });
});

describe('a file that is not sent', () => {
  test('one over 50 MB is refused before Telegram is called', async () => {
    const { salma, bot, lecture } = await startSending();
    truncateSync(lecture, 50 * MEGABYTE + 1);
    expect((await salma.post(sendPath())).body).toEqual({
      code: 'telegram_file_too_large',
      userMessage: 'Telegram takes files of up to 50 MB. Download this one instead.',
    });
    expect(bot.callsTo('sendDocument')).toEqual([]);
  });

  test('one of unknown size is given up at the limit, and closed', async () => {
    let isClosed = false;
    function* endless() {
      try {
        for (;;) yield Buffer.alloc(MEGABYTE);
      } finally {
        isClosed = true;
      }
    }
    const { salma } = await startSending({ adjust: streaming(endless) });
    expect((await salma.post(sendPath())).body.code).toBe('telegram_file_too_large');
    await until(() => isClosed);
    expect(salma.phone.documents()).toEqual([]);
  });

  test('one whose source breaks off is not delivered in part', async () => {
    function* broken() {
      yield Buffer.from('The first half');
      throw new Error('The connection was reset.');
    }
    const { salma } = await startSending({ adjust: streaming(broken) });
    expect((await salma.post(sendPath())).body.userMessage).toContain('could not be read');
    expect(salma.phone.documents()).toEqual([]);
  });

  test.each([
    ['blocked', 'telegram_blocked', 'Unblock it'],
    ['deactivated', 'telegram_not_linked', 'Connect another'],
  ])('a %s chat is told what to do, and is not retried', async (status, code, advice) => {
    const { salma, bot } = await startSending();
    expectOk(await salma.post(sendPath()));
    salma.phone.status = status;
    const { body } = await salma.post(sendPath());
    expect(body).toMatchObject({ code, userMessage: expect.stringContaining(advice) });
    expect(bot.callsTo('sendDocument')).toHaveLength(2);
  });

  test.each([
    [tooManyRequests(300), 429, 'Try again in 5 minutes'],
    [refusal(401, 'Unauthorized'), 502, 'Tell an administrator'],
    [refusal(400, 'Bad Request: file must be non-empty'), 502, 'Download it instead'],
    [refusal(413, 'Request Entity Too Large'), 413, 'Download this one'],
    [refusal(502, 'Bad Gateway'), 502, 'Try again later'],
    [Buffer.from('<html>Bad Gateway</html>'), 502, 'Try again later'],
  ])('a refusal (%#) says what to do, and the next send works', async (answer, status, advice) => {
    const { salma, bot, logged } = await startSending();
    bot.failNext('sendDocument', answer);
    const reply = await salma.post(sendPath());
    expect(reply.status).toBe(status);
    expect(reply.body.userMessage).toContain(advice);
    expect(logged.join() + reply.response.body).not.toContain(bot.token);
    expectOk(await salma.post(sendPath()));
  });

  test('an outage is logged without the token', async () => {
    const { salma, bot, logged } = await startSending();
    bot.isDown = true;
    expect((await salma.post(sendPath())).body.code).toBe('telegram_unreachable');
    expect(logged.join()).toContain("Network request for 'sendDocument' failed");
    expect(logged.join()).not.toContain(bot.token);
  });

  test('one student gets 30 sends a minute', async () => {
    const { salma } = await startSending();
    const replies = [];
    while (replies.length < 31) replies.push(await salma.post(sendPath()));
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['telegram_rate_limited']);
  });
});
