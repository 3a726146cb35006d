import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { scrollPage, unsentKeys } from '../support/app/browser';
import { anAttempt, aQuestion } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import {
  callsTo,
  dropped,
  hold,
  linesOf,
  on,
  once,
  refusal,
  replyLost,
  setOnline,
} from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { closeAttempt, recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  dialogCloses,
  fill,
  find,
  follow,
  isAt,
  isTold,
  logOut,
  notices,
  openAttempt,
  press,
  question,
  see,
  seeNo,
  signIn,
  submit,
} from '../support/app/student';

const SUBMITTED = 'Successfully submitted attempt for Upper limb.';
const UNREACHABLE =
  'Could not submit your attempt: Could not reach the server, check your internet connection.';
const UNCONFIRMED =
  'We cannot tell yet whether your attempt was submitted. Keep this page open and check your connection.';

test('the dialog counts unanswered questions beside a summary, and Cancel closes it', async () => {
  await openAttempt();
  await choose(1, 'Radial');
  await fill('Answer:', '  ');
  await press('Submit Attempt');
  const dialog = await find('dialog', 'Submit attempt');
  await see(
    'You still have 2 unanswered questions, are you sure you want to submit this attempt?',
    dialog,
  );
  await find('button', 'Question 1: Answered', await find('group', 'Summary', dialog));
  await press('Cancel', dialog);
  await dialogCloses();
  expect(callsTo('finishAttempt')).toEqual([]);
});

test('with everything answered it only asks, and its summary leads back to a question', async () => {
  await openAttempt(anAttempt([aQuestion({ chosen: 'radial' })]));
  await press('Submit');
  const dialog = await find('dialog', 'Submit attempt');
  await see('Are you sure you want to submit this attempt?', dialog);
  await press('Question 1: Answered', dialog);
  await dialogCloses();
  const card = await question(1);
  await eventually(() => expect(card).toHaveFocus());
});

test('success comes only with the confirmation: then a refetch, the result and the top', async () => {
  const release = hold('finishAttempt');
  await openAttempt();
  scrollPage(900);
  await submit();
  await pass(0);
  expect(notices()).toEqual([]);
  await release();
  await dialogCloses();
  await find('region', 'Result');
  expect(notices()).toEqual([SUBMITTED]);
  expect(window.scrollY).toBe(0);
  expect(linesOf('getAttempt', 'finishAttempt')).toEqual([
    'GET /api/attempts/attempt1',
    'POST /api/attempts/finish/attempt1',
    'GET /api/attempts/attempt1',
  ]);
  await follow('Return to Upper limb');
  await see('Highest Grade: 7.5/10');
});

test('without the quiz\'s name, the messages say "quiz"', async () => {
  on('getQuiz', () => refusal('internal_error'));
  site.attempts.push(anAttempt());
  await openApp('/attempts/attempt1');
  await submit();
  await isTold('Successfully submitted attempt for quiz.');
  await find('link', 'Return to quiz');
});

test('a submit waits for the queue, and carries all that she sees', async () => {
  const release = hold('updateAnswer');
  await openAttempt();
  await choose(1, 'Radial');
  await fill('Answer:', 'ulna');
  await submit();
  await pass(0);
  expect(callsTo('finishAttempt')).toEqual([]);
  await release();
  await isTold(SUBMITTED);
  expect(callsTo('finishAttempt')[0].body.answers).toMatchObject([
    { slot: 1, update: { chosen: 'radial' }, revision: 1 },
    { slot: 2, update: { chosen: null }, revision: 0 },
    { slot: 3, update: { written: 'ulna' }, revision: 1 },
  ]);
  expect(unsentKeys()).toEqual([]);
});

test('she can back out while the queue hangs, and nothing is submitted later', async () => {
  const release = hold('updateAnswer');
  await openAttempt();
  await choose(1, 'Radial');
  await submit();
  await press('Cancel');
  await dialogCloses();
  await release();
  await see('Answer saved');
  expect(callsTo('finishAttempt')).toEqual([]);
});

