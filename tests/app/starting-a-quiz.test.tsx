import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aQuestion, aQuiz, aReview, MINUTE, NOW } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, once, refusal, replyLost } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  choice,
  dialogCloses,
  fill,
  find,
  follow,
  isAt,
  isTold,
  press,
  question,
  see,
  seeNo,
  skeletons,
  textsOf,
} from '../support/app/student';

const START = 'Start New Attempt';
const openQuiz = () => openApp('/quizzes/quiz1');
const withGrades = (...grades) =>
  grades.map((grade, at) =>
    aReview([], { _id: `attempt${at + 1}`, number: at + 1, grades: grade }),
  );

async function rows() {
  const table = await find('table', 'Summary of your previous attempts:');
  return within(table).getAllByRole('row').slice(1);
}

test('a first attempt starts with one call, however often she taps', async () => {
  const showAttempts = hold('listAttempts');
  const release = hold('startAttempt');
  await openQuiz();
  await eventually(() => expect(skeletons()).toEqual([3]));
  await showAttempts();
  await see("You've never attempted this quiz before");
  await press(START);
  await press(START);
  await release();
  await isAt('/attempts/attempt1');
  await question(1);
  expect(callsTo('startAttempt')).toMatchObject([{ line: 'POST /api/attempts/start' }]);
  expect(callsTo('startAttempt')[0].body).toEqual({ quiz: 'quiz1' });
});

test('the table is green for the best, red for 0 and amber for one in progress', async () => {
  site.attempts = [...withGrades(8, 0, 5, 8, null), anAttempt([], { _id: 'open', number: 6 })];
  await openQuiz();
  const all = await rows();
  expect(textsOf(screen.getAllByRole('columnheader'))).toEqual([
    'Attempt',
    'State',
    'Grade /10',
    'Review',
  ]);
  expect(all.map((row) => row.dataset.tone)).toEqual([
    'success',
    'danger',
    'neutral',
    'success',
    'neutral',
    'warning',
  ]);
  expect(all[0]).toHaveTextContent(/Finished\s*Monday,? 2 March 2026\D+3:10\spm/);
  expect(all[4]).toHaveTextContent('No grade yet');
  expect(textsOf(all[5].children)).toEqual(['6', 'In Progress', '', '']);
  await see('Highest Grade: 8/10');
  await follow('Review', all[2]);
  await isAt('/attempts/attempt3');
});

test('an attempt in progress is continued, never started again', async () => {
  site.attempts = [anAttempt()];
  await openQuiz();
  await find('button', 'Continue Last Attempt');
  await seeNo(START);
  await press('Continue Last Attempt');
  await question(1);
  expect(callsTo('startAttempt')).toEqual([]);
});

test("a refused start shows the server's message", async () => {
  on('startAttempt', () => refusal('start_refused', 'This quiz has closed.'));
  await openQuiz();
  await press(START);
  await isTold('This quiz has closed.');
  await isAt('/quizzes/quiz1');
});

test('if the reply to a start is lost, the page finds the attempt that was made', async () => {
  once('startAttempt', replyLost);
  await openQuiz();
  await press(START);
  await press('Continue Last Attempt');
  await question(1);
  expect(site.attempts).toHaveLength(1);
});

