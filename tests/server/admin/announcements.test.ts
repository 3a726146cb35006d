import { expect, test } from 'vitest';
import { createInboxMessenger } from '../../../server/messengers/inbox/inbox';
import { createServices } from '../../../server/services/services';
import { saveProfile } from '../../../server/store/users';
import { startClass } from '../../support/server/class';
import { expectOk, PROFILE, SECRET } from '../../support/server/test-server';
import { reminderChange } from '../../support/telegram/reminders';

const draft = (title, more = {}) => ({
  title,
  text: 'Hall <B>',
  course: null,
  revision: 0,
  ...more,
});
const unread = async (student) =>
  (expectOk(await student.get('home')).notices ?? []).map(({ content }) => content.title).sort();

test('an announcement reaches its course until it is read or withdrawn, and no edit is overwritten', async () => {
  const { admin, signIn } = await startClass();
  const [salma, omar] = [await signIn('salma'), await signIn('omar')];
  expectOk(await salma.post('moodle/enrol/ethics'));
  const save = (id, body) => admin.post(`admin/announcements/save/${id}`, body);
  (await Promise.all([save('a', draft('Exam')), save('a', draft('Exam'))])).forEach(expectOk);
  expectOk(await save('b', draft('Seminar', { course: 'ethics' })));
  expect([await unread(salma), await unread(omar)]).toEqual([['Exam', 'Seminar'], ['Exam']]);
  expect(expectOk(await omar.get('notices'))).toHaveLength(1);

  expectOk(await salma.post('notices/read/a'));
  expectOk(await save('a', draft('Exam hall', { revision: 1 })));
  expect([await unread(salma), await unread(omar)]).toEqual([['Seminar'], ['Exam hall']]);
  expect((await save('a', draft('Stale', { revision: 1 }))).body.code).toBe('edit_conflict');
  expect(expectOk(await admin.get('admin/announcements'))).toContainEqual(
    expect.objectContaining({ title: 'Exam hall', readers: 1 }),
  );
  expectOk(await save('a', draft('Exam moved', { revision: 2, showAgain: true })));
  expectOk(await admin.post('admin/announcements/withdraw/b'));
  expect(await unread(salma)).toEqual(['Exam moved']);
  expect((await save('b', draft('Seminar', { course: 'ethics' }))).body.code).toBe('edit_conflict');
  expect((await save('c', draft('Lost', { course: 'nowhere' }))).body.code).toBe('not_found');
});

test('Telegram tells each thing once, in their language, to those who asked and may sign in', async () => {
  const parts = ({ store }) => ({ messenger: createInboxMessenger(store) });
  const { admin, signIn, store, platform, idOf } = await startClass();
  const options = { store, platform, secret: SECRET, site: {}, ...parts({ store }) };
  const services = createServices(options, (error) => expect.fail(error));
  async function ask(name, choices) {
    const student = await signIn(name);
    const { userId } = await services.sessions.identify(student.token, 'student');
    await saveProfile(store, userId, { ...PROFILE, telegram: `inbox:${userId}` });
    const caller = await services.sessions.findCaller(userId);
    await services.reminders.set(caller, reminderChange({ quiet: false, ...choices }));
    return userId;
  }
  async function heardBy(userId) {
    await services.reminding.sendDue();
    return (await options.messenger.inbox.list(userId)).map(({ text }) => text);
  }
  const salma = await ask('salma', { announcements: true, language: 'ar' });
  const omar = await ask('omar', { deadlines: true });
  await services.reminding.sendDue();

  expectOk(await admin.post('admin/announcements/save/a', draft('Exam')));
  expect(await heardBy(salma)).toEqual(['📣 Exam\nHall <B>\nhttps://rounds.example/news']);
  expectOk(await admin.post('admin/announcements/save/a', draft('Exam!', { revision: 1 })));
  const regrade = { type: 'regraded', quizName: 'Limb', attempt: 'x', from: 5, to: 7.5, outOf: 10 };
  await services.notices.tell([salma, omar, 'gone'], regrade);
  expect((await heardBy(salma)).slice(1)).toEqual([
    '📣 أُعيد تصحيح محاولتك\nLimb\nكانت درجتك 5 وأصبحت 7.5 من 10.\nhttps://rounds.example/attempts/x',
  ]);
  expect(await heardBy(omar)).toEqual([]);
  expect(expectOk(await (await signIn('omar')).get('home')).notices).toHaveLength(2);
  expect(expectOk(await admin.get('notices'))).toHaveLength(1);

  expectOk(await admin.post(`admin/people/change/${await idOf('salma')}`, { isDisabled: true }));
  expectOk(await admin.post('admin/announcements/save/b', draft('Later')));
  expect(await heardBy(salma)).toHaveLength(2);
});
