import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, numberedQuiz, test } from '../support/browser/fixtures';
import { recordKeys } from '../support/browser/storage';

/** Submits a quiz with nothing answered, so that every question in it is missed. */
async function missEverything(session) {
  const { _id } = await session.call('attempts/start', { quiz: 'quiz' });
  return session.call(`attempts/finish/${_id}`, {});
}

async function afterQuiz(rounds, files) {
  await rounds.startWith(files);
  const session = await rounds.signIn();
  await missEverything(session);
  return session;
}

const keptOnDevice = async (page) => String(await recordKeys(page, 'rounds', 'copies'));

test('a student finds their questions, practises them, and exports them', async ({
  page,
  rounds,
  student,
}) => {
  const session = await afterQuiz(rounds, numberedQuiz(12));
  await student.arrive(session, '/categories');
  await student.link('Study').click();
  await expect(page.getByText('12 questions to go over')).toBeVisible();
  await page.getByRole('searchbox').pressSequentially('NUMBER 2');
  await expect(page.getByText('2 questions', { exact: true })).toBeVisible();
  await student.link('Practise').click();

  await student.pick(1, /right \d/);
  await student.button('Check').click();
  await expect(student.question(1).getByText('Correct', { exact: true })).toBeVisible();
  // For a moment a press is taken for the second of a double tap.
  await student.button('Next').click({ trial: true });
  await page.keyboard.press('Enter');
  await student.pick(2, /wrong \d/);
  await page.keyboard.press('j');
  await expect(student.question(2).getByText('Incorrect', { exact: true })).toBeVisible();
  await expect(student.button('Ask ChatGPT')).toBeVisible();
  await student.button('Finish').click();
  await expect(page.getByText('1 of 2 right')).toBeVisible();

  await student.link('Back to Study').click();
  await expect(page.getByText('10 questions to go over')).toBeVisible();
  expect(await session.call('attempts?quiz=quiz')).toHaveLength(1);

  await student.visit('/study/data');
  await page.waitForURL('**/profile/data');
  const downloading = page.waitForEvent('download');
  await student.button('Download the deck').click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  expect(Object.keys(files)).toEqual(['collection.anki2', 'media']);
});

test('a long list draws only what is near the screen', async ({ page, rounds, student }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await student.arrive(await afterQuiz(rounds, numberedQuiz(350)), '/study');
  const rows = page.getByRole('list', { name: 'My questions' }).getByRole('listitem');
  await expect(rows.first()).toContainText('number 1?');
  await page.keyboard.press('End');
  await expect(rows.last()).toContainText('number 350?');
  expect(await rows.count()).toBeLessThan(40);
  await rows.last().click();
  await expect(student.question(350)).toBeVisible();
  await page.goBack();
  await expect(page.getByText('number 350?')).toBeInViewport();
});

test.describe('with no server', () => {
  test.use({ serviceWorkers: 'allow' });

  test("the day's queue works, pictures included, and syncs once", async ({
    page,
    rounds,
    student,
  }) => {
    const files = numberedQuiz(2);
    files['quiz.gift'] = files['quiz.gift'].replaceAll('?{', '? <img src="x.svg" alt="Film">{');
    files['x.svg'] = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>';
    const session = await afterQuiz(rounds, files);
    await student.arrive(session, '/study');
    await expect(page.getByText('2 ready offline')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => keptOnDevice(page)).toContain('picture');
    await rounds.stop();

    await page.reload();
    await student.link('Start').click();
    await expect(student.question(1).locator('img')).toHaveAttribute('src', /^data:image/);
    await student.pick(1, /right \d/);
    await student.button('Check').click();
    await student.button('Next').click();
    await student.visit('/study');
    await expect(page.getByText('1 answer waiting to be sent')).toBeVisible();
    await student.link('Start').click();
    await expect(page.getByText('2 of 2')).toBeVisible();
    await student.button('Show the answer').click();

    await rounds.start();
    await student.visit('/study');
    await expect(page.getByText('Nothing is due today')).toBeVisible();
    await expect(page.getByText('waiting to be sent')).toBeHidden();
    await page.reload();
    await expect(page.getByText('Up to date')).toBeVisible();
    expect((await session.call('users/data')).records.study_reviews).toHaveLength(2);
  });

  test('a saved course is searched, practised and noted, until an attempt begins', async ({
    page,
    rounds,
    student,
  }) => {
    const { 'quiz.gift': gift, 'quiz.yaml': yaml } = numberedQuiz(3);
    const files = { 'A/course.yaml': 'id: heart', 'A/quiz.gift': gift, 'A/quiz.yaml': yaml };
    const session = await afterQuiz(rounds, files);
    await student.arrive(session, '/courses/heart');
    await student.button('Save for offline').click();
    await student.button('Save').click();
    await expect(student.toast('is saved for offline.')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await rounds.stop();

    const rows = page.getByRole('list', { name: 'My questions' }).getByRole('listitem');
    await student.visit('/study');
    await expect(rows).toHaveCount(3);
    await expect(page.getByText('3 questions to go over')).toBeVisible();
    await expect(page.getByText('could not be checked')).toBeHidden();
    await page.getByRole('searchbox').fill('"number 2"?');
    await expect(rows).toHaveCount(1);
    await student.link('Practise').click();
    await student.pick(1, 'right 2');
    await student.button('Check').click();
    await expect(student.question(1).getByText('Correct', { exact: true })).toBeVisible();
    await page.getByLabel('Your note').fill('Zebra');
    await student.visit('/study?only=noted&search=zebra');
    await expect(rows).toHaveText([/number 2/]);

    await rounds.start();
    await expect(page.getByText('Up to date')).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect
      .poll(async () => (await session.call('users/data')).records)
      .toMatchObject({ study_notes: [{ note: 'Zebra' }], study_reviews: [{}] });
    await student.visit('/quizzes/quiz');
    await student.button('Start New Attempt').click();
    await expect(student.question(1)).toBeVisible();
    await rounds.stop();
    await student.visit('/study/due');
    await expect(page.getByText('Nothing is due today')).toBeVisible();
    await student.visit('/study/practice');
    await expect(student.button('Try again')).toBeVisible();
  });
});
