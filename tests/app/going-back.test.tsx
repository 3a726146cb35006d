import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { device } from '../support/app/browser';
import { anAttempt, aQuestion, MINUTE } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { hold, on } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  dialogCloses,
  find,
  follow,
  isAt,
  logOut,
  press,
  question,
  submit,
} from '../support/app/student';

async function go(steps) {
  await pass(0);
  history.go(steps);
  await pass(0);
}

async function continueAttempt() {
  on('getFile', () => new Response('png', { headers: { 'content-type': 'image/png' } }));
  device.width = 390;
  site.attempts.push(anAttempt([aQuestion({ displayText: '<img data-file="a" alt="X-ray">' })]));
  await openApp('/quizzes/quiz1');
  await press('Continue Last Attempt');
  await question(1);
  await pass(0);
}

test('Back closes a zoom, a sheet or a dialog, and only then leaves the page', async () => {
  await continueAttempt();
  for (const opener of ['Enlarge: X-ray', 'Navigation', 'Submit', 'Log out']) {
    await press(opener);
    await find('dialog');
    await go(-1);
    await dialogCloses();
    expect(location.pathname).toBe('/attempts/attempt1');
  }
  await go(-1);
  await isAt('/quizzes/quiz1');
});

test.each([
  ['closed by its button', () => press('Close')],
  ['closed by a reload', reload],
  ['gone back from, and then Forward', async () => (await go(-1), go(1))],
  ['swapped for another', async () => (await press('Submit Attempt'), press('Cancel'))],
])('a sheet that was %s leaves Back nothing to pass through', async (_, close) => {
  await continueAttempt();
  await press('Navigation');
  await close();
  await dialogCloses();
  await go(-1);
  await find('button', 'Continue Last Attempt');
});

test('a page that is opened from a dialog follows the page that was under it', async () => {
  site.quiz.timeLimit = 20 * MINUTE;
  await openApp('/courses/anatomy');
  await follow(/Upper limb/);
  await press('Start New Attempt');
  await press('Start');
  await question(1);
  await go(-2);
  await isAt('/courses/anatomy');
});

test("logging out replaces the page, not the dialog's entry", async () => {
  await openApp('/courses/anatomy');
  await logOut();
  expect(history.state).toMatchObject({ idx: 0 });
  expect(history.state.dialogs).toBeUndefined();
});

test('a dialog that cannot close does not trap her', async () => {
  await continueAttempt();
  hold('finishAttempt');
  await submit();
  await go(-1);
  expect(screen.getByRole('dialog')).toBeInTheDocument();
  await go(-1);
  await eventually(() => expect(location.pathname).toBe('/quizzes/quiz1'));
});
