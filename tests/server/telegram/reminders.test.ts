import { expect, test, vi } from 'vitest';
import { AttemptState } from '#contract/constants';
import { createTelegramMessenger } from '../../../server/messengers/telegram/telegram';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { createServices } from '../../../server/services/services';
import { beginAttempt, stopClock } from '../../support/moodle/portal';
import { SHORT } from '../../support/moodle/questions';
import { startStandIn } from '../../support/moodle/stand-in';
import { fillWeek } from '../../support/moodle/week';
import { expectOk, PROFILE, SECRET, startServer } from '../../support/server/test-server';
import { tooManyRequests } from '../../support/telegram/bot-api';
import { reminderChange } from '../../support/telegram/reminders';
import { redeem, startBot } from '../../support/telegram/telegram-site';
import { studyOf } from '../study/studying';

/** A time in the first week of March 2027, in Cairo. The clock starts on Monday 1 at 11:00. */
const at = (day, time) => Date.parse(`2027-03-0${day}T${time}:00+02:00`);
const inSeconds = (time) => time / 1000;

async function startReminding(choices) {
  stopClock();
  const quiz = { name: 'Cardiac <b>quiz</b>', questions: SHORT, course: 7 };
  const moodle = await startStandIn({
    quizzes: [{ ...quiz, timeclose: inSeconds(at(2, '20:00')) }],
  });
  fillWeek(moodle);
  const bot = await startBot();
  let makeParts;
  const server = await startServer(({ store, vault }) => {
    makeParts = () => ({
      store,
      platform: createMoodlePlatform({ url: moodle.url, store, vault }),
      messenger: createTelegramMessenger({ token: bot.token, apiRoot: bot.url, store }),
    });
    return makeParts();
  });
  const phone = bot.addUser({ photos: 0 });
  const newcomer = await server.authenticate('student');
  const link = expectOk(await redeem(newcomer, await phone.getCode()));
  const { token } = expectOk(await newcomer.post('users', { ...PROFILE, telegram: link._id }));
  const student = server.as(token);
  if (choices) expectOk(await student.post('reminders', reminderChange(choices)));

  const errors = [];
  /** Each is a server that has just started, with nothing in its memory. */
  const runServer = () =>
    createServices({ ...makeParts(), secret: SECRET, site: {} }, (error) =>
      errors.push(error.code),
    ).reminding.sendDue();
  /** Moves the clock on, and gives what the bot then says. */
  async function heardAt(day, time) {
    vi.setSystemTime(at(day, time));
    phone.received.length = 0;
    moodle.calls.length = 0;
    await runServer();
    return phone.received.map(({ text }) => text);
  }
  return { ...server, moodle, bot, phone, student, errors, runServer, heardAt };
}

function announce(moodle, id, name) {
  const posts = [{ id: id * 10, message: '<p>Hall <b>B</b>.</p>', timecreated: moodle.now() }];
  moodle.activities.find((one) => one.id === 46).threads.push({ id, name, posts });
}

test('nothing is read or sent until a student turns reminders on', async () => {
  const { student, moodle, heardAt } = await startReminding(null);
  const settings = expectOk(await student.get('reminders'));
  expect(settings).toMatchObject({ deadlines: false, announcements: false, study: false });
  expect(await heardAt(2, '19:00')).toEqual([]);
  expect(moodle.calls).toEqual([]);

  const refusal = await student.post('reminders', reminderChange({ studyAt: '25:00' }));
  expect([refusal.status, refusal.body.userMessage]).toEqual([
    400,
    expect.stringMatching(/studyAt/),
  ]);
});

test('a deadline is told a day and an hour ahead, once, however many servers run', async () => {
  const { heardAt, runServer, phone, errors } = await startReminding({ deadlines: true });
  expect(await heardAt(1, '19:40')).toEqual([]);
  expect(await heardAt(1, '20:00')).toEqual([
    '⏰ Cardiac quiz closes in 24 hours\nPhysiology · Tuesday 8:00 pm\nhttps://rounds.example/quizzes/1',
  ]);
  expect(await heardAt(2, '18:40')).toEqual([]);

  vi.setSystemTime(at(2, '19:00'));
  await Promise.all([runServer(), runServer()]);
  expect(phone.received).toMatchObject([{ text: expect.stringContaining('closes in 1 hour') }]);
  expect(await heardAt(2, '19:30')).toEqual([]);
  expect(errors).toEqual([]);
});

test('a moved deadline is followed, and one that has been met is not told', async () => {
  const { heardAt, moodle, student } = await startReminding({ deadlines: true });
  expect(await heardAt(1, '20:00')).toHaveLength(1);
  await heardAt(2, '18:00');
  moodle.quizzes[0].timeclose = inSeconds(at(3, '22:00'));
  expect(await heardAt(2, '19:00')).toEqual([]);
  expect(await heardAt(2, '22:00')).toEqual([expect.stringContaining('Wednesday 10:00 pm')]);

  expect(await heardAt(3, '20:00')).toEqual([expect.stringContaining('Lab report is due')]);
  expectOk(await (await beginAttempt(student)).finish({}));
  expect(await heardAt(3, '21:00')).toEqual([]);
});

