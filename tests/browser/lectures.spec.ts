import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, expectNoAxeViolations, PHONE, test } from '../support/browser/fixtures';
import { countRecords } from '../support/browser/storage';

test.use(PHONE);

const SLIDES = readFileSync('content/year-1/semester-1/physiology/1-circulation/one-heartbeat.pdf');
const ATLAS = randomBytes(1_300_000);
/** Its keys fit no password, the empty one included. */
const LOCKED = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[]/Count 0>> endobj
3 0 obj <</Filter/Standard/V 1/R 2/P -4/O(${'o'.repeat(32)})/U(${'u'.repeat(32)})>> endobj
trailer <</Root 1 0 R/Encrypt 3 0 R/ID[(a)(a)]>>`;

const course = {
  'Heart/course.yaml': 'id: heart',
  'Heart/Atlas.zip': ATLAS,
  'Heart/Slides.pdf': SLIDES,
  'Heart/Slides.yaml': 'id: slides',
  'Heart/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48"/>',
  'Heart/Terms.yaml': 'type: page\ntext: Preload ![A dot](dot.svg)',
  'Heart/Manual.yaml': 'type: book\ntext: |\n  # Pulse\n\n  Count it.',
};

const savedRecords = (page) => countRecords(page, 'rounds-saved', 'saved');

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { address: download.url(), bytes: readFileSync(await download.path()) };
}

test('a lecture is searched, zoomed and reopened at its last page, and a bad one can be downloaded', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.startWith({ ...course, 'Heart/Torn.pdf': '%PDF-1.4 t', 'Heart/Locked.pdf': LOCKED });
  await student.arrive(await rounds.signIn(), '/courses/heart');
  await student.link('Slides').click();
  await expect(page.getByRole('region', { name: 'Page 1' })).toContainText('One heartbeat');

  await student.button('Search this lecture').click();
  await page.getByRole('searchbox').fill('ejection');
  await expect(page.getByRole('search')).toContainText('1 of 3');
  await student.button('Previous match').click();
  await expect(page.getByRole('search')).toContainText('3 of 3');
  await expect(page.locator('.highlight.selected')).toBeInViewport();
  await expectNoAxeViolations(page);
  await student.button('Close the search').click();

  const width = async () =>
    (await page.getByRole('region', { name: 'Page 1' }).boundingBox()).width;
  const fitted = await width();
  for (let step = 0; step < 3; step++) await student.button('Zoom in').click();
  await expect.poll(async () => (await width()) / fitted).toBeCloseTo(2, 1);

  const pageField = page.getByRole('textbox', { name: 'Page number, of 6' });
  await pageField.fill('3');
  await pageField.press('Enter');
  await page.reload();
  await expect(pageField).toHaveValue('3');

  await student.link('Back to the course').click();
  await expect(page.getByText('Viewed')).toHaveCount(1);
  await student.link('Torn').click();
  await expect(page.getByRole('alert')).toContainText('It is damaged');
  await page.goBack();
  await student.link('Locked').click();
  await expect(page.getByRole('alert')).toContainText('This PDF needs a password');

  await page.evaluate(() => (window.TelegramWebview = {}));
  const { address, bytes } = await downloaded(page, student.button('Download'));
  expect([address.startsWith('http'), bytes.toString()]).toEqual([true, LOCKED]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('saving survives a full device and a lost network, and the course then opens with no server', async ({
    page,
    context,
    rounds,
    student,
  }) => {
    test.slow();
    await rounds.startWith(course);
    await student.arrive(await rounds.signIn(), '/courses/heart');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await page.evaluate(() => caches.has('pdfjs'))).toBe(false);

    // The device has room for the first part of a file, and no more.
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key[3] === 1) throw new DOMException('Full', 'QuotaExceededError');
        return put.call(this, value, key);
      };
    });
    await student.button('Save for offline').click();
    await expect(page.getByRole('dialog')).toContainText(/Download size1\.[34] MB/);
    await student.button('Save').click();
    await expect(student.toast('This device is full.')).toBeVisible();

    await page.reload();
    await student.button('Save the rest').waitFor();
    await context.setOffline(true);
    await student.button('Save the rest').click();
    await expect(page.getByText('Waiting for the network')).toBeVisible();
    await page.goto('about:blank');
    await context.setOffline(false);
    const resumed = page.waitForRequest(/downloads\/Atlas/);
    await student.visit('/profile');
    expect((await resumed).headers().range).toBe('bytes=524288-');
    await expect(student.toast('Heart is saved for offline.')).toBeVisible();

    await rounds.stop();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');
    await devtools.send('IndexedDB.clearObjectStore', {
      securityOrigin: rounds.url,
      databaseName: 'rounds',
      objectStoreName: 'copies',
    });
    await student.visit('/courses/heart');
    const { bytes } = await downloaded(page, student.button('Download Atlas'));
    expect(bytes.equals(ATLAS)).toBe(true);
    await page.getByText('Terms', { exact: true }).click();
    await expect(page.getByAltText('A dot')).toHaveJSProperty('naturalWidth', 48);
    await page.goBack();
    await student.link('Manual').click();
    await expect(page.getByText('Count it.')).toBeVisible();
    await student.visit('/lectures/slides');
    await expect(page.getByRole('region', { name: 'Page 1' })).toContainText('One heartbeat');

    // The teacher withdraws the slides. Once the app has heard, they no longer open offline.
    await rounds.startWith({ 'Heart/Slides.yaml': 'id: slides\navailable: false' });
    const before = await savedRecords(page);
    await student.visit('/courses/heart');
    await expect.poll(() => savedRecords(page)).toBeLessThan(before);
    await rounds.stop();
    await student.visit('/lectures/slides');
    await expect(student.button('Try again')).toBeVisible();

    await student.visit('/profile');
    await student.button('Remove Heart from this device').click();
    await student.button('Remove').click();
    await expect.poll(() => savedRecords(page)).toBe(0);

    await rounds.start();
    await student.visit('/courses/heart');
    await student.button('Save for offline').click();
    await student.button('Save').click();
    await expect(student.toast('Heart is saved for offline.')).toBeVisible();
    await student.button('Log out').click();
    await student.button('Log out', page.getByRole('dialog')).click();
    await expect.poll(() => savedRecords(page)).toBe(0);
  });
});
