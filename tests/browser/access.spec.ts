import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';

const settings = [
  { language: 'en', colorScheme: 'light', width: 320 },
  { language: 'en', colorScheme: 'dark', width: 1280 },
  { language: 'ar', colorScheme: 'light', width: 1280 },
  { language: 'ar', colorScheme: 'dark', width: 320 },
];

for (const { language, colorScheme, width } of settings) {
  test.describe(`in ${language}, ${colorScheme}, at ${width} px`, () => {
    test.use({
      colorScheme,
      viewport: { width, height: 640 },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('every page has a title, fits the screen and has no axe violation', async ({
      page,
      rounds,
      student,
    }) => {
      test.slow();
      await rounds.start();
      await page.addInitScript(
        (code) => (localStorage.language = JSON.stringify({ version: 1, code })),
        language,
      );
      async function check(path?) {
        if (path) await student.visit(path);
        await expect(page.locator('h1')).toBeVisible();
        await expect(page.locator('[data-skeleton]')).toHaveCount(0);
        await expect(page).toHaveTitle(/. · Rounds$/);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), path)
          .toBe(width);
        await expectNoAxeViolations(page);
      }

      await check('/login');
      await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
      await page.locator('[name=username]').fill('newcomer');
      await page.locator('[name=password]').fill('newcomer');
      await page.keyboard.press('Enter');
      await page.waitForURL('**/setup');
      await page.locator('fieldset input').first().press('Enter');
      await check();

      const admin = await rounds.signIn('admin', 'admin');
      const finished = await admin.call('attempts/start', { quiz: 'upper-limb' });
      const answers = finished.data
        .slice(0, 2)
        .map(({ slot, question }) => ({ slot, update: { chosen: question.choices[0]._id } }));
      await admin.call(`attempts/finish/${finished._id}`, { answers });
      await admin.call('attempts/start', { quiz: 'upper-limb' });
      const mixed = await admin.call('attempts/start', { quiz: 'screening' });
      const timed = await admin.call('attempts/start', { quiz: 'mock-exam' });
      const years = await admin.call('categories');
      await student.arrive(admin, '/home');

      const paths = [
        '/categories',
        `/categories/${years[2]._id}`,
        '/courses/anatomy',
        '/quizzes/upper-limb',
        '/inbox',
        '/announcements',
        '/error',
        '/nowhere',
        ...[finished, mixed, timed].map(({ _id }) => `/attempts/${_id}`),
      ];
      for (const path of paths) await check(path);
      const submit = language === 'ar' ? 'تسليم' : 'Submit';
      await student.button(submit).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoAxeViolations(page);
    });
  });
}

test('a whole quiz can be taken by keyboard alone', async ({ page, rounds, student }) => {
  const { keyboard } = page;
  async function tabTo(target) {
    await expect(target).toBeAttached();
    for (let presses = 0; presses < 120; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reached ${target}`);
  }
  async function activate(target) {
    await tabTo(target);
    await keyboard.press('Enter');
  }

  await rounds.start();
  await student.visit('/courses/anatomy');
  for (const label of ['Username', 'Password']) {
    await tabTo(page.getByLabel(label, { exact: true }));
    await keyboard.type('student');
  }
  await keyboard.press('Enter');
  await activate(student.link('Upper limb'));
  await expect(page.getByRole('main')).toBeFocused();
  await activate(student.button('Start New Attempt'));

  await tabTo(student.choice(2, 'True'));
  await keyboard.press('Space');
  await tabTo(student.question(3).getByLabel('Answer:'));
  await keyboard.type('scaphoid');
  await activate(student.button('Submit'));
  const dialog = page.getByRole('dialog', { name: 'Submit attempt' });
  await expect(dialog.locator(':scope:focus-within')).toBeVisible();
  await keyboard.press('Escape');
  await expect(student.button('Submit')).toBeFocused();
  await keyboard.press('Enter');
  await activate(student.button('Submit', dialog));
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade2/10');
});

test('Arabic is fetched only when asked for, and keeps Latin terms in order', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.startWith({
    'quiz.gift': 'تنقل مضخة Na+/K+ جرعة 5 mg/kg يوميًا{T}',
    'quiz.yaml': 'id: quiz',
  });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await student.arrive(await rounds.signIn(), '/quizzes/quiz');
  await student.button('Start New Attempt').click();
  await student.pick(1, 'True');
  const sources = await Promise.all(scripts.map((script) => script.text()));
  expect(sources.filter((source) => source.includes('تسجيل الخروج'))).toEqual([]);

  await student.button('العربية').click();
  await expect(page.getByText('أجبت عن 1 من 1')).toBeVisible();
  const leftToRight = await page.getByText('مضخة').evaluate((stem) => {
    const text = stem.firstChild;
    const letters = [...text.data].map((letter, index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return { letter, x: range.getBoundingClientRect().x };
    });
    const latin = letters.filter(({ letter }) => /[!-~]/.test(letter)).sort((a, b) => a.x - b.x);
    return latin.map(({ letter }) => letter).join('');
  });
  expect(leftToRight).toBe('5mg/kgNa+/K+');
});

test('after a switch of language, errors come in the new one', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.visit('/login');
  await student.button('العربية').click();
  await page.getByLabel('اسم المستخدم').fill('student');
  await page.getByLabel('كلمة المرور', { exact: true }).fill('wrong');
  await student.button('تسجيل الدخول').click();
  await expect(page.getByRole('alert')).toContainText('اسم المستخدم أو كلمة المرور غير صحيحة.');
});
