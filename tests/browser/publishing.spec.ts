import { expect, expectNoAxeViolations, test } from '../support/browser/fixtures';

test.use({ viewport: { width: 390, height: 800 } });

const PAPER = `Gas exchange

1. Which gas do the lungs take up?
a) Oxygen
b) Helium
Answer: a

2. Which enzyme hydrates CO
a) Carbonic anhydrase
b) Amylase
`;

test('a pasted paper is mended across a reload and a lost network, published and sat', async ({
  page,
  context,
  rounds,
  student,
}) => {
  test.slow();
  async function isSound() {
    await expectNoAxeViolations(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await rounds.start();
  await student.arrive(await rounds.signIn('admin', 'admin'), '/admin/content/new');
  await page.getByLabel(/^Name/).fill('Respiration');
  await student.button('Create the course').click();
  await student.button('Paste a paper').click();
  const course = page.url().split('/').at(-1);
  await page.getByLabel('Questions, with their choices and keys').fill(PAPER);
  await student.button('Read the questions').click();

  await expect(student.question(2)).toContainText('No answer is marked as right.');
  await student.button('Next problem').click();
  await page.getByRole('textbox', { name: 'Question', exact: true }).press('Control+End');
  await student.button('Lowered').click();
  await page.keyboard.type('2');
  await page.getByLabel('Choice a is right').check();
  await page.reload();
  await expect(page.getByLabel('Choice a is right')).toBeChecked();
  await isSound();

  await context.setOffline(true);
  await student.button('Done').click();
  await expect(page.getByText('Changes are kept on this device.')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('All changes saved')).toBeVisible();

  await student.button('Set the rules').click();
  await page.getByLabel('Graded out of').fill('10');
  await isSound();
  await student.button('Publish').click();
  await student.button('Publish', page.getByRole('dialog')).click();
  await expect(student.toast('The quiz is published.')).toBeVisible();

  await student.arrive(await rounds.signIn('student', 'student'), `/courses/${course}`);
  await student.link('Gas exchange').click();
  await student.button('Start New Attempt').click();
  await expect(student.question(2).locator('sub')).toHaveText('2');
  await student.pick(2, 'Carbonic anhydrase');
  await student.submit();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade5/10');
});
