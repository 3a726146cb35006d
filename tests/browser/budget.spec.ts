import { expect, test } from '../support/browser/fixtures';

const LOGIN_BUDGET_BYTES = 199_000;

test('the login page stays within its byte budget, and no style is computed before a question', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const scripts = [];
  page.on(
    'response',
    (response) => /\/assets\/.*\.js$/.test(response.url()) && scripts.push(response),
  );
  await student.visit('/login');
  await expect(page.getByText('Sample campus.')).toBeVisible();
  await page.waitForLoadState('networkidle');

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce(
    (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
    0,
  );
  expect(requests.some((request) => request.resourceType() === 'font')).toBe(true);
  expect(bytes).toBeLessThanOrEqual(LOGIN_BUDGET_BYTES);

  for (const response of [...scripts]) {
    expect(response.headers()['cache-control']).toContain('immutable');
    expect(await response.text()).not.toMatch(/Due today|Export to Anki/);
  }

  async function styleEngines() {
    const code = (await Promise.all(scripts.map((script) => script.text()))).join();
    return {
      emotionSheets: (await page.locator('style[data-emotion]').count()) > 0,
      emotionCode: code.includes('data-emotion'),
      chakraSystem: code.includes('$$chakra'),
    };
  }

  await student.signIn('student', 'a wrong password');
  await expect(page.getByRole('alert')).toBeVisible();
  await student.signIn('student');
  for (const name of ['Year 1', 'Semester 1', 'Physiology', 'Timed mock exam'])
    await student.link(name).click();
  await student.button('Start New Attempt').click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(student.question(1)).toHaveCSS('border-radius', '16px');
  await student.submit();
  const found = (is) => ({ emotionSheets: is, emotionCode: is, chakraSystem: is });
  expect(await styleEngines()).toEqual(found(false));

  // Study is made of Chakra's components, which shows that they would have been noticed.
  await student.link('Study').click();
  await expect(page.getByRole('heading', { name: 'Due today' })).toBeVisible();
  expect(await styleEngines()).toEqual(found(true));
});
