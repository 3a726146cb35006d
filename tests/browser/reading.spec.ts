import { expect, PHONE, test } from '../support/browser/fixtures';
import { countRecords } from '../support/browser/storage';

test.use({ ...PHONE, serviceWorkers: 'allow' });

test('a tick outlasts a double tap, and what has been read opens again with no server', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  const session = await rounds.signIn('student', 'student');
  const [announcement] = await session.call('news');
  await student.arrive(session, '/courses/physiology');

  const box = page.getByRole('checkbox', { name: 'Mark Practical manual as done' });
  await box.dblclick();
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await expect(box).toBeChecked();

  await student.link('Practical manual').click();
  await page.getByRole('link', { name: 'Next Korotkoff sounds' }).click();
  await expect(page.getByText('Clear tapping')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const read = [
    ['/books/practical-manual', 'Clear tapping'],
    ['/assignments/pressure-report', 'name two sources of error'],
    [`/threads/${encodeURIComponent(announcement._id)}`, announcement.author],
    [`/forums/${encodeURIComponent(announcement.forum)}`, announcement.title],
    ['/grades/physiology', 'Course total'],
    ['/courses/physiology', 'Your progress'],
  ];
  async function readAll() {
    for (const [path, words] of read) {
      await student.visit(path);
      await expect(page.getByRole('main').getByText(words), path).toBeVisible();
      // Loading the next address would cut this page's write short.
      expect(await countRecords(page, 'rounds', 'copies')).toBeGreaterThan(0);
    }
  }
  await readAll();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await rounds.stop();
  await readAll();
  await expect(box).toBeChecked();
  await expect(student.toast(/error/i)).toHaveCount(0);

  await box.click();
  await expect(student.toast(/^Could not update Practical manual/)).toBeVisible();
  await expect(box).toBeChecked();
});
