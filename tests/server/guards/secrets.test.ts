import { expect, onTestFinished, test } from 'vitest';
import { createOpenAiExplainer } from '../../../server/explainer/openai';
import { createTelegramMessenger } from '../../../server/messengers/telegram/telegram';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { startChatService } from '../../support/explainer/chat-service';
import { SHORT } from '../../support/moodle/questions';
import { startStandIn } from '../../support/moodle/stand-in';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { expectOk, PROFILE, SECRET, startServer } from '../../support/server/test-server';
import { redeem, startBot } from '../../support/telegram/telegram-site';

const JSON_TYPE = { 'content-type': 'application/json' };

/** Collects the whole log, at its most talkative, and every error that is sent. */
function listen() {
  const heard = [];
  return {
    logger: { level: 'trace', stream: { write: (line) => heard.push(line) } },
    async fails(call) {
      const { body, response } = await call;
      heard.push(response.body, JSON.stringify(response.headers));
      return body.code;
    },
    expectNone(secrets, logged) {
      expect(heard.join()).toContain(`"msg":"${logged}"`);
      for (const secret of [SECRET, ...secrets]) expect(heard.join()).not.toContain(secret);
    },
  };
}

test('failed sign-ins give away no password or token', async () => {
  const { logger, fails, expectNone } = listen();
  const { as, authenticate, store } = await startCampus({ parts: () => ({ logger }) });
  const { token } = await authenticate('student');
  const signIn = (body, headers?) => fails(as().post('moodle/auth', body, headers));

  // People do type their password into the first field.
  expect(await signIn({ username: 'hush-1', password: 'hush-2' })).toBe('invalid_credentials');
  expect(await signIn({ password: 'hush-3'.repeat(200) })).toBe('invalid_request');
  expect(await signIn('{"password": hush-4}', JSON_TYPE)).toBe('invalid_request');
  expect(await fails(as().get(`moodle/auth?token=${token}x`))).toBe('session_ended');
  expect(await fails(as().get(`moodle/%E0%A4%A?token=${token}`))).toBe('invalid_request');
  expect(await fails(as(token).get(`nowhere?token=${token}`))).toBe('not_found');
  await store.schema.alterTable('campus_accounts').renameTo('gone').execute();
  expect(await signIn({ username: 'student', password: 'hush-5' })).toBe('internal_error');
  expectNone(['hush', token], 'internal_error');
});

test('a failing Moodle gives away no password or token, even one that it repeats', async () => {
  const { logger, fails, expectNone } = listen();
  const moodle = await startStandIn({ quizzes: [{ questions: SHORT, password: 'hush-quiz' }] });
  moodle.users.student.token = 'hush-token';
  const { as, signIn } = await startServer(({ store, vault }) => ({
    logger,
    platform: createMoodlePlatform({ url: moodle.url, store, vault }),
  }));
  const student = await signIn('student');
  const { answer } = await sit(student, '1', { password: 'hush-quiz' });

  const echo = 'wstoken=hush-token&password=hush-word';
  const exception = { exception: 'dml_exception', errorcode: 'dmlreadexception' };
  for (const reply of [
    (response) => response.destroy(),
    (response) => response.writeHead(500).end(`<h1>Failed: ${echo}</h1>`),
    (response) => response.writeHead(302, { location: `/login?${echo}` }).end(),
    (response) => response.end(JSON.stringify({ ...exception, message: echo, debuginfo: echo })),
  ]) {
    moodle.intercept = ({ response }) => Boolean(reply(response));
    const credentials = { username: 'student', password: 'hush-word' };
    expect(await fails(as().post('moodle/auth', credentials))).toMatch(/^platform_/);
    expect(await fails(answer(3, 'Humerus'))).toMatch(/^platform_/);
  }
  expectNone(['hush', student.token], 'platform_error');
});

test("a failing Telegram gives away neither the bot's token nor a code", async () => {
  const { logger, fails, expectNone } = listen();
  const bot = await startBot();
  const { as, authenticate } = await startCampus({
    files: { 'notes.pdf': 'Notes' },
    parts: ({ store }) => ({
      logger,
      messenger: createTelegramMessenger({ token: bot.token, apiRoot: bot.url, store }),
    }),
  });
  const newcomer = await authenticate('student');
  const code = await bot.addUser().getCode();
  const { _id: telegram } = expectOk(await redeem(newcomer, code));
  const student = as(expectOk(await newcomer.post('users', { ...PROFILE, telegram })).token);

  expect(await fails(redeem(student, code))).toBe('telegram_code_invalid');
  bot.isDown = true;
  expect(await fails(student.post('telegram/send/resource/notes.pdf'))).toBe(
    'telegram_unreachable',
  );
  expectNone([bot.token, code, student.token], 'telegram_unreachable');
});

test('an AI service that repeats a refused key does not get it into the log', async () => {
  const { logger, fails, expectNone } = listen();
  const service = await startChatService({ apiKey: 'another key' });
  onTestFinished(() => service.close());
  const explainer = createOpenAiExplainer({ baseUrl: service.url, model: 'm', apiKey: 'sk-hush' });
  const files = { 'q.gift': 'Q {T}' };
  const { signIn } = await startCampus({ files, parts: () => ({ logger, explainer }) });
  const student = await signIn('student');
  const { data } = await (await sit(student, 'q.gift')).finish(['True']);

  const path = `ask/explanation/${encodeURIComponent(data[0].question._id)}`;
  expect(await fails(student.get(path))).toBe('explainer_failed');
  expectNone(['hush', student.token], 'explainer_failed');
});
