import { readFileSync } from 'node:fs';
import { PASSWORD } from '../support/browser/built-rounds';
import { expect, test } from '../support/browser/fixtures';
import { studentOn } from '../support/browser/student';
import { startBotApi } from '../support/telegram/bot-api';

const LECTURE = 'محاضرة القلب.pdf';

test('a newcomer links the sample inbox, and a file sent to Telegram arrives in it', async ({
  page,
  context,
  rounds,
  student,
}) => {
  await rounds.start();
  await student.visit('/courses/anatomy');
  await student.signIn('newcomer');
  await student.fillName();
  await page.getByRole('combobox', { name: 'Country' }).pressSequentially('cote d');
  await expect(page.getByRole('option').first().locator('img')).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Country' })).toHaveValue(/^Côte d.Ivoire$/);

  const opening = context.waitForEvent('page');
  await student.link('Open the sample inbox').click();
  const inbox = await opening;
  await studentOn(inbox, rounds).button('Send /start').click();
  await page.getByLabel('Password').fill(await inbox.getByRole('code').innerText());
  await student.button('Check').click();
  await student.button('Use Image').click();
  await student.button('Finish').click();

  await expect(
    page.getByRole('img', { name: 'Amira Adel Samir Fahmy' }).locator('img'),
  ).toBeVisible();
  await student.button('Send Nerve injuries at a glance to Telegram').click();
  await expect(student.toast(/sent/)).toBeVisible();
  await student.link('Profile').click();
  await student.link('Sample inbox').click();
  await expect(student.button('Download nerve-injuries.pdf')).toBeVisible();
});

test('a file with an Arabic name downloads, and reaches Telegram, under that name', async ({
  page,
  rounds,
  student,
}) => {
  const telegram = await startBotApi();
  const phone = telegram.addUser({ firstName: 'Amira' });
  const settings = { TELEGRAM_BOT_TOKEN: telegram.token, TELEGRAM_API_ROOT: telegram.url };
  await rounds.startWith(
    { 'Heart/course.yaml': 'id: heart', [`Heart/${LECTURE}`]: '%PDF lecture' },
    settings,
  );
  await student.visit('/courses/heart');
  await student.signIn('amira', PASSWORD);
  await student.fillName();
  await page.getByLabel('Password').fill(await phone.getCode());
  await student.button('Check').click();
  await expect(page.getByText('Welcome Amira')).toBeVisible();
  await student.button('Finish').click();

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Download/ }).click();
  const download = await downloading;
  expect(readFileSync(await download.path(), 'utf8')).toBe('%PDF lecture');
  expect(download.suggestedFilename()).toBe(LECTURE);

  await page.getByRole('button', { name: /to Telegram$/ }).click();
  await expect.poll(() => phone.documents().map(({ name }) => name)).toEqual([LECTURE]);
  await telegram.close();
});
