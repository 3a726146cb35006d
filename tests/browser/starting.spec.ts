import { expect, numberedQuiz, PHONE, test } from '../support/browser/fixtures';

test.use(PHONE);

/** Keeps the app's code from arriving, until the returned function is called. */
async function holdCode(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  return async () => {
    release();
    await expect(page.locator('#early')).toHaveCount(0);
  };
}

test('what is typed and tapped before the app arrives is kept, and acted on', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  let release = await holdCode(page);
  await page.goto(rounds.url, { waitUntil: 'commit' });
  await expect(student.button('Sign In')).toBeDisabled();
  await student.button('العربية').click();
  await page.getByLabel('Username').pressSequentially('stu');
  await release();
  await page.keyboard.type('dent');
  await expect(page.getByLabel('اسم المستخدم')).toHaveValue('student');
  await student.button('English').click();
  await expect(student.button('Sign In')).toBeVisible();

  release = await holdCode(page);
  await page.reload({ waitUntil: 'commit' });
  await page.getByText('Remember me').click();
  await student.signIn('student');
  await expect(page.getByText('Loading...')).toBeVisible();
  await release();
  await expect(student.link('Year 1')).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage.userState).saved)).toHaveLength(1);
});

test('a reopened attempt shows the question that was left, and keeps a pick made at once', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.startWith(numberedQuiz(30));
  const account = await rounds.signIn();
  const { _id } = await account.call('attempts/start', { quiz: 'quiz' });
  await student.arrive(account, `/attempts/${_id}`);
  await expect(student.button('Submit')).toBeAttached();
  await student.pick(20, 'right 20');
  await expect(student.question(20).getByText('Answer saved')).toBeVisible();
  const top = async () => Math.round((await student.question(20).boundingBox()).y);
  // The early screen does not scroll, so the whole card must be in view, and at rest.
  const left = 200;
  await expect(async () => {
    await page.evaluate((by) => scrollBy(0, by), (await top()) - left);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 300)));
    expect(await top()).toBe(left);
  }).toPass();

  const release = await holdCode(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(student.choice(20, 'right 20')).toBeChecked();
  await expect(page.getByText('Answer saved')).toHaveCount(0);
  expect(await top()).toBe(left);
  await student.pick(20, 'wrong 20');
  await student.pick(20, 'other 20');
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).toMatch(
    /unsent:.*other 20/,
  );

  await release();
  await expect(student.choice(20, 'other 20')).toBeChecked();
  await expect(student.question(20).getByText('Answer saved')).toBeVisible();
  const picked = student.question(20).locator('label', { hasText: 'other 20' });
  await expect(picked).toHaveCSS('transform', 'matrix(1.02, 0, 0, 1.02, 0, 0)');
  await expect.poll(async () => Math.abs((await top()) - left)).toBeLessThan(3);
  const { question: saved, chosen } = (await account.call(`attempts/${_id}`)).data[19];
  expect(saved.choices.find((choice) => choice._id === chosen).displayLabel).toBe('other 20');
});

test('the first screen shows what is due before the app arrives, but nothing that time has made untrue', async ({
  page,
  rounds,
  student,
}) => {
  const HOUR = 3_600_000;
  const closingIn = (name, hours) => ({
    [`${name}.gift`]: 'Is it so?{T}',
    [`${name}.yaml`]: `closes: ${new Date(Date.now() + hours * HOUR).toISOString()}`,
  });
  await rounds.startWith({ ...closingIn('Sooner', 2), ...closingIn('Later', 50) });
  await student.arrive(await rounds.signIn(), '/home');
  const howSoon = page
    .locator('li', { hasText: 'Later' })
    .getByText(/^Closes/)
    .first();
  await expect(howSoon).toBeVisible();
  await page.waitForFunction(() => localStorage.firstScreen);

  await page.clock.setSystemTime(Date.now() + 3 * HOUR);
  const release = await holdCode(page);
  await page.goto(`${rounds.url}/home`, { waitUntil: 'commit' });
  const top = async () => Math.round((await student.link('Later').boundingBox()).y);
  const early = await top();
  await expect(student.link('Sooner')).toHaveCount(0);
  await expect(howSoon).toBeHidden();
  await expect(page.getByRole('searchbox')).toBeDisabled();

  await release();
  await expect(howSoon).toBeVisible();
  expect(await top()).toBe(early);

  await student.button('Log out').click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByLabel('Username')).toBeVisible();
  expect(await page.evaluate(() => localStorage.firstScreen)).toBeUndefined();
});