test('offline, the submit fails plainly and can be repeated', async () => {
  await openAttempt();
  setOnline(false);
  await choose(1, 'Radial');
  await submit();
  await isTold(UNREACHABLE);
  setOnline(true);
  await press('Submit', await find('dialog'));
  await isTold(SUBMITTED);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('an answer rejected on the way to a submit stops it, so she can put it right', async () => {
  once('updateAnswer', () => refusal('invalid_answer', 'That is not a number.'));
  await openAttempt();
  await fill('Answer:', 'seven');
  await submit();
  await isTold('Could not submit your attempt: That is not a number.');
  await pass(0);
  expect(callsTo('finishAttempt')).toEqual([]);
});

test('a submit whose reply is lost is recovered, and she is told that it went through', async () => {
  once('finishAttempt', replyLost);
  await openAttempt();
  await submit();
  await isTold(SUBMITTED);
  await dialogCloses();
  await find('region', 'Result');
  expect(linesOf('finishAttempt', 'startAttempt')).toHaveLength(1);
  expect(notices()).toEqual([SUBMITTED]);
});

test.each([
  ['arrived', replyLost, SUBMITTED],
  ['did not arrive', dropped, UNREACHABLE],
])(
  'cut off after a submit that %s, she gets no verdict until it is known',
  async (_, fate, end) => {
    once('finishAttempt', fate);
    await openAttempt();
    const reconnect = on('getAttempt', dropped);
    await submit();
    await isTold(UNCONFIRMED);
    expect(notices()).toEqual([UNCONFIRMED]);
    await pass(5000);
    await pass(1000);
    expect(notices()).toEqual([]);
    reconnect();
    await pass(4000);
    await isTold(end);
    expect(notices().filter((text) => /submit/.test(text))).toEqual([end]);
    expect(callsTo('finishAttempt')).toHaveLength(1);
  },
);

test('a submit that arrives after it was found missing takes its failure back', async () => {
  once('finishAttempt', dropped);
  await openAttempt();
  await pass(6000);
  await submit();
  await isTold(UNREACHABLE);
  closeAttempt();
  setOnline(false);
  setOnline(true);
  await isTold(SUBMITTED);
  expect(notices().filter((text) => /submit/.test(text))).toEqual([SUBMITTED]);
});

test('a submit that has gone out is sent once, and cannot be cancelled', async () => {
  const release = hold('finishAttempt');
  await openAttempt();
  await submit();
  await press(/Submit/, await find('dialog'));
  await press('Cancel');
  await release();
  await isTold(SUBMITTED);
  expect(callsTo('finishAttempt')).toHaveLength(1);
});

test('a submit that the platform fails leaves the attempt open', async () => {
  once('finishAttempt', () => refusal('platform_error', 'Moodle failed.'));
  await openAttempt();
  await submit();
  await isTold('Could not submit your attempt: Moodle failed.');
  await press('Cancel');
  await dialogCloses();
  expect(await choice(1, 'Radial')).toBeEnabled();
  expect(notices()).not.toContain(SUBMITTED);
});

test('if the attempt closed first, nothing is claimed and her lost answer is listed', async () => {
  await openAttempt();
  await fill('Answer:', 'ulna');
  closeAttempt();
  await submit();
  await isAt('/quizzes/quiz1');
  const list = (await see('These answers were not recorded')).parentElement;
  expect(within(list).getByRole('listitem')).toHaveTextContent('Question 3ulna');
  expect(notices()).not.toContain(SUBMITTED);
});

test('a read that was under way during the submit does not reopen the attempt', async () => {
  await openAttempt();
  await pass(6000);
  const release = hold('getAttempt', 'reply');
  window.dispatchEvent(new Event('visibilitychange'));
  await pass(0);
  await submit();
  await isTold(SUBMITTED);
  await release();
  await dialogCloses();
  expect(screen.getByRole('region', { name: 'Result' })).toBeInTheDocument();
  await seeNo('Submit Attempt');
});

/** Opens the attempt from its quiz page, submits, and goes Back while `call` is on its way. */
async function leaveDuring(call, meanwhile = async () => {}) {
  site.attempts.push(anAttempt());
  await openApp('/quizzes/quiz1');
  await press('Continue Last Attempt');
  const release = hold(call);
  await choose(1, 'Radial');
  await submit();
  await pass(0);
  // One step is the dialog's.
  history.go(-2);
  await find('button', 'Continue Last Attempt');
  await pass(0);
  await meanwhile();
  await release();
}

test('leaving while a submit waits for the queue, she is told that it was not made', async () => {
  await leaveDuring('updateAnswer');
  await isTold('Your attempt was not submitted. Open it and submit again.');
  expect(callsTo('finishAttempt')).toEqual([]);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test.each([
  ['arrives', (_, usual) => usual()],
  ['is lost', replyLost],
])('leaving during a submit whose reply %s, she is told and sees her grade', async (_, reply) => {
  once('finishAttempt', reply);
  await leaveDuring('finishAttempt');
  await see('Highest Grade: 7.5/10');
  expect(notices()).toEqual([SUBMITTED]);
});

test('leaving during a submit that fails, she is told why', async () => {
  once('finishAttempt', () => refusal('platform_error', 'Moodle failed.'));
  await leaveDuring('finishAttempt');
  await isTold('Could not submit your attempt: Moodle failed.');
});

test('coming back while her submit is on its way, she finds it still waiting', async () => {
  await leaveDuring('finishAttempt', async () => {
    history.forward();
    const confirm = await find('button', /Submit/, await find('dialog', 'Submit attempt'));
    expect(confirm).toHaveAttribute('aria-busy', 'true');
  });
  await find('region', 'Result');
  expect(notices()).toEqual([SUBMITTED]);
});

test('whoever signs in next is told nothing of her submit', async () => {
  await leaveDuring('finishAttempt', async () => {
    await logOut();
    await signIn('omar');
    await see('First year');
  });
  await pass(0);
  expect(notices().filter((text) => /submit/.test(text))).toEqual([]);
});
