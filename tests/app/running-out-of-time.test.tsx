import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { anAttempt, MINUTE, NOW } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, refusal, setOnline } from '../support/app/network';
import { answerElsewhere, closeAttempt, recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  fill,
  isAt,
  isTold,
  notices,
  openAttempt,
  question,
  see,
  seeNo,
  submit,
  user,
} from '../support/app/student';

const SUBMITTED = 'Successfully submitted attempt for Upper limb.';
const HOUR = 60 * MINUTE;

const openWith = (timeLeft) =>
  openAttempt(anAttempt(undefined, { deadline: NOW + site.clockAhead + timeLeft }));
const timerShows = (text) =>
  eventually(() => expect(screen.getByRole('timer').textContent).toBe(text));

/** No timer runs meanwhile, as on a phone that is asleep. */
const sleep = (ms) => vi.setSystemTime(Date.now() + ms);

function changeDeviceClock(ms) {
  sleep(ms);
  site.clockAhead -= ms;
}

test('an attempt with no deadline has no timer', async () => {
  await openAttempt();
  expect(screen.queryByRole('timer')).not.toBeInTheDocument();
});

test('the timer counts down, and warns at five minutes and at one', async () => {
  await openWith(5 * MINUTE + 2000);
  await timerShows('5:02');
  await pass(2000);
  await isTold('Time left: 5 minutes.');
  sleep(4 * MINUTE - 500);
  await pass(500);
  await timerShows('1:00');
  await isTold('Time left: 1 minute.');
});

test.each([HOUR, -HOUR])(
  'a phone whose clock is %i ms out still shows the true time left',
  async (ms) => {
    site.clockAhead = ms;
    await openWith(10 * MINUTE);
    await pass(1000);
    await timerShows('9:59');
    expect(callsTo('finishAttempt')).toEqual([]);
  },
);

test.each([HOUR, -HOUR])(
  'a clock changed by %i ms in mid-attempt gives and takes no time',
  async (ms) => {
    await openWith(10 * MINUTE);
    changeDeviceClock(ms);
    await pass(500);
    await pass(500);
    await timerShows('9:59');
    expect(callsTo('finishAttempt')).toEqual([]);
  },
);

test('a phone that slept past the deadline submits on waking', async () => {
  await openWith(10 * MINUTE);
  sleep(HOUR);
  await pass(500);
  await pass(500);
  await isTold(SUBMITTED);
});

test('at zero it submits by itself, with the word that she is still typing', async () => {
  await openWith(1000);
  await pass(900);
  await fill('Answer:', 'uln');
  await user.keyboard('a');
  const finish = hold('finishAttempt');
  await pass(100);
  await isTold('Time is up. Your attempt is being submitted.');
  await finish();
  await isTold(SUBMITTED);
  expect(notices()).not.toContain('Time is up. Your attempt is being submitted.');
  expect(recorded(3)).toEqual({ written: 'ulna' });
  expect(screen.queryByText('These answers were not recorded')).not.toBeInTheDocument();
});

