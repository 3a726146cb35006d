import { expect, numberedQuiz, test } from '../support/browser/fixtures';
import { countRecords } from '../support/browser/storage';
import { studentOn } from '../support/browser/student';

test.use({ serviceWorkers: 'allow' });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const unsentCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('unsent:')).length);
const copyCount = (page) => countRecords(page, 'rounds', 'copies');

test('fifty answers given offline all arrive, though the tab was closed', async ({
  page,
  context,
  rounds,
  student,
}) => {
  await rounds.startWith(numberedQuiz(50));
  const session = await rounds.signIn();
  const { _id } = await session.call('attempts/start', { quiz: 'quiz' });
  await student.arrive(session, `/attempts/${_id}`);
  await expect(student.question(1)).toBeVisible();

  await context.setOffline(true);
  for (let number = 1; number <= 50; number++) await student.pick(number, `right ${number}`);
  await expect(student.question(50).getByText('On this device only')).toBeVisible();
  await page.close();

  await context.setOffline(false);
  const later = await context.newPage();
  await studentOn(later, rounds).visit('/home');
  await expect.poll(() => unsentCount(later)).toBe(0);
  expect((await session.call(`attempts/finish/${_id}`, {})).grades).toBe(50);

  // The device's copy of the attempt has them too, though its page was never open meanwhile.
  await installed(later);
  await rounds.stop();
  await studentOn(later, rounds).visit(`/attempts/${_id}`);
  await expect(later.getByText('50 of 50 answered')).toBeVisible();
});

test('with no server, an opened attempt reloads with its picture and takes answers', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.arrive(await rounds.signIn('student', 'student'), '/courses/anatomy');
  await student.link('Upper limb').click();
  await student.button('Start New Attempt').click();
  await student.pick(1, 'Axillary nerve');
  await expect(student.question(1).getByText('Answer saved')).toBeVisible();

  await test.step('the picture opens large, and larger still', async () => {
    await page.getByRole('button', { name: /^Enlarge: Roots C5/ }).press('Enter');
    const picture = page.getByRole('dialog').getByRole('img');
    const fitted = (await picture.boundingBox()).width;
    expect(fitted).toBeGreaterThan(480);
    await student.button('Zoom in').click();
    expect((await picture.boundingBox()).width).toBeGreaterThan(fitted * 2);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
  await installed(page);

  await rounds.stop();
  await page.reload();
  await expect(student.choice(1, 'Axillary nerve')).toBeChecked();
  await expect(student.question(4).locator('img')).toHaveJSProperty('naturalWidth', 480);
  await student.pick(2, 'True');
  await expect(student.question(2).getByText('On this device only')).toBeVisible();

  await student.visit('/courses/anatomy');
  await student.link('Upper limb').click();
  await student.button('Continue Last Attempt').click();
  await expect(student.choice(2, 'True')).toBeChecked();

  await rounds.start();
  await student.submit();
  await rounds.stop();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade2/10');
});

test('visited pages reload with no server under one calm notice, which goes by itself', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.arrive(await rounds.signIn('student', 'student'), '/home');
  const visits = [
    ['/agenda', 'Kinetics worksheet'],
    ['/courses/anatomy', 'Upper limb'],
    ['/categories', 'Kinetics worksheet'],
  ];
  await installed(page);
  for (const [path, name] of visits) {
    await student.visit(path);
    await expect(student.link(name)).toBeVisible();
    await page.waitForLoadState('networkidle');
  }

  await rounds.stop();
  const notice = page.getByText("You're offline.");
  for (const [path, name] of visits) {
    await student.visit(path);
    await expect(student.link(name)).toBeVisible();
    await expect(notice).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(await page.getByRole('alert').count(), path).toBe(0);
  }
  await rounds.start();
  await expect(notice).toBeHidden({ timeout: 15_000 });
});

test('a new release waits for an attempt, and log-out clears what was cached but no unsent answer', async ({
  page,
  context,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.arrive(await rounds.signIn('student', 'student'), '/quizzes/upper-limb');
  await student.button('Start New Attempt').click();
  await expect(student.question(1)).toBeVisible();

  await test.step('it can be installed, and a new release does not reload the page', async () => {
    await installed(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    const outcome = await page.evaluate(async () => {
      // Another address makes it another worker, as a new release's changed file would.
      const registration = await navigator.serviceWorker.register('/sw.js?next');
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return [worker.state, new URL(navigator.serviceWorker.controller.scriptURL).search];
    });
    expect(outcome).toEqual(['installed', '']);
    await student.pick(1, 'Axillary nerve');
    await expect(student.question(1).getByText('Answer saved')).toBeVisible();
  });

  await expect.poll(() => copyCount(page)).toBeGreaterThan(0);
  await context.setOffline(true);
  await student.pick(2, 'True');

  await student.button('Log out').click();
  await expect(page.getByRole('dialog')).toContainText('Answers not sent yet: 1.');
  await student.button('Log out', page.getByRole('dialog')).click();
  await expect.poll(() => copyCount(page)).toBe(0);
  expect(await unsentCount(page)).toBe(1);

  await context.setOffline(false);
  await student.signIn('student');
  await expect.poll(() => unsentCount(page)).toBe(0);
});

test.describe('with no need of the service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('two tabs stay in step, and another device’s newer answer is never replaced silently', async ({
    page,
    context,
    rounds,
    student,
  }) => {
    await rounds.startWith(numberedQuiz(2));
    const session = await rounds.signIn();
    const { _id, data } = await session.call('attempts/start', { quiz: 'quiz' });
    await student.arrive(session, `/attempts/${_id}`);
    const second = studentOn(await context.newPage(), rounds);
    await second.visit(`/attempts/${_id}`);
    await expect(second.question(1)).toBeVisible();

    await student.pick(1, 'right 1');
    await expect(second.choice(1, 'right 1')).toBeChecked();
    await expect(second.question(1).getByText('Answer saved')).toBeVisible();

    // The tabs must not hear of the other device's answer before the student taps.
    await context.route(`**/api/attempts/${_id}`, (route) => route.abort());
    const chosen = data[1].question.choices.find(
      ({ displayLabel }) => displayLabel === 'wrong 2',
    )._id;
    await session.call(`attempts/update/${_id}`, { slot: 2, update: { chosen } });
    await student.pick(2, 'right 2');
    await expect(student.question(2).getByRole('alert')).toContainText(
      /Hereright 2.*Elsewherewrong 2/s,
    );
    await student.button('Submit').click();
    await student.button('Submit', page.getByRole('dialog')).click();
    await expect(student.question(2)).toBeFocused();
    await student.button('Keep mine').click();

    await student.submit();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade2/2');
  });

  test('a save stores its own slot, and does not copy the attempt again', async ({
    page,
    rounds,
    student,
  }) => {
    await rounds.startWith(numberedQuiz(2));
    const session = await rounds.signIn();
    const { _id } = await session.call('attempts/start', { quiz: 'quiz' });
    await student.arrive(session, `/attempts/${_id}`);
    await student.pick(1, 'right 1');
    await expect(student.question(1).getByText('Answer saved')).toBeVisible();

    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.written = [];
      IDBObjectStore.prototype.put = function (value, key) {
        if (key.includes('"attempts"')) window.written.push(value.data);
        return put.call(this, value, key);
      };
    });
    await student.pick(2, 'right 2');
    await expect
      .poll(() => page.evaluate(() => window.written.filter(({ slot }) => slot !== 1)))
      .toMatchObject([{ slot: 2, revision: 1 }]);
  });
});
