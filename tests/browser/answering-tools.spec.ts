import { expect, numberedQuiz, test } from '../support/browser/fixtures';

test('a student answers with keys, and strikes choices out', async ({ page, rounds, student }) => {
  await rounds.startWith(numberedQuiz(4, 'shuffleChoices: false'));
  await student.arrive(await rounds.signIn(), '/quizzes/quiz');
  await student.button('Start New Attempt').click();
  await expect(student.question(4)).toBeAttached();
  const cells = page.getByRole('button', { name: /^Question \d:/ });

  await test.step('keys choose, move and flag, and the navigator filters on what they did', async () => {
    for (const key of ['1', 'j', 'f', 'j', '2', 'Shift+Digit3', 'k', '3'])
      await page.keyboard.press(key);
    await expect(student.choice(1, 'right 1')).toBeChecked();
    await expect(student.choice(2, 'other 2')).toBeChecked();
    await expect(student.choice(3, 'wrong 3')).toBeChecked();
    await expect(student.button('Strike out c', student.question(3))).toHaveAttribute(
      'aria-pressed',
      'true',
    );

    await student.button('Unanswered').click();
    await expect(cells).toHaveText(['4']);
    await student.button('Flagged').click();
    await expect(cells).toHaveText(['2']);
  });

  await test.step('the help sheet lists the keys, and can switch them off', async () => {
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
      'Next question',
    );
    await page.getByText('Use these keys').click();
    await student.button('Close', page.getByRole('dialog')).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.press('f');
    await student.pick(2, 'right 2');
    await expect(student.choice(2, 'right 2')).toBeChecked();
    await expect(cells).toHaveText(['2']);
  });

  await test.step('striking a choice out crosses it through, and answers nothing', async () => {
    await student.button('Strike out b', student.question(4)).click();
    await expect(student.question(4).getByText('wrong 4')).toHaveCSS(
      'text-decoration-line',
      'line-through',
    );
    await expect(student.question(4).getByText('Not yet answered')).toBeVisible();

    await student.pick(4, 'wrong 4');
    await expect(student.question(4).getByText('wrong 4')).toHaveCSS(
      'text-decoration-line',
      'none',
    );
  });
});
