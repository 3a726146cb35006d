import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';

const WIDTHS = [320, 1280];

// Between them: both languages, both themes and both layouts. Each page is measured at both widths.
for (const { language, colorScheme, width } of [
  { language: 'en', colorScheme: 'light', width: 320 },
  { language: 'ar', colorScheme: 'dark', width: 1280 },
]) {
  test.describe(`in ${language}, ${colorScheme}, at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 640 } });

    test('every page has a title, fits the screen and has no axe violation', async ({
      page,
      rounds,
      student,
    }) => {
      test.slow();
      /** By way of the page for unknown addresses, so that nothing is left of the last one. */
      async function goWithinApp(path) {
        const go = (address) =>
          page.evaluate((to) => {
            history.pushState(null, '', to);
            dispatchEvent(new PopStateEvent('popstate'));
          }, address);
        const notFound = page.locator('h1', { hasText: 'هذه الصفحة غير موجودة...' });
        await go('/nowhere');
        await notFound.waitFor();
        if (path === '/nowhere') return;
        await go(path);
        await notFound.waitFor({ state: 'detached' });
      }
      // One pass shows that each address opens by itself. The other need not load the app again.
      const open = language === 'en' ? student.visit : goWithinApp;
      /** `loaded` is for a page that has no placeholder to wait out. */
      async function check(path?, loaded = 'h1') {
        if (path) await open(path);
        await page.locator(loaded).first().waitFor();
        await expect(page.locator('h1')).toBeVisible();
        await expect(page.locator('[data-skeleton]')).toHaveCount(0);
        await expect(page).toHaveTitle(/. · Rounds$/);
        // A page's stories have been through axe in English at a phone's width, in both themes.
        if (language === 'ar' || !path) await expectNoAxeViolations(page);
        for (const each of [...WIDTHS.filter((other) => other !== width), width]) {
          await page.setViewportSize({ width: each, height: 640 });
          await expect
            .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
            .toBe(each);
        }
      }
      async function signIn(password) {
        await page.locator('[name=username]').fill('newcomer');
        await page.locator('[name=password]').fill(password);
        await page.keyboard.press('Enter');
      }

      await rounds.start();
      await student.visit('/login');
      if (language === 'ar') await student.button('العربية').click();
      await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
      await check();
      if (language === 'ar') {
        await signIn('wrong');
        await expect(page.getByRole('alert')).toContainText(
          'اسم المستخدم أو كلمة المرور غير صحيحة.',
        );
      }
      await signIn('newcomer');
      await page.waitForURL('**/setup');
      await page.locator('fieldset input').first().press('Enter');
      await check();

      const admin = await rounds.signIn('admin', 'admin');
      const start = async (quiz) => (await admin.call('attempts/start', { quiz }))._id;
      const finished = await admin.call('attempts/start', { quiz: 'upper-limb' });
      const answers = finished.data
        .slice(0, 2)
        .map(({ slot, question }) => ({ slot, update: { chosen: question.choices[0]._id } }));
      const review = await admin.call(`attempts/finish/${finished._id}`, { answers });
      const missed = review.data[2].question._id;
      await admin.call(`interactions?question=${missed}&interaction=report`, {});
      await student.arrive(admin, '/study');

      // Study comes first, since an open attempt would hide its quiz's questions.
      await check(undefined, 'main li a');
      await check(`/study/questions/${missed}`, 'textarea');
      await check('/study/build?quiz=upper-limb&as=mock', 'main li');
      const date = new Date(Date.now() + 9 * 86_400_000).toISOString().slice(0, 10);
      const plan = { name: 'Midterm', date, coverage: {}, dailyLimit: 50, timeZone: 'UTC' };
      await admin.call('study/plans/midterm', plan);
      await check('/study/plans', 'main summary');
      await check('/study/plans/midterm/edit', 'main li');
      const sitting = { scope: {}, count: 3, minutes: 30, timeZone: 'UTC' };
      const mock = await admin.call('study/mocks', sitting);
      await admin.call(`attempts/finish/${mock._id}`, {});
      await check('/study/mocks', 'main li a');
      await check(`/study/mocks/${mock._id}`, 'main section li a');
      await check('/study/progress', 'main [role=img]');
      await check('/profile/data', 'main [aria-busy=false][role=status]');
      await check('/reports', 'main article');
      await check('/admin/results/upper-limb', 'main article');
      await check('/study/due', 'article');
      await page.locator('form [type=submit]').click();
      await check(undefined, 'textarea');

      await start('upper-limb');
      const attempts = [finished._id, await start('screening'), await start('mock-exam')];
      const [announcement] = await admin.call('news');
      await admin.call('admin/join-links', { courses: ['anatomy'] });
      const [link] = await admin.call('admin/join-links');
      const notice = {
        title: 'Hall 3',
        text: 'See https://faculty.example',
        course: null,
        revision: 0,
      };
      await admin.call('admin/announcements/save/hall', notice);
      const paths = [
        '/categories',
        '/categories?search=o',
        '/agenda',
        '/news',
        '/profile',
        '/profile/details',
        '/forgot-password',
        `/categories/${(await admin.call('categories'))[2]._id}`,
        '/courses/anatomy',
        '/grades',
        '/grades/anatomy',
        '/books/practical-manual',
        '/lectures/one-heartbeat?course=physiology',
        '/assignments/pressure-report',
        `/forums/${encodeURIComponent(announcement.forum)}`,
        `/threads/${encodeURIComponent(announcement._id)}`,
        '/quizzes/upper-limb',
        '/inbox',
        '/announcements',
        '/admin/content',
        '/admin/content/courses/anatomy',
        '/admin/people',
        '/admin/people/class-list',
        '/admin/status',
        `/join/${link._id}`,
        '/admin/people/links',
        '/error',
        '/nowhere',
        ...attempts.map((id) => `/attempts/${id}`),
      ];
      // What the API has changed is news to a page that stayed open.
      await page.reload();
      await page.locator('h1').waitFor();
      for (const path of paths) await check(path);
      await student.button(language === 'ar' ? 'تسليم' : 'Submit').click();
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

  await student.link('Profile').click();
  await student.button('العربية').click();
  await expect(student.button('English')).toBeVisible();
  await page.goBack();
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
