import { readFile } from 'node:fs/promises';
import { startDevWeb } from '../../scripts/dev-web';
import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';
import { studentOn } from '../support/browser/student';

const SECRETS = /eyJ[\w-]{10}|open sesame|"password":"student"/g;

test.use({ viewport: { width: 1440, height: 900 }, hasTouch: true });

test('QA follows the guide, with no internet', async ({ page, rounds }) => {
  // The app is compiled as it is asked for.
  test.slow();
  await rounds.start();
  const options = { apiOrigin: rounds.url, isInspecting: true, port: 0, watch: null };
  const web = await startDevWeb(options);
  const [address] = web.resolvedUrls.local;

  const outside = [];
  await page.context().route(
    (url) => !url.href.startsWith(address),
    (route) => (outside.push(route.request().url()), route.abort()),
  );
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener('message', ({ data }) => window.heard.push(data));
  });

  const app = page.frameLocator('iframe');
  const student = studentOn(app, rounds);
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const watch = (name) =>
    page
      .getByRole('navigation', { name: 'Actors' })
      .getByRole('button', { name: new RegExp(`^${name}\\b`) })
      .click();
  const isIn = (state) => expect(page.getByLabel('State', { exact: true })).toHaveText(state);
  async function go(path) {
    await page.getByLabel('Address').fill(path);
    await press('Load');
  }

  try {
    await page.goto(`${address}inspector/`, { timeout: 180_000 });
    await app.getByLabel('Username').waitFor({ timeout: 120_000 });

    await test.step('a sign-in fails, and then works', async () => {
      await watch('login');
      await isIn('ready.idle');
      await press('500');
      await student.signIn('student');
      await isIn('ready.failed');
      await expect(page.locator('.leaf.live')).toHaveAttribute('data-state', 'ready.failed');
      await expect(panel('Chart')).toContainText('2 of 15 transitions walked');
      await panel('Events').getByText('credentials.submitted', { exact: true }).click();
      await expect(panel('Events')).toContainText('"password": "••••"');
    });

    await test.step('the chart is folded, searched, moved and followed', async () => {
      const state = (path) => page.locator(`[data-state="${path}"]`);
      const drawing = page.getByRole('group', { name: /^Drawing/ });
      const place = () => state('').boundingBox();
      /** Does something, and expects the chart's `side` to be `factor` times what it was, plus `shift`. */
      async function moves(act, side, factor, shift = 0) {
        const before = (await place())[side];
        await act();
        await expect
          .poll(async () => (await place())[side])
          .toBeCloseTo(before * factor + shift, -1);
      }
      await expect(panel('Chart')).toContainText('The last try failed.');
      await page.getByRole('button', { name: 'Fold ready' }).tap();
      await expect(page.locator('.leaf.live')).toHaveAttribute('data-state', 'ready');

      await press('2 of 15 transitions walked');
      const left = panel('Not yet walked').getByRole('button');
      await expect(left).toHaveCount(13);
      await left.filter({ hasText: 'isExpired' }).click();
      await expect(state('ready.expired')).toBeVisible();
      await expect(page.locator('text.sought').first()).toBeInViewport();

      await press('Full window');
      await drawing.press('0');
      await expect(state('')).toBeInViewport({ ratio: 0.99 });
      await state('resuming').hover();
      await expect(page.locator('.arrow.traced')).toHaveCount(4);
      await moves(() => drawing.press('+'), 'width', 1.25);
      await moves(() => drawing.press('ArrowRight'), 'x', 1, -80);
      await page.mouse.move(600, 400);
      await page.mouse.down();
      await moves(() => page.mouse.move(660, 400), 'x', 1, 60);
      await page.mouse.up();
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...xs) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: xs.map((x, id) => ({ id, x, y: 400 })),
        });
      await touch('touchStart', 650, 750);
      await moves(() => touch('touchMove', 600, 800), 'width', 2);
      await touch('touchEnd');
      await moves(() => page.mouse.wheel(0, 500), 'width', 0.5);
      await page.keyboard.press('Escape');

      await expect(state('signedIn')).not.toBeInViewport();
      await student.button('Sign In').click();
      await isIn('ended in signedIn');
      await expect(state('signedIn')).toBeInViewport({ ratio: 0.99 });
    });

    await test.step('a course asks for a key', async () => {
      await go('/courses/pharmacology');
      // The list of actors shifts while the page loads, and a click could land on another.
      await student.button('Enrol me').waitFor({ timeout: 120_000 });
      await watch('enrol');
      await isIn('asking');
      await page.getByLabel('Path').fill('enrol');
      await page.getByLabel('Error code').selectOption('enrolment_key_needed');
      await student.button('Enrol me').click();
      await expect(panel('Context')).toContainText('enrolment_key_needed');
      await app.getByLabel('Enrolment key').fill('open sesame');
      await student.button('Enrol me').click();
      await isIn('enrolled');
    });

    await test.step('an answer waits for the network', async () => {
      await go('/quizzes/upper-limb');
      await student.button('Start New Attempt').click();
      await student.question(1).waitFor();
      await watch('answerSync');
      await page.getByLabel('Path').clear();
      await page.getByLabel('Which calls').selectOption('every call');
      await press('Offline');
      await app.locator('label:has([type=radio])').first().click();
      await isIn('outage');
      await press('Remove');
      await isIn('connected');
    });

    await test.step('events are sent by hand', async () => {
      await watch('attempt');
      await press('answer.changed');
      await page.getByLabel('Payload, as JSON').fill('{ slot: 1 }');
      await press('Send');
      await expect(panel('Send an event')).toContainText('The payload is not valid JSON.');
      await page.getByLabel('Payload, as JSON').fill('{}');
      await press('Send');
      await expect(panel('Send an event')).toContainText('answer.changed needs slot');
      await press('time.up');
      await press('Send');
      await expect(app.getByText('You have more time').first()).toBeVisible();
      await isIn('open.inProgress');
      for (const event of ['submit.requested', 'submit.confirmed']) {
        await press(event);
        await press('Send');
      }
      await isIn('finished');
      await expect(app.getByRole('region', { name: 'Result' })).toBeVisible();
    });

    await test.step('the walk is saved', async () => {
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: /^Save walk/ }).click();
      const walk = await readFile(await (await download).path(), 'utf8');
      expect(walk).toMatch(/page +\/login\n.*authenticate failed.*Sent submit\.confirmed/s);
      expect(walk.match(SECRETS)).toBeNull();
    });

    const heard = await page.evaluate(() => JSON.stringify(window.heard));
    expect(heard.includes('credentials.submitted')).toBe(true);
    expect(heard.match(SECRETS)).toBeNull();
    expect(outside).toEqual([]);

    // The app has checks of its own.
    await page.locator('iframe').evaluate((frame) => frame.remove());
    await expectNoAxeViolations(page);
  } finally {
    await web.close();
  }
});
