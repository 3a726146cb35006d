import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { builtRounds, PASSWORD } from '../support/browser/built-rounds';
import { BROWSERS, PHONE } from './browsers';
import { choice, named, question, studentOn, words } from './student';

const USERNAME = '//input[@autocomplete="username"]';
const EARLY = '//*[@id="early"]';
const picked = (number, text) => `${choice(number, text)}[@data-picked="true"]`;

/** The same site at another address, where the app's code waits until it is released. */
async function withCodeHeld(address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const proxy = createServer(async (asked, reply) => {
    if (asked.url.endsWith('.js')) await released;
    const { method, headers, url: path } = asked;
    const passed = request(address, { method, headers, path }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed.on('error', () => reply.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return { url: `http://127.0.0.1:${proxy.address().port}`, release };
}

describe.for(Object.keys(BROWSERS))('in %s', (name) => {
  async function open() {
    const rounds = builtRounds();
    onTestFinished(rounds.remove);
    const driver = await BROWSERS[name]();
    const student = studentOn(driver, name);
    onTestFinished(({ task }) => task.result.state === 'fail' && student.look('failed'));
    expect(await student.run('return innerWidth')).toBe(PHONE.width);
    return { rounds, driver, student };
  }

  test('what is typed before the app has started signs the student in', async ({ annotate }) => {
    const { rounds, driver, student } = await open();
    await annotate(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await rounds.start();

    let site = await withCodeHeld(rounds.url);
    await student.visit(site.url);
    await student.press('العربية');
    await student.type(EARLY + USERNAME, 'stu');
    site.release();
    await student.see(words('اسم المستخدم'));
    await driver.actions().sendKeys('dent').perform();
    const field = await student.see(USERNAME);
    await expect.poll(() => field.getProperty('value')).toBe('student');

    site = await withCodeHeld(rounds.url);
    await student.visit(site.url);
    await student.signIn('student');
    await student.see(EARLY + words('Loading...'));
    site.release();
    await student.see(named('a', 'Year 1'));
  });

  test('a quiz is taken through an outage, reviewed and practised', async () => {
    const { rounds, student } = await open();
    await rounds.start();
    await student.visit(rounds.url);
    await student.signIn('student');
    await student.see(named('a', 'Year 1'));
    // Before any reload, which could come in the middle of the service worker's installation.
    await student.untilInstalled();
    await student.lookInBoth('home', named('a', 'Year 1'));
    for (const link of ['Year 1', 'Semester 1', 'Anatomy']) await student.follow(link);
    await student.lookInBoth('course', named('a', 'Upper limb'));
    await student.follow('Upper limb');
    await student.press('Start New Attempt');
    await student.tap(choice(1, 'Axillary nerve'));
    await student.see(question(1) + words('Answer saved'));

    await rounds.stop();
    await student.tap(choice(2, 'False'));
    await student.see(question(2) + words('On this device only'));
    await student.reload();
    await student.untilStarted();
    await student.see(picked(1, 'Axillary nerve'));
    await student.see(picked(2, 'False'));
    await student.tap(`${question(3)}//input`);
    await student.type(`${question(3)}//input`, 'scaphoid');
    await student.see(question(3) + words('On this device only'));
    await student.scrollTo(`${question(4)}//img`);
    const picture = await student.see(`${question(4)}//img`);
    await expect.poll(() => picture.getProperty('naturalWidth')).toBeGreaterThan(0);
    await student.lookInBoth('offline', words('basilic veins'));

    await rounds.start();
    const { call } = await rounds.signIn('student', 'student');
    const attempt = await student.run('return location.pathname.slice(1)');
    await expect
      .poll(async () => (await call(attempt)).data.slice(0, 3).map(({ revision }) => revision > 0))
      .toEqual([true, true, true]);

    await student.press('Submit');
    await student.look('submit');
    await student.tap(`//*[@role="dialog" or self::dialog]${named('button', 'Submit')}`);
    await student.see('//*[contains(., "Grade2/10")]');
    await student.see(question(2) + words('The correct answer is'));
    await student.see(question(3) + named('*', 'Correct'));
    await student.lookInBoth('review', words('Axillary nerve'));

    await student.visit(`${rounds.url}/study?search=surgical+neck`);
    await student.lookInBoth('study', words('Upper limb'));
    await student.follow('Practise');
    await student.tap(choice(1, 'Axillary nerve'));
    await student.press('Check');
    await student.see(question(1) + named('*', 'Correct'));
    await student.look('practice');
    await student.press('Finish');
    await student.see(words('1 of 1 right'));
  });

  test('a long quiz keeps its place through a reload, with the server and without', async () => {
    const { rounds, student } = await open();
    // Cards differ in height, so that no estimate of those above can be right.
    const questions = Array.from(
      { length: 100 },
      (_, at) => `Case ${at + 1}. ${'It hurts at night. '.repeat((at * 7) % 30)}{=right ~wrong}`,
    );
    await rounds.startWith({ 'quiz.gift': questions.join('\n\n'), 'quiz.yaml': 'id: quiz' });
    const { call } = await rounds.signIn();
    await student.visit(rounds.url);
    await student.signIn('amira', PASSWORD);
    // The page is left while it is still storing its replies, which must not lock the next one out.
    await student.see(named('a', 'Courses'));
    const { _id } = await call('attempts/start', { quiz: 'quiz' });
    await student.visit(`${rounds.url}/attempts/${_id}`);
    await student.press('Navigation');
    await student.look('navigator');
    await student.press('Question 60: Not yet answered');
    await student.tap(choice(60, 'right'));
    await student.see(question(60) + words('Answer saved'));
    await student.untilInstalled();
    const top = await student.topOf(question(60));

    for (const before of [() => undefined, rounds.stop]) {
      await before();
      await student.reload();
      await student.untilStarted();
      await student.see(picked(60, 'right'));
      await student.see(question(100));
      await student.look('long');
      expect(Math.abs((await student.topOf(question(60))) - top)).toBeLessThan(3);
    }
  });
});