test('time running out while a submit waits for a save stops the waiting', async () => {
  hold('updateAnswer');
  await openWith(2000);
  await choose(1, 'Radial');
  await submit();
  await pass(2000);
  await isTold(SUBMITTED);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('a refusal at zero ends the trying', async () => {
  on('finishAttempt', () => refusal('attempt_refused', 'Not from here.'));
  await openWith(1000);
  await pass(1000);
  await isTold('Could not submit your attempt: Not from here.');
  await isAt('/quizzes/quiz1');
  await pass(10_000);
  expect(callsTo('finishAttempt')).toHaveLength(1);
});

test('offline at zero, the answers lock and are submitted when the network is back', async () => {
  await openWith(2000);
  setOnline(false);
  await choose(1, 'Radial');
  await pass(2000);
  await see('Time is up. Keep this page open until the attempt has been submitted.');
  expect(await choice(1, 'Ulnar')).toBeDisabled();
  await pass(3000);
  expect(notices()).not.toContain(SUBMITTED);
  // Beside the timer, which stays in view.
  const side = screen.getByRole('complementary');
  await see('Not submitted yet. Rounds keeps trying.', side);
  await see('Could not reach the server, check your internet connection.', side);

  setOnline(true);
  await pass(3000);
  await isTold(SUBMITTED);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('back online too late, she is shown the answers that missed the deadline', async () => {
  await openWith(2000);
  setOnline(false);
  await choose(1, 'Radial');
  await pass(2000);
  closeAttempt();
  setOnline(true);
  await pass(3000);
  await see('These answers were not recorded');
});

test('an unsettled conflict does not stop the submit at zero, and is listed after it', async () => {
  await openWith(2000);
  answerElsewhere(1, { chosen: 'ulnar' });
  await choose(1, 'Radial');
  await see('Keep mine');
  await pass(2000);
  await see('These answers were not recorded');
  expect(site.attempts[0].state).toBe(1);
  expect(recorded(1)).toEqual({ chosen: 'ulnar' });
  expect(notices()).not.toContain(SUBMITTED);
});

test('an overdue attempt is submitted on opening', async () => {
  await openAttempt(anAttempt(undefined, { status: 'overdue' }));
  await pass(500);
  await isTold(SUBMITTED);
});

test('an attempt that the platform gave up is not called a success', async () => {
  on('finishAttempt', () => {
    closeAttempt(undefined, { status: 'abandoned', grades: null, finishedAt: null });
    return site.attempts[0];
  });
  await openWith(1000);
  await pass(1000);
  await isTold('Time ran out before this attempt was submitted, so it has no grade.');
  expect(notices()).not.toContain(SUBMITTED);
});

const MORE_TIME = 'You have more time, so your attempt was not submitted.';

test('given more time, she goes on answering until the new deadline', async () => {
  await openWith(2000);
  site.attempts[0].deadline += 10 * MINUTE;
  await pass(2000);
  await isTold(MORE_TIME);
  await timerShows('10:00');
  await choose(1, 'Radial');
  await see('Answer saved');
  await pass(1000);
  expect(site.attempts[0].state).toBe(0);
  sleep(10 * MINUTE);
  await pass(500);
  await pass(500);
  await isTold(SUBMITTED);
});

test('more time given while she is offline at zero unlocks her answers, and saves them', async () => {
  await openWith(2000);
  const takeSaves = on('updateAnswer', () => refusal('attempt_overdue'));
  await choose(1, 'Radial');
  await see('On this device only', await question(1));
  setOnline(false);
  await pass(2000);
  site.attempts[0].deadline += 10 * MINUTE;
  takeSaves();
  setOnline(true);
  await pass(3000);
  await isTold(MORE_TIME);
  await see('Answer saved');
  expect(recorded(1)).toEqual({ chosen: 'radial' });
  expect(await choice(1, 'Ulnar')).toBeEnabled();
});

async function runOutWithHiddenReview(tookAnswers) {
  const hide = (attempt) => ({ ...attempt, reviewable: false, data: [] });
  on('updateAnswer', () => refusal('attempt_overdue'));
  on('finishAttempt', (_, usual) => ({ ...hide(usual()), tookAnswers }));
  await openWith(2000);
  on('getAttempt', (_, usual) => hide(usual()));
  await choose(1, 'Radial');
  await pass(2000);
  await see("This quiz doesn't allow a review of this attempt now.");
}

test('with no review, an answer that the submit at zero took counts as recorded', async () => {
  await runOutWithHiddenReview(true);
  await isTold(SUBMITTED);
  await seeNo('These answers were not recorded');
});

test('with no review, an answer that the server cannot vouch for is listed', async () => {
  await runOutWithHiddenReview(false);
  await see('These answers were not recorded');
  expect(notices()).not.toContain(SUBMITTED);
});
