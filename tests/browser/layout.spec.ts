import { expect, numberedQuiz, PHONE, test } from '../support/browser/fixtures';

test.use({ reducedMotion: 'no-preference' });

const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

async function openLongQuiz({ rounds, student }, count = 60) {
  await rounds.startWith(numberedQuiz(count));
  const session = await rounds.signIn();
  const attempt = await session.call('attempts/start', { quiz: 'quiz' });
  await student.arrive(session, `/attempts/${attempt._id}`);
  await expect(student.button('Submit')).toBeAttached();
}

async function offCentre(page, locator) {
  const { y, height } = await locator.boundingBox();
  return Math.abs(y + height / 2 - page.viewportSize().height / 2);
}

test('around every page', async ({ page, rounds, student }) => {
  await rounds.start();
  await student.arrive(await rounds.signIn('student', 'student'), '/home');

  await test.step('an unavailable course says why when pointed at', async () => {
    await student.link('Year 3').click();
    await page.getByRole('link', { name: /Forensic/ }).hover();
    await expect(page.getByRole('tooltip')).toHaveText('This course is currently unavailable');
  });

  await test.step('the navigation bar is at the bottom up to 640 px, and on the left from 641', async () => {
    const bar = page.getByRole('navigation', { name: 'Main' });

    await page.setViewportSize({ width: 640, height: 800 });
    await expect.poll(() => bar.boundingBox()).toMatchObject({ x: 0, y: 740, width: 640 });
    await page.setViewportSize({ width: 641, height: 800 });
    await expect.poll(() => bar.boundingBox()).toMatchObject({ x: 0, y: 0, height: 800 });
  });

  await test.step('the content security policy lets no script run but our own files', async () => {
    const refused = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI));
          document.head.append(
            Object.assign(document.createElement('script'), { text: 'ran = true' }),
          );
        }),
    );
    expect(refused).toBe('inline');
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  });

  await test.step('a dark theme is in place before any of the app has loaded', async () => {
    await student.button('Switch to dark theme').click();

    await page.route('**/assets/**', (route) => route.abort());
    await page.reload();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(11, 18, 28)');
  });
});

test('a long quiz on a wide screen', async ({ page, rounds, student }) => {
  await openLongQuiz({ rounds, student });

  await test.step('the picked choice is enlarged, and moves nothing else', async () => {
    const row = (words) => student.question(1).locator('label', { hasText: words });
    const [picked, other] = [
      await row('right 1').boundingBox(),
      await row('wrong 1').boundingBox(),
    ];
    expect(picked.height).toBeGreaterThanOrEqual(44);

    await student.pick(1, 'right 1');
    await expect
      .poll(async () => (await row('right 1').boundingBox()).width)
      .toBeGreaterThan(picked.width);
    expect(await row('wrong 1').boundingBox()).toEqual(other);
  });

  await test.step('the navigator has five columns, stays in view and centres the question picked', async () => {
    const cell = (number) => student.button(`Question ${number}: Not yet answered`);
    const [first, fifth, sixth] = await Promise.all([6, 10, 11].map((n) => cell(n).boundingBox()));
    expect([fifth.y, sixth.x]).toEqual([first.y, first.x]);

    await cell(41).click();
    await expect.poll(() => offCentre(page, student.question(41))).toBeLessThan(10);
    await expect(student.question(41)).toBeFocused();
    await expect(student.button('Submit Attempt')).toBeInViewport();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long quiz', async ({ page, rounds, student }) => {
    await openLongQuiz({ rounds, student });

    await test.step('a key answers the question on screen, not one that was scrolled past', async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight / 3));
      await page.keyboard.press('1');
      await expect(page.locator('article:has(:checked)')).toBeInViewport();
    });

    await test.step('the navigator is a sheet, and progress stays in view', async () => {
      await student.button('Navigation').click();
      await student.button('Question 30: Not yet answered').click();
      await expect(student.question(30)).toBeFocused();
      await expect.poll(() => offCentre(page, student.question(30))).toBeLessThan(10);
      await expect(page.getByText('1 of 60 answered')).toBeInViewport();
    });

    await test.step('a long quiz reopens at the question that was being read', async () => {
      await student.button('Navigation').click();
      await student.button('Question 45: Not yet answered').click();
      await page.waitForFunction(() => localStorage.pageState?.includes('question-44'));

      await page.reload();
      await expect(student.question(45)).toBeInViewport({ ratio: 0.9 });
      await expect.poll(() => offCentre(page, student.question(45))).toBeLessThan(10);
    });
  });

  test('scroll-to-top appears past 500 px, and keeps clear of Submit', async ({
    page,
    rounds,
    student,
  }) => {
    await openLongQuiz({ rounds, student }, 5);
    const toTop = student.button('Scroll to top');
    await page.evaluate(() => scrollTo(0, 501));
    await expect(toTop).toBeVisible();
    await page.evaluate(() => scrollTo(0, 500));
    await expect(toTop).toBeHidden();

    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const gap = async () => {
      const [button, submit] = [
        await toTop.boundingBox(),
        await student.button('Submit').boundingBox(),
      ];
      return submit.y - (button.y + button.height);
    };
    await expect.poll(gap).toBeGreaterThan(0);
    await toTop.click();
    await expect.poll(() => scrollOf(page)).toBe(0);
  });

  test('a toast moves clear of each title, and each page keeps its own scroll position', async ({
    page,
    rounds,
    student,
  }) => {
    await rounds.start();
    await student.visit('/agenda');
    await student.signIn('student');
    const toast = page.getByRole('region', { name: 'Notifications' });
    await student.toast(/Welcome/).waitFor();
    // The focus keeps it from running out.
    await student.button('Close', toast).focus();
    async function room(title) {
      const own = await toast.boundingBox();
      const other = await page.getByRole('heading', { level: 1, name: title }).boundingBox();
      return own.height && Math.max(own.y - other.y - other.height, other.y - own.y - own.height);
    }
    await expect.poll(() => room('Agenda')).toBeGreaterThan(0);
    await student.link('Home').dispatchEvent('click');
    await expect.poll(async () => (await toast.boundingBox()).y).toBe(12);
    expect(await room(/^Good/)).toBeGreaterThan(0);

    await student.visit('/courses/anatomy');
    await expect(student.link('Upper limb')).toBeVisible();
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => localStorage.pageState?.includes('"scroll":200'));

    await student.link('Upper limb').click();
    await expect(student.button('Start New Attempt')).toBeVisible();
    expect(await scrollOf(page)).toBe(0);
    await page.goBack();
    await expect.poll(() => scrollOf(page)).toBe(200);
  });
});
