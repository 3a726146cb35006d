import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aReview, MINUTE, NOW } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { on, setOnline } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { closeAttempt, site } from '../support/app/site';
import { find, see, seeNo } from '../support/app/student';

const openQuiz = () => openApp('/quizzes/quiz1');

async function openWith(timeLeft, clockAhead = 0) {
  site.attempts = [anAttempt(undefined, { deadline: NOW + clockAhead + timeLeft })];
  on('listAttempts', async (_, usual) =>
    Response.json(await usual(), {
      headers: { date: new Date(Date.now() + clockAhead).toUTCString() },
    }),
  );
  await openQuiz();
}

test('the page says how many questions there are and whether any need Moodle, if it knows', async () => {
  await openQuiz();
  await find('button', 'Start New Attempt');
  await seeNo(/^\d+ questions$|only in Moodle/);

  Object.assign(site.quiz, { questionCount: 50, hasPartsElsewhere: true });
  await openQuiz();
  await see('50 questions');
  await see(/^Some of its questions can be answered only in Moodle/);
});

test.each([60, -60])('a phone that is %i minutes out shows the true time left', async (minutes) => {
  await openWith(10 * MINUTE, minutes * MINUTE);
  await see('In Progress');
  await pass(1000);
  expect(await find('timer')).toHaveTextContent('Time left 9:59');
});

test('"In Progress" ends at the deadline, even offline, and the outcome follows', async () => {
  await openWith(3000);
  await see('In Progress');
  setOnline(false);
  await pass(3000);
  await see('Overdue');
  await see("This attempt's time is up, so its answers can no longer change.");
  expect(screen.queryByRole('timer')).not.toBeInTheDocument();

  setOnline(true);
  await pass(1000);
  closeAttempt();
  site.quiz.refusals = ['No more attempts are allowed.'];
  await pass(15_000);
  await see('Highest Grade: 7.5/10');
  await see('No more attempts are allowed.');
});

test('the best grade is named in a word, with no trophy', async () => {
  site.attempts = [aReview([], { grades: 1.8 })];
  await openQuiz();
  expect((await see('Highest')).closest('tr').querySelector('svg')).toBeNull();
});
