import { expect, expectNoAxeViolations, PHONE, test } from '../support/browser/fixtures';

test.use(PHONE);

const QUIZ = String.raw`
[html]ما قيمة \\(x^2\\) في الشريان الأبهر؟ {=واحد ~اثنان}

Which nerve is not in the arm? {=Tibial ~Radial}
`;

test('highlights are made by touch and by mouse, offline, and reach another device', async ({
  page,
  context,
  rounds,
  student,
}) => {
  await rounds.startWith({ 'quiz.gift': QUIZ, 'quiz.yaml': 'id: quiz' });
  const session = await rounds.signIn();
  const { _id } = await session.call('attempts/start', { quiz: 'quiz' });
  await student.arrive(session, `/attempts/${_id}`);
  const [arabic, english] = [student.question(1), student.question(2)];
  const middleOf = async (card, name) => {
    const { x, y, width, height } = await card.getByRole('button', { name }).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await expect(arabic.locator('.katex')).toBeVisible();
  await arabic.getByRole('button', { name: 'Highlight' }).tap();
  const [from, to] = [await middleOf(arabic, 'قيمة'), await middleOf(arabic, 'الشريان')];
  await context.setOffline(true);
  const screen = await context.newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', from],
    ['touchMove', { ...from, x: (from.x + to.x) / 2 }],
    ['touchMove', to],
    ['touchEnd'],
  ]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await arabic.getByRole('button', { name: 'في', exact: true }).tap();
  await expect(arabic.getByText('On this device only')).toBeVisible();
  await expectNoAxeViolations(page);
  await arabic.getByRole('button', { name: 'Done' }).tap();

  await english.getByText('Which nerve').dblclick({ position: { x: 10, y: 10 } });
  await english.getByRole('button', { name: 'Highlight' }).click();
  const [not, arm] = [await middleOf(english, 'not'), await middleOf(english, 'arm?')];
  await page.mouse.move(not.x, not.y);
  await page.mouse.down();
  await page.mouse.move(arm.x, arm.y, { steps: 3 });
  await page.mouse.up();

  await context.setOffline(false);
  const saved = async () =>
    (await session.call(`attempts/${_id}`)).data.map(({ question }) => question.highlights?.words);
  await expect.poll(saved).toEqual([
    ['قيمة 1', '$ 1', 'الشريان 1'],
    ['which 1', 'not 1', 'in 1', 'the 1', 'arm 1'],
  ]);

  // Another device has only what the server says.
  await page.evaluate(() => localStorage.clear());
  await student.arrive(session, `/attempts/${_id}`);
  await expect(arabic.getByRole('mark')).toHaveText(['قيمة', /x/, 'الشريان']);
  await expect(arabic.getByRole('mark').locator('.katex')).toBeVisible();
});
