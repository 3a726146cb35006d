import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';

test.use({ viewport: { width: 390, height: 800 } });

test('a reported key is corrected and regraded, an essay marked, and the student told', async ({
  page,
  rounds,
  student,
}) => {
  test.slow();
  async function isSound() {
    await expectNoAxeViolations(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await rounds.start();
  const own = await rounds.signIn('student', 'student');
  const attempt = await own.call('attempts/start', { quiz: 'screening' });
  const entryOf = (type) => attempt.data.find(({ question }) => question.type === type);
  const [numerical, essay] = [entryOf('numerical'), entryOf('essay')];
  await own.call(`attempts/finish/${attempt._id}`, {
    answers: [
      { slot: numerical.slot, update: { written: '12345' } },
      { slot: essay.slot, update: { written: 'It finds <disease> early.' } },
    ],
  });

  await student.arrive(own, `/attempts/${attempt._id}`);
  await student.button('Report 0', student.question(numerical.question.number)).click();
  await student.button('Add a reason').click();
  await page.getByLabel('What is wrong with this question?').fill('The <b>book</b> differs.');
  await student.button('Send').click();
  await expect(student.button('Change it')).toBeFocused();

  await student.arrive(await rounds.signIn('admin', 'admin'), '/reports');
  await expect(page.getByText('The <b>book</b> differs.')).toBeVisible();
  await student.link('Correct the key').click();
  const save = student.button('Save and preview the regrade');
  await page.getByLabel('Accepted numbers').fill('many');
  await save.click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('"many" is not a number');
  await isSound();
  await page.getByLabel('Accepted numbers').fill('12340..12350');
  await save.click();
  await expect(page.getByText('1 up, 0 down')).toBeVisible();
  await isSound();
  await student.button('Regrade 1 attempt').dblclick();
  await expect(page.getByText('1 student has a new grade')).toBeVisible();

  await student.link('See the results').click();
  const download = page.waitForEvent('download');
  await student.button('Download for Excel').click();
  expect((await download).suggestedFilename()).toMatch(/ - results\.xlsx$/);
  await isSound();

  await student.link('1 essay to mark').click();
  await expect(page.getByText('It finds <disease> early.')).toBeVisible();
  await page.getByLabel('Mark, out of 1').fill('2');
  await student.button('Save the mark').click();
  await expect(page.getByText('Give a number from 0 to 1.')).toBeVisible();
  await isSound();
  await page.getByLabel('Mark, out of 1').fill('٠٫٥');
  await page.getByLabel('Comment for the student').fill('Name one harm too.');
  await student.button('Save the mark').click();
  await expect(page.getByText('No written essay is waiting.')).toBeVisible();

  const told = (await own.call('notices')).map(({ content }) => content.type);
  expect(told).toEqual(['essayMarked', 'regraded', 'reportClosed']);
  await student.arrive(own, `/attempts/${attempt._id}`);
  await expect(student.question(essay.question.number)).toContainText(/0\.5\/1.*Name one harm too/);
});
