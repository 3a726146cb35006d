import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '../support/browser/fixtures';
import { studentOn } from '../support/browser/student';

const RELEASES = resolve('tests/fixtures/releases');

/** Node's options for a process whose clock stands at `now`, before the session ran out. */
function withClockAt(now) {
  const code = `import { mock } from 'node:test'; mock.timers.enable({ apis: ['Date'], now: ${now} })`;
  return `--no-warnings --import=data:text/javascript,${encodeURIComponent(code)}`;
}

for (const release of readdirSync(RELEASES)) {
  const read = (file) => JSON.parse(readFileSync(join(RELEASES, release, file), 'utf8'));

  test(`what ${release} left on a phone opens offline, and is then sent`, async ({
    browser,
    rounds,
  }, { outputDir }) => {
    const { at, token, replies } = read('campus.json');
    cpSync(join(RELEASES, release, 'campus'), outputDir, { recursive: true });
    await rounds.start({
      DATA_DIR: outputDir,
      CONTENT_DIR: join(RELEASES, release, 'content'),
      NODE_OPTIONS: withClockAt(at),
    });
    const context = await browser.newContext({
      storageState: { cookies: [], origins: [{ ...read('browser.json'), origin: rounds.url }] },
    });
    await context.clock.setSystemTime(at);
    await context.route('**/api/**', (route) => route.abort());
    const page = await context.newPage();
    const student = studentOn(page, rounds);
    const { _id } = Object.values(replies).find(({ status }) => status === 'inProgress');

    await student.visit('/courses/heart');
    await expect(page.getByText('Viewed')).toBeVisible();
    await expect(student.button('Switch to light theme')).toBeVisible();
    await student.visit('/study');
    await expect(page.getByText('1 answer waiting to be sent')).toBeVisible();
    await student.visit(`/attempts/${_id}`);
    await expect(student.question(1).getByText('Answer saved')).toBeVisible();
    await expect(student.choice(2, 'Ca')).toBeChecked();
    await expect(student.question(3).getByLabel('Answer:')).toHaveValue('الأبهر');

    await context.unrouteAll();
    await page.reload();
    await expect(page.getByRole('article').getByText('Answer saved')).toHaveCount(3);
    await student.visit('/study');
    const headers = { 'x-aun-token': token };
    const stored = async () =>
      (await (await fetch(`${rounds.url}/api/users/data`, { headers })).json()).records;
    await expect.poll(async () => (await stored()).study_reviews.length).toBe(1);

    await student.button('Log out').click();
    await student.button('Log out', page.getByRole('dialog')).click();
    await expect(page.getByRole('button', { name: /Amira/ }).first()).toBeVisible();
    await context.close();
  });
}
