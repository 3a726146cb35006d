import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { stored, storeFromOtherTab } from '../support/app/browser';
import { aUser, omar, salma } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, dropped, hold, on, problems, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import {
  dialogCloses,
  find,
  isAt,
  isTold,
  logOut,
  notices,
  press,
  see,
  seeNo,
  signIn,
} from '../support/app/student';

const SYNC_FAILED = 'Could not sync user profile, an unknown error has occured.';

test('her session is synced on opening and every 100 s, until she logs out', async () => {
  await openApp('/categories');
  expect(callsTo('syncUser')).toMatchObject([
    {
      line: expect.stringMatching(/^POST \/api\/users\/sync\?language=en&timeZone=/),
      token: salma.token,
      body: undefined,
    },
  ]);
  await pass(99_999);
  expect(callsTo('syncUser')).toHaveLength(1);
  await pass(1);
  expect(callsTo('syncUser')).toHaveLength(2);
  await logOut();
  await pass(300_000);
  expect(callsTo('syncUser')).toHaveLength(2);
});

test('a sync brings a new role and token, also to her saved tile', async () => {
  await openApp('/categories', { saved: [salma] });
  const { token } = aUser({ role: { privilege: 1000 } });
  on('syncUser', () => ({ token }));
  await pass(100_000);
  await find('link', 'Announcements');
  expect(stored('userState')).toMatchObject({ current: token, saved: [token] });
});

test('a sync that names another user is logged and ignored', async () => {
  on('syncUser', () => ({ token: omar.token }));
  await openApp('/categories');
  await find('img', 'Salma Hassan Ali Nour');
  expect(problems.splice(0)).toEqual(['Cannot sync user omar-id, who is not the current user.']);
});

test.each([
  [() => refusal('session_ended', 'Sign in again.'), 'Sign in again.'],
  [() => new Response(null, { status: 401 }), SYNC_FAILED],
])('a 401 on sync logs her out, with one message (%#)', async (reply, message) => {
  await openApp('/categories');
  on('syncUser', reply);
  await pass(100_000);
  await isAt('/login');
  expect(notices()).toEqual([message]);
  expect(stored('userState').current).toBeNull();
});

test('a failing sync is announced once an outage, and she stays signed in', async () => {
  await openApp('/categories');
  const recover = on('syncUser', dropped);
  await pass(100_000);
  await isTold(SYNC_FAILED);
  await pass(100_000);
  expect(callsTo('syncUser')).toHaveLength(3);
  expect(notices()).toEqual([]);

  recover();
  await pass(100_000);
  on('syncUser', () => refusal('internal_error', 'The database is busy.'));
  await pass(100_000);
  await isTold('The database is busy.');
  await isAt('/categories');
});

test('log-out asks first, then ends a session that is not saved', async () => {
  await openApp('/quizzes/quiz1');
  await press('Log out');
  const dialog = await find('dialog', 'Log out');
  await see("You're about to log out, are you sure you want to continue?", dialog);
  await press('Cancel', dialog);
  await dialogCloses();
  await isAt('/quizzes/quiz1');

  await logOut();
  await pass(0);
  expect(callsTo('revokeSession')).toMatchObject([{ token: salma.token }]);
  expect(stored('userState')).toEqual({ version: 1, current: null, saved: [] });
  expect(screen.queryByRole('navigation')).not.toBeInTheDocument();
});

test("the next student starts at home, with nothing of the last one's", async () => {
  await openApp('/categories');
  await see('First year');
  on('revokeSession', dropped);
  await logOut();
  hold('listCategories');
  await signIn('omar');
  await find('heading', 'Categories');
  expect(screen.queryByText('First year')).not.toBeInTheDocument();
});

test('a change of user in another tab empties this one too', async () => {
  await openApp('/categories');
  await see('First year');
  hold('listCategories');
  storeFromOtherTab('userState', { current: omar.token, saved: [] });
  await find('img', 'Omar Adel Said Fathy');
  await seeNo('First year');
  await eventually(() => expect(callsTo('listCategories').at(-1).token).toBe(omar.token));

  storeFromOtherTab('userState', { current: null, saved: [] });
  await isAt('/login');
});