test('a new announcement waits out quiet hours, and comes in the language of the app', async () => {
  const { heardAt, moodle, student } = await startReminding({ announcements: true });
  expect(await heardAt(1, '23:30')).toEqual([]);
  announce(moodle, 90, 'New hall');
  announce(moodle, 91, 'Read already');
  expect(await heardAt(2, '03:00')).toEqual([]);
  expect(moodle.calls).toEqual([]);
  expectOk(await student.post('views', { type: 'thread', id: '7-46-91' }));
  expectOk(await student.post('users/sync?language=ar&timeZone=Africa/Cairo'));
  expect(await heardAt(2, '08:00')).toEqual([
    '📣 إعلان في \u2068Physiology\u2069: \u2068New hall\u2069\nHall B.\nhttps://rounds.example/threads/7-46-90',
  ]);
  expect(await heardAt(2, '10:00')).toEqual([]);
});

test('more than one message can hold comes in the next, five minutes later', async () => {
  const { heardAt, moodle } = await startReminding({ announcements: true });
  const forums = moodle.activities.filter(({ type }) => type === 'news');
  for (const [n, { threads }] of [...forums, ...forums].entries()) {
    const posts = [{ id: 5000 + n, message: 'Long. '.repeat(99), timecreated: moodle.now() }];
    threads.push({ id: 500 + n, name: 'Title '.repeat(99), posts });
  }
  const texts = [...(await heardAt(1, '12:00')), ...(await heardAt(1, '12:05'))];
  expect(texts.map(({ length }) => length <= 4096)).toEqual([true, true]);
  expect(texts.join('').match(/📣/gu)).toHaveLength(forums.length * 2);
});

test('the Study nudge comes once a day, on days with something due, and costs Moodle nothing', async () => {
  const { heardAt, student, moodle } = await startReminding({ study: true });
  expect(await heardAt(1, '18:00')).toEqual([]);
  expectOk(await (await beginAttempt(student)).finish({ diaphragm: 'Phrenic' }));
  await studyOf(student).importAll();
  expect(await heardAt(1, '19:00')).toEqual([]);
  expect(await heardAt(2, '17:59')).toEqual([]);
  expect(await heardAt(2, '18:00')).toEqual([
    '📚 2 questions are due in Study today.\nhttps://rounds.example/study',
  ]);
  expect(moodle.calls).toEqual([]);
  expect(await heardAt(2, '19:00')).toEqual([]);
});

test('one that Telegram refuses is sent later, and one that it may have taken is not', async () => {
  const { heardAt, bot, moodle } = await startReminding({ deadlines: true });
  moodle.isInMaintenance = true;
  expect(await heardAt(1, '19:00')).toEqual([]);
  moodle.isInMaintenance = false;
  bot.failNext('sendMessage', tooManyRequests(0));
  expect(await heardAt(1, '20:00')).toEqual([]);
  expect(await heardAt(1, '20:05')).toHaveLength(1);

  bot.isDown = true;
  await heardAt(2, '19:00');
  bot.isDown = false;
  expect(await heardAt(2, '19:10')).toEqual([]);
});

test('blocking the bot stops them until the student resumes, and a dead sign-in is told once', async () => {
  const { heardAt, phone, student, moodle } = await startReminding({ deadlines: true });
  phone.status = 'blocked';
  await heardAt(1, '20:00');
  expect(expectOk(await student.get('reminders')).isBlocked).toBe(true);
  phone.status = 'member';
  expect([await heardAt(1, '22:00'), moodle.calls]).toEqual([[], []]);
  expectOk(await student.post('reminders', reminderChange({ deadlines: true })));
  expect(await heardAt(1, '22:01')).toHaveLength(1);

  moodle.users.student.token = null;
  expect(await heardAt(2, '19:00')).toEqual([expect.stringContaining('Sign in to Rounds again')]);
  expect(await heardAt(2, '21:00')).toEqual([]);
});

test('an exam puts polling off, but not a reminder that is due', async () => {
  const { heardAt, store, moodle } = await startReminding({ deadlines: true, announcements: true });
  await heardAt(1, '18:00');
  const { id } = await store.selectFrom('users').select('id').executeTakeFirst();
  const open = { user_id: id, quiz_id: '9', state: AttemptState.inProgress };
  const sitting = Array.from({ length: 20 }, (_, n) => ({
    ...open,
    attempt_id: String(n),
    started_at: at(1, '18:30'),
  }));
  await store.insertInto('seen_attempts').values(sitting).execute();
  announce(moodle, 90, 'New hall');

  expect([await heardAt(1, '19:30'), moodle.calls]).toEqual([[], []]);
  expect(await heardAt(1, '20:00')).toEqual([expect.stringContaining('Cardiac quiz')]);
  expect(await heardAt(1, '20:31')).toEqual([expect.stringContaining('New hall')]);
});

test("the bot speaks the language of the app's link, else the student's, else Telegram's", async () => {
  const { bot, phone, student } = await startReminding(null);
  const isArabic = async (who, said) => /\p{Script=Arabic}/u.test((await who.ask(said)).text);
  const stranger = bot.addUser({ language: 'ar' });
  expect(await isArabic(stranger, '/start')).toBe(true);
  expect(await isArabic(stranger, '/start en')).toBe(false);
  expect(await stranger.getCode()).toMatch(/^\w{4}-\w{4}-\w{4}$/);

  expect(await isArabic(phone, 'Hello')).toBe(false);
  expectOk(await student.post('users/sync?language=ar&timeZone=Nowhere'));
  expect([await isArabic(phone, 'Hello'), await isArabic(phone, '/start')]).toEqual([true, true]);
});
