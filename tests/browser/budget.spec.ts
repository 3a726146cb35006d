import { expect, test } from '../support/browser/fixtures';

const LOGIN_BUDGET_BYTES = 260_000;

test('the login page, font included, stays within its byte budget', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  const requests = [];
  page.on('request', (request) => requests.push(request));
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

  const scripts = requests.filter((request) => /\/assets\/.*\.js$/.test(request.url()));
  const responses = await Promise.all(scripts.map((request) => request.response()));
  for (const response of responses) {
    expect(response.headers()['cache-control']).toContain('immutable');
    expect(await response.text()).not.toMatch(/Due today|Export to Anki/);
  }
});
