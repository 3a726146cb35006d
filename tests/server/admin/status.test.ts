import { expect, onTestFinished, test, vi } from 'vitest';
import { check } from '../../../server/cli/check';
import { explainerFailure } from '../../../server/explainer/failures';
import { createTelegramMessenger } from '../../../server/messengers/telegram/telegram';
import { diagnose } from '../../../server/platforms/moodle/diagnose';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { createStatusService } from '../../../server/services/admin/status';
import { openStore } from '../../../server/store/store';
import { setPrivilege } from '../../../server/store/users';
import { SHORT } from '../../support/moodle/questions';
import { startStandIn } from '../../support/moodle/stand-in';
import { fillWeek } from '../../support/moodle/week';
import { startClass } from '../../support/server/class';
import { expectOk, startServer } from '../../support/server/test-server';
import { startBot } from '../../support/telegram/telegram-site';

test("a folder's status is what check prints, and a failing explainer shows no secret", async () => {
  const explainer = {
    async *explain() {
      yield 'Rea';
      throw explainerFailure('keyRefused', 'The key sk-secret is wrong.');
    },
  };
  const { admin, folder } = await startClass({
    files: { 'Anatomy/Limb.gift': 'Fine {T}\n\nBroken {=a' },
    parts: () => ({ explainer }),
  });
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  check(folder, { json: true });
  process.exitCode = 0;
  const { questions, problems } = JSON.parse(printed.mock.calls[0][0]);
  expect(expectOk(await admin.get('admin/status/platform'))).toMatchObject({
    questions,
    problems: [{ ...problems[0], file: 'Anatomy/Limb.gift' }],
  });

  const tried = expectOk(await admin.post('admin/status/explainer'));
  expect(tried).toMatchObject({ state: 'failing', error: { params: { reason: 'keyRefused' } } });
  expect(JSON.stringify(tried)).not.toContain('sk-secret');
});

test('Telegram is asked whether it takes the token, which is never shown', async () => {
  const bot = await startBot();
  const store = await openStore(':memory:');
  onTestFinished(() => store.destroy());
  const statusWith = (token) =>
    createStatusService(createTelegramMessenger({ token, apiRoot: bot.url, store })).telegram();
  expect(await statusWith(bot.token)).toMatchObject({ state: 'working', fault: null });
  const refused = await statusWith('123456:mistyped');
  expect(refused).toMatchObject({
    state: 'failing',
    fault: expect.stringContaining('Check TELEGRAM'),
  });
  expect(JSON.stringify(refused)).not.toContain('mistyped');
});

test("on Moodle the status is doctor's, a course can be announced to, and people are Moodle's", async () => {
  const moodle = await startStandIn({ quizzes: [{ name: 'Quiz', questions: SHORT, course: 7 }] });
  fillWeek(moodle);
  const { signIn, store } = await startServer((parts) => ({
    platform: createMoodlePlatform({ url: moodle.url, ...parts }),
  }));
  const admin = await signIn('student');
  await setPrivilege(store, 'student', 1000);
  expect(expectOk(await admin.get('admin/status/platform')).findings).toEqual(
    await diagnose(moodle.url, { username: 'student', password: 'student' }),
  );

  const [course] = expectOk(await admin.get('admin/course-choices'));
  const draft = { title: 'Exam', text: '', course: course._id, revision: 0 };
  expectOk(await admin.post('admin/announcements/save/a', draft));
  expect(expectOk(await admin.get('home')).notices).toMatchObject([
    { content: { title: 'Exam', courseName: course.name } },
  ]);
  for (const path of ['people', 'class-list', 'join-links']) {
    expect((await admin.get(`admin/${path}`)).body.code).toBe('folder_needed');
  }
});