test('a timed quiz warns before an attempt is used up', async () => {
  site.quiz = aQuiz({ timeLimit: 90 * MINUTE, attemptLimit: 2 });
  await openQuiz();
  await see('Time limit: 1 hour, 30 minutes');
  await see('Attempts allowed: 2');
  await press(START);
  await see(/^You have 1 hour, 30 minutes\. The timer can't be paused/);
  await press('Cancel');
  await dialogCloses();
  expect(callsTo('startAttempt')).toEqual([]);
  await press(START);
  await press('Start');
  await isAt('/attempts/attempt1');
});

test('a quiz with a password asks for it until it is right', async () => {
  site.quiz.needsPassword = true;
  on('startAttempt', ({ body }, usual) =>
    body.password === 'ulna' ? usual() : refusal('quiz_password_wrong', 'That password is wrong.'),
  );
  await openQuiz();
  await press(START);
  await fill(/^Quiz password/, 'radius');
  await press('Start');
  await see('That password is wrong.');
  await fill(/^Quiz password/, 'ulna');
  await press('Start');
  await question(1);
});

test("an attempt begun on Moodle's page asks for the password, in a dialog with Ok and Cancel", async () => {
  site.quiz.needsPassword = true;
  site.attempts = [anAttempt()];
  once('startAttempt', () => refusal('quiz_password_needed', 'This quiz needs a password.'));
  await openQuiz();
  await press('Continue Last Attempt');
  await fill(/^Quiz password/, 'ulna');
  await find('button', 'Cancel');
  await press('Ok');
  await question(1);
});

test('with no attempts left she is told why, and cannot start or retry', async () => {
  site.quiz.refusals = ['No more attempts are allowed.'];
  site.attempts = withGrades(5);
  await openQuiz();
  await see('No more attempts are allowed.');
  expect(await find('button', START)).toBeDisabled();
  await seeNo('Retry my mistakes');
});

test('a rule that only Moodle can honour is named, with a link in place of the button', async () => {
  const link = 'https://moodle.example/quiz';
  site.quiz = aQuiz({ unsupportedRules: ['safeExamBrowser'], link });
  await openQuiz();
  await see('It needs Safe Exam Browser.');
  expect(await find('link', 'Open in Moodle')).toHaveAttribute('href', link);
  await seeNo(START);
});

test('Retry my mistakes opens an attempt with her right answers in it, and submits nothing', async () => {
  site.attempts = withGrades(5);
  const retry = anAttempt([aQuestion({ chosen: 'axillary' }), aQuestion()], { _id: 'retry' });
  on('retryMistakes', () => retry);
  await openQuiz();
  await press('Retry my mistakes');
  expect(await choice(1, 'Axillary')).toBeChecked();
  await see('1 of 2 answered');
  await pass(1000);
  expect(callsTo('retryMistakes')).toMatchObject([
    { line: 'POST /api/attempts/automate', body: { quiz: 'quiz1' } },
  ]);
  expect(callsTo('finishAttempt')).toEqual([]);
});

test('a student who waits on the page can start once the quiz opens', async () => {
  const opensAt = NOW + 2 * MINUTE;
  const refusals = () => (Date.now() < opensAt + 5000 ? ['Not yet.'] : []);
  on('getQuiz', () => aQuiz({ opensAt, refusals: refusals() }));
  on('listAttempts', () => []);
  await openApp('/quizzes/quiz1');
  expect(await find('button', 'Start New Attempt')).toBeDisabled();
  await pass(2 * MINUTE);
  await pass(10_000);
  await eventually(() =>
    expect(screen.getByRole('button', { name: 'Start New Attempt' })).toBeEnabled(),
  );
  expect(callsTo('getQuiz')).toHaveLength(3);
});

test('if a retry starts without her right answers, she is told, and Continue fills them in', async () => {
  const UNFILLED = 'Your new attempt has started, but your right answers could not be filled in.';
  site.attempts = withGrades(5);
  const retry = anAttempt([aQuestion({ chosen: 'axillary' })], { _id: 'retry' });
  on('retryMistakes', () => retry);
  once('retryMistakes', () => (site.attempts.push(retry), refusal('carry_over_failed', UNFILLED)));
  site.quiz = aQuiz({ needsPassword: true });
  await openQuiz();
  await press('Retry my mistakes');
  await fill(/^Quiz password/, 'aorta');
  await press('Start');
  await isTold(UNFILLED);
  await dialogCloses();
  await press('Continue Last Attempt');
  expect(await choice(1, 'Axillary')).toBeChecked();
  expect(callsTo('retryMistakes')).toHaveLength(2);
});
