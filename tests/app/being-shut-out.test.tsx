import { expect, test } from 'vitest';
import { unsentKeys } from '../support/app/browser';
import { anAttempt, anUnsent, salma } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, on, refusal, setOnline } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  comeBackToTab,
  find,
  isAt,
  isTold,
  notices,
  openAttempt,
  press,
  question,
  see,
  seeNo,
} from '../support/app/student';

const NOT_SAVED = 'Could not update your answer on moodle.';

test('an attempt that is withheld for a while says why, and comes back with her answer', async () => {
  await openAttempt();
  const withhold = () => refusal('policy_not_accepted', 'Accept the policy.');
  const restores = [on('getAttempt', withhold), on('updateAnswer', withhold)];
  await choose(1, 'Radial');
  await comeBackToTab();
  await see('Accept the policy.');
  expect(unsentKeys()).toHaveLength(1);

  for (const restore of restores) restore();
  await press('Try again');
  expect(await choice(1, 'Radial')).toBeChecked();
  await pass(30_000);
  await see('Answer saved');
});

test('an attempt that is deleted while it is open says so', async () => {
  await openAttempt();
  site.attempts = [];
  await comeBackToTab();
  await isTold('Could not access attempt: Not found.');
  await see('This page does not exist...');
});

test('an attempt that refused a save does not open again from the copy on the device', async () => {
  await openAttempt();
  on('updateAnswer', () => refusal('attempt_closed', 'Over.', { quiz: 'quiz1' }));
  await choose(1, 'Radial');
  await isAt('/quizzes/quiz1');
  await pass(0);
  setOnline(false);
  await openApp('/attempts/attempt1');
  await pass(1000);
  await find('button', 'Try again');
});

test.each(['attempt_overdue', 'activity_unavailable'])(
  'an old answer that meets %s is tried on its own time, and holds up no other quiz',
  async (code) => {
    const unsent = anUnsent({ attemptId: 'old' });
    localStorage.setItem(`unsent:${salma._id}:old:1`, JSON.stringify({ version: 1, unsent }));
    on('updateAnswer', ({ id }, usual) => (id === 'old' ? refusal(code) : usual()));
    const oldTries = () => callsTo('updateAnswer').filter(({ id }) => id === 'old').length;
    await openAttempt(anAttempt());
    await isTold(NOT_SAVED);
    await pass(10_000);

    await choose(1, 'Radial');
    await see('Answer saved', await question(1));
    expect(recorded(1)).toEqual({ chosen: 'radial' });
    await seeNo('On this device only');
    expect(oldTries()).toBe(1);
    await pass(20_000);
    expect(oldTries()).toBe(2);
    expect(notices()).not.toContain(NOT_SAVED);
    expect(unsentKeys()).toHaveLength(1);
  },
);
