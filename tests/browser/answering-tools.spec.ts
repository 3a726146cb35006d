import { expect, numberedQuiz, test } from '../support/browser/fixtures';

test.beforeEach(async ({ rounds, student }, { title }) => {
  const isSample = title.includes('picture');
  await (isSample ? rounds.start() : rounds.startWith(numberedQuiz(4, 'shuffleChoices: false')));
  const session = await (isSample ? rounds.signIn('student', 'student') : rounds.signIn());
  await student.arrive(session, isSample ? '/quizzes/upper-limb' : '/quizzes/quiz');
  await student.button('Start New Attempt').click();
  await expect(student.question(4)).toBeAttached();
});

test('striking a choice out crosses it through, and answers nothing', async ({ student }) => {
  await student.button('Strike out b', student.question(1)).click();
  await expect(student.question(1).getByText('wrong 1')).toHaveCSS(
    'text-decoration-line',
    'line-through',
  );
  await expect(student.question(1).getByText('Not yet answered')).toBeVisible();

  await student.pick(1, 'wrong 1');
  await expect(student.question(1).getByText('wrong 1')).toHaveCSS('text-decoration-line', 'none');
});

test('a picture opens large, and larger still', async ({ page, student }) => {
  await page.getByRole('button', { name: /^Enlarge: Roots C5/ }).press('Enter');
  const picture = page.getByRole('dialog').getByRole('img');
  const fitted = (await picture.boundingBox()).width;
  expect(fitted).toBeGreaterThan(480);
  await student.button('Zoom in').click();
  expect((await picture.boundingBox()).width).toBeGreaterThan(fitted * 2);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('keys choose, move and flag, and the navigator filters on what they did', async ({
  page,
  student,
}) => {
  for (const key of ['1', 'j', 'f', 'j', '2', 'Shift+Digit3', 'k', '3'])
    await page.keyboard.press(key);
  await expect(student.choice(1, 'right 1')).toBeChecked();
  await expect(student.choice(2, 'other 2')).toBeChecked();
  await expect(student.choice(3, 'wrong 3')).toBeChecked();
  await expect(student.button('Strike out c', student.question(3))).toHaveAttribute(
    'aria-pressed',
    'true',
  );

  const cells = page.getByRole('button', { name: /^Question \d:/ });
  await student.button('Unanswered').click();
  await expect(cells).toHaveText(['4']);
  await student.button('Flagged').click();
  await expect(cells).toHaveText(['2']);
});

test('the help sheet lists the keys, and can switch them off', async ({ page, student }) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Next question',
  );
  await page.getByText('Use these keys').click();
  await student.button('Close', page.getByRole('dialog')).click();
  await page.keyboard.press('1');
  await student.pick(2, 'right 2');
  await expect(page.getByText('1 of 4 answered')).toBeVisible();
});
