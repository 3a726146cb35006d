import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fillStorage, stored, unsentKeys } from '../support/app/browser';
import { anAttempt, anUnsent, omar, salma } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import {
  callsTo,
  dropped,
  hold,
  on,
  once,
  refusal,
  replyLost,
  setOnline,
} from '../support/app/network';
import { reload } from '../support/app/open-app';
import { closeAttempt, recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  field,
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
  user,
} from '../support/app/student';

const NOT_SAVED = 'Could not update your answer on moodle.';
const FIRST_SLOT = 'unsent:salma-id:attempt1:1';
const updates = () => callsTo('updateAnswer').map(({ body }) => body.update);
const shows = async (number, state) => see(state, await question(number));
const pageShows = async (state) => see(state, await find('complementary'));

test('a tap shows at once, is stored before it is sent, and is saved only once confirmed', async () => {
  let storedWhenSent;
  const release = hold('updateAnswer');
  on('updateAnswer', (_, usual) => {
    storedWhenSent = stored(FIRST_SLOT);
    return usual();
  });
  await openAttempt();
  await choose(1, 'Radial');
  expect(await choice(1, 'Radial')).toBeChecked();
  await pass(0);
  await shows(1, 'Saving...');
  await pageShows('Saving...');
  expect(storedWhenSent.unsent.answer).toEqual({ chosen: 'radial' });

  await release();
  await shows(1, 'Answer saved');
  await pageShows('Saved');
  expect(unsentKeys()).toEqual([]);
  expect(callsTo('updateAnswer')).toMatchObject([
    {
      line: 'POST /api/attempts/update/attempt1',
      body: { slot: 1, update: { chosen: 'radial' }, revision: 0 },
      token: salma.token,
    },
  ]);
});

test('saves go one at a time, and her latest answer wins over a slow one', async () => {
  const release = hold('updateAnswer');
  await openAttempt();
  await choose(1, 'Radial');
  await choose(1, 'Ulnar');
  await choose(2, 'True');
  await choose(1, 'Axillary');
  await pass(1000);
  expect(updates()).toHaveLength(1);
  await release();
  await pageShows('Saved');
  expect(updates()).toEqual([{ chosen: 'radial' }, { chosen: 'axillary' }, { chosen: 'true' }]);
  expect(await choice(1, 'Axillary')).toBeChecked();
});

test('each letter is stored at once, and sent when she pauses', async () => {
  await openAttempt();
  await user.type(await field('Answer:'), 'uln');
  await pass(500);
  await user.keyboard('a');
  await pass(599);
  expect(stored('unsent:salma-id:attempt1:3').unsent.answer).toEqual({ written: 'ulna' });
  expect(updates()).toEqual([]);
  await pass(1);
  expect(updates()).toEqual([{ written: 'ulna' }]);
});

