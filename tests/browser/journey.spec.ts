import { PASSWORD } from '../support/browser/built-rounds';
import { expect, PHONE, test } from '../support/browser/fixtures';

test.use({ ...PHONE, reducedMotion: 'no-preference', isAsShipped: true });

test('a student takes a quiz and reviews it, through a reload and a server restart', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.visit('/');
  await student.signIn('student');
  for (const name of ['Year 1', 'Semester 1', 'Anatomy', 'Upper limb'])
    await student.link(name).click();
  await expect(page.getByText("You've never attempted this quiz before")).toBeVisible();
  await student.button('Start New Attempt').click();

  await student.pick(1, 'Axillary nerve');
  await student.pick(2, 'False');
  await student.question(3).getByLabel('Answer:').fill('scaphoid');
  await expect(student.question(3).getByText('Answer saved')).toBeVisible();

  await page.reload();
  await expect(student.choice(1, 'Axillary nerve')).toBeChecked();
  await expect(student.choice(2, 'False')).toBeChecked();
  await expect(student.question(3).getByLabel('Answer:')).toHaveValue('scaphoid');
  await expect(student.question(4).locator('img')).toHaveJSProperty('naturalWidth', 480);

  await student.submit();
  await expect(student.toast('Successfully submitted attempt for Upper limb.')).toBeVisible();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  async function expectReview() {
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade2/10');
    await expect(student.question(1).getByText('Correct', { exact: true })).toBeVisible();
    await expect(student.question(2)).toContainText(/Incorrect.*The correct answer is:True/s);
    await expect(student.question(3).getByText('Correct', { exact: true })).toBeVisible();
    await expect(student.question(4)).toContainText(
      /Not answered.*The correct answer is:Posterior cord/s,
    );
  }
  await expectReview();

  await rounds.start();
  await page.evaluate(() => indexedDB.deleteDatabase('rounds'));
  await student.visit('/quizzes/upper-limb');
  await expect(page.getByText('Highest Grade: 2/10')).toBeVisible();
  await student.link('Review').click();
  await expectReview();
});

test('a new account does the same on a question file of its own', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.startWith({
    'class.gift':
      '¿Cuál es el hueso más largo?{\n~ tibia\n= fémur\n}\n\n¿Y el más pequeño?\n{\n~ yunque\n= estribo\n}\n',
  });
  await student.visit('/');
  await student.signIn('amira', PASSWORD);
  await student.fillName();
  await student.button('Finish').click();
  for (const name of ['Courses', 'General', 'class']) await student.link(name).click();
  await student.button('Start New Attempt').click();
  await student.pick(1, 'fémur');
  await student.pick(2, 'yunque');
  await student.submit();

  await rounds.start();
  await page.evaluate(() => indexedDB.deleteDatabase('rounds'));
  await page.reload();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Grade1/2');
  await expect(student.question(2)).toContainText('The correct answer is:estribo');
});
