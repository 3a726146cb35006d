import { startDevWeb } from '../../scripts/dev-web';
import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';
import { studentOn } from '../support/browser/student';

test.use({ viewport: { width: 1440, height: 900 } });

test('QA follows the guide, with no internet', async ({ page, rounds }, testInfo) => {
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
  const photograph = (name) => page.screenshot({ path: testInfo.outputPath(`${name}.png`) });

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
      await expect(panel('Chart')).toContainText('2 of 10 transitions walked');
      await panel('Events').getByText('credentials.submitted', { exact: true }).click();
      await expect(panel('Events')).toContainText('"password": "••••"');
      await photograph('login');
      await student.button('Sign In').click();
      await isIn('ended in signedIn');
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
      await isIn('offline');
      await page.emulateMedia({ colorScheme: 'dark' });
      await photograph('offline');
      await press('Remove');
      await isIn('idle');
    });

    await test.step('events are sent by hand', async () => {
      await page.emulateMedia({ colorScheme: 'light' });
      await watch('attempt');
      await press('time.low');
      await page.getByLabel('Payload, as JSON').fill('{ remaining: 1 }');
      await press('Send');
      await expect(panel('Send an event')).toContainText('The payload is not valid JSON.');
      await photograph('attempt');
      await page.getByLabel('Payload, as JSON').fill('{}');
      await press('Send');
      await expect(panel('Send an event')).toContainText('time.low needs remaining.');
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

    const heard = await page.evaluate(() => JSON.stringify(window.heard));
    expect(heard.includes('credentials.submitted')).toBe(true);
    expect(heard.match(/eyJ[\w-]{10}|open sesame|"password":"student"/g)).toBeNull();
    expect(outside).toEqual([]);

    // The app has checks of its own.
    await page.locator('iframe').evaluate((frame) => frame.remove());
    await expectNoAxeViolations(page);
  } finally {
    await web.close();
  }
});