test('an outage is announced once, and the answer gets through when it ends', async () => {
  const recover = on('updateAnswer', () => refusal('platform_unreachable'));
  await openAttempt();
  await choose(1, 'Radial');
  await shows(1, 'On this device only');
  await pageShows('On this device only');
  await pass(1000);
  await pass(2000);
  expect(updates()).toHaveLength(3);
  expect(notices()).toEqual([NOT_SAVED]);
  recover();
  await pass(4000);
  await shows(1, 'Answer saved');
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('a save that hangs is given up, and cannot undo a newer answer by arriving late', async () => {
  const arriveLate = hold('updateAnswer');
  await openAttempt();
  await choose(1, 'Radial');
  await pass(30_000);
  await isTold(NOT_SAVED);
  await choose(1, 'Ulnar');
  await pass(1000);
  await shows(1, 'Answer saved');
  await arriveLate();
  expect(recorded(1)).toEqual({ chosen: 'ulnar' });
});

test.each(['<html>Top up your line</html>', '{}', ''])(
  "a carrier's 200 page (%j) does not pass for a confirmation",
  async (page) => {
    once('updateAnswer', () => new Response(page));
    await openAttempt();
    await choose(1, 'Radial');
    await shows(1, 'On this device only');
    expect(unsentKeys()).toEqual([FIRST_SLOT]);
  },
);

test('answers given offline go as soon as the network is back', async () => {
  await openAttempt();
  setOnline(false);
  await choose(1, 'Radial');
  await choose(2, 'False');
  await fill('Answer:', 'ulna');
  await shows(3, 'On this device only');
  expect(notices()).toEqual([NOT_SAVED]);
  setOnline(true);
  await pageShows('Saved');
  expect([1, 2, 3].map(recorded)).toEqual([
    { chosen: 'radial' },
    { chosen: 'false' },
    { written: 'ulna' },
  ]);
});

test('unsent answers survive a reload, even in the middle of a word', async () => {
  await openAttempt();
  await fill('Answer:', 'scaph');
  const recover = on('updateAnswer', dropped);
  await reload();
  expect(await field('Answer:')).toHaveValue('scaph');
  recover();
  await pass(2000);
  await shows(3, 'Answer saved');
  expect(recorded(3)).toEqual({ written: 'scaph' });
});

test('saving goes on after she leaves the page', async () => {
  once('updateAnswer', dropped);
  await openAttempt();
  await choose(1, 'Radial');
  await follow('Back To Quiz');
  await find('button', 'Continue Last Attempt');
  await pass(1000);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('when her session ends she is told of her answer, which goes once she is back', async () => {
  once('updateAnswer', () => refusal('session_ended', 'Sign in again.'));
  await openAttempt();
  await choose(1, 'Radial');
  await isAt('/login');
  await isTold(
    'Answers not sent yet: 1. They stay on this device, and go when you next sign in here.',
  );
  await signIn('salma');
  await shows(1, 'Answer saved');
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test('log-out warns of unsent answers, and another account never sees or sends them', async () => {
  once('updateAnswer', dropped);
  await openAttempt();
  await choose(1, 'Radial');
  await isTold(NOT_SAVED);
  await press('Log out');
  const dialog = await find('dialog', 'Log out');
  await see(/^Answers not sent yet: 1\./, dialog);
  await press('Log out', dialog);

  await signIn('omar');
  await see('First year');
  await pass(60_000);
  expect(callsTo('updateAnswer').map(({ token }) => token)).not.toContain(omar.token);
  expect(unsentKeys()).toEqual([FIRST_SLOT]);

  await logOut();
  await signIn('salma');
  await eventually(() => expect(recorded(1)).toEqual({ chosen: 'radial' }));
});

test('her own save whose reply was lost is not mistaken for a conflict', async () => {
  once('updateAnswer', replyLost);
  await openAttempt();
  await choose(1, 'Radial');
  await isTold(NOT_SAVED);
  await choose(1, 'Ulnar');
  await pass(1000);
  await shows(1, 'Answer saved');
  expect(recorded(1)).toEqual({ chosen: 'ulnar' });
  expect(notices()).toEqual([NOT_SAVED]);
});

test('a slow read of the attempt does not bring back an older answer', async () => {
  await openAttempt();
  await pass(6000);
  const release = hold('getAttempt', 'reply');
  window.dispatchEvent(new Event('visibilitychange'));
  await eventually(() => expect(callsTo('getAttempt')).toHaveLength(2));
  await choose(1, 'Radial');
  await shows(1, 'Answer saved');
  await release();
  expect(await choice(1, 'Radial')).toBeChecked();
});

test('if the attempt closed first, she goes to the quiz and sees what was not recorded', async () => {
  await openAttempt();
  setOnline(false);
  await choose(1, 'Radial');
  await fill('Answer:', '<b>ulna');
  await isTold(NOT_SAVED);
  closeAttempt();
  setOnline(true);
  await isAt('/quizzes/quiz1');
  await isTold('This attempt is over.');

  await reload();
  const list = (await see('These answers were not recorded')).parentElement;
  const lost = within(list).getAllByRole('listitem');
  expect(lost.map((item) => item.textContent).sort()).toEqual([
    'Question 1Radial',
    'Question 3<b>ulna',
  ]);
  await press('Dismiss');
  await seeNo('These answers were not recorded');
  expect(unsentKeys()).toEqual([]);
});

test('an answer that the platform rejects is reported, and does not hold up the next', async () => {
  once('updateAnswer', () => refusal('invalid_answer', 'That is not a number.'));
  await openAttempt();
  await choose(1, 'Radial');
  await shows(1, 'Not recorded');
  expect(notices()).toEqual(['That is not a number.', NOT_SAVED]);
  expect(await choice(1, 'Radial')).not.toBeChecked();
  await choose(2, 'True');
  await shows(2, 'Answer saved');
});

test('an answer to an attempt that no longer exists is reported, and not tried for ever', async () => {
  const unsent = anUnsent({ attemptId: 'deleted' });
  localStorage.setItem('unsent:salma-id:deleted:1', JSON.stringify({ version: 1, unsent }));
  on('updateAnswer', ({ id }, usual) => (id === 'deleted' ? refusal('not_found') : usual()));
  await openAttempt();
  await choose(1, 'Ulnar');
  await shows(1, 'Answer saved');
  await pass(60_000);
  expect(updates()).toHaveLength(2);
  await follow('Back To Quiz');
  await see('These answers were not recorded');
});

test('on a full device she is warned once, and her answers are still sent', async () => {
  await openAttempt();
  fillStorage();
  await choose(1, 'Radial');
  await choose(2, 'True');
  await shows(2, 'Answer saved');
  expect(notices()).toEqual([
    "This device can't store answers. Keep this page open until each one shows Saved.",
  ]);
});

test('an older answer does not linger on a device that filled up in between', async () => {
  await openAttempt();
  await fill('Answer:', 'rad');
  fillStorage();
  await user.keyboard('ius');
  await pass(600);
  await shows(3, 'Answer saved');
  expect(unsentKeys()).toEqual([]);
});

test.each([
  ['cut short', '{"version":1,"uns'],
  ['with no answer in it', JSON.stringify({ version: 1, unsent: anUnsent({ answer: {} }) })],
  [
    'of the wrong kind',
    JSON.stringify({ version: 1, unsent: anUnsent({ answer: { written: 4 } }) }),
  ],
  ['with half a conflict', JSON.stringify({ version: 1, unsent: anUnsent({ conflict: {} }) })],
])('a stored answer %s does not stop the attempt', async (_, damaged) => {
  localStorage.setItem(FIRST_SLOT, damaged);
  await openAttempt(anAttempt());
  await shows(1, 'Not yet answered');
  await choose(1, 'Ulnar');
  await shows(1, 'Answer saved');
  expect(site.attempts[0].data[0].revision).toBe(1);
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();
});
