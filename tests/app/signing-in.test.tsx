import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { stored } from '../support/app/browser';
import { aUser, omar, salma } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, dropped, hold, linesOf, on, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  dialogCloses,
  field,
  fill,
  find,
  isAt,
  isTold,
  logOut,
  notices,
  press,
  see,
  signIn,
  user,
} from '../support/app/student';

const visit = (path = '/login', saved = []) => openApp(path, { as: null, saved });

test('a visitor is sent to sign in, on a page that says whose site this is', async () => {
  await visit('/');
  await isAt('/login');
  await see('This site is an unofficial passion project and is not run by any government entity.');
  expect((await field('Username')).placeholder).toMatch(/^e\.g\. /);
  expect((await field('Password')).placeholder).toMatch(/^e\.g\. /);
  expect(await field('Password')).toHaveAttribute('type', 'password');
  expect(await see('Forgot password')).toHaveAttribute('href', '/forgot-password');
  expect(screen.queryByRole('navigation')).not.toBeInTheDocument();
});

test('the page offers what the operator has set', async () => {
  site.config.forgotPasswordUrl = 'https://faculty.example/reset';
  site.config.sampleAccounts = ['student', 'admin'];
  await visit();
  await see('student, admin');
  expect(await see('Forgot password')).toHaveAttribute('href', 'https://faculty.example/reset');
});

test('Sign In is disabled until both fields are filled', async () => {
  await visit();
  const button = await find('button', 'Sign In');
  expect(button).toBeDisabled();
  await fill('Username', 'salma');
  expect(button).toBeDisabled();
  await fill('Password', 'right');
  expect(button).toBeEnabled();
  await fill('Username', '');
  expect(button).toBeDisabled();
});

test('the platform checks her password, a lookup gives her session, and she lands home', async () => {
  const release = hold('lookUpSession');
  await visit();
  await signIn('salma');
  await see('Loading...');
  await release();
  await isAt('/categories');
  await see('First year');

  expect(linesOf('authenticate', 'lookUpSession')).toEqual([
    'POST /api/moodle/auth',
    'GET /api/moodle/auth?token=platform-salma',
  ]);
  expect(callsTo('authenticate')).toMatchObject([
    { body: { username: 'salma', password: 'right' }, token: null },
  ]);
  expect(callsTo('listCategories')[0].headers.get('x-aun-token')).toBe(salma.token);

  await pass(4999);
  expect(notices()).toEqual(['Welcome, Salma.']);
  await pass(301);
  await eventually(() => expect(notices()).toEqual([]));

  await reload();
  await see('First year');
});

test('a student who is signed in is sent on from the login page', async () => {
  await openApp('/login');
  await isAt('/categories');
});

test.each([
  [
    'a wrong password',
    () => refusal('invalid_credentials', 'Invalid login.'),
    'Invalid login. Check your username or password and try again..',
  ],
  ['a server fault', () => refusal('internal_error'), 'An unknown error occured.'],
  [
    "a proxy's error page",
    () => new Response('<h1>', { status: 502 }),
    'An unknown error occured.',
  ],
  ['no network', dropped, 'Could not reach the server, check your internet connection.'],
  ['Moodle being down', () => refusal('platform_timeout', 'Moodle is slow.'), 'Moodle is slow.'],
  ['a forced change', () => refusal('password_change_required', 'Change it.'), 'Change it.'],
])('%s is explained, and she can try again', async (_, reply, message) => {
  const recover = on('authenticate', reply);
  await visit();
  await signIn('salma');
  expect(await find('alert')).toHaveTextContent(message);
  expect(notices()).toEqual([message]);
  recover();
  await press('Sign In');
  await isAt('/categories');
});

test('Remember me keeps her token, never her password, and one tap signs her in again', async () => {
  await visit();
  await signIn('salma', { remember: true });
  await logOut();
  expect(callsTo('revokeSession')).toEqual([]);
  expect(stored('userState')).toEqual({ version: 1, current: null, saved: [salma.token] });

  const renewed = aUser({ iat: 2 });
  on('syncUser', () => ({ token: renewed.token }));
  await reload();
  const tile = await find('button', 'Sign in as Salma');
  expect(within(tile).getByRole('img')).toHaveTextContent(/^S$/);
  await see('Salma', tile);
  await user.click(tile);
  await isAt('/categories');
  expect(callsTo('syncUser').at(-1).token).toBe(salma.token);
  expect(stored('userState').saved).toEqual([renewed.token]);
  expect(callsTo('revokeSession')).toEqual([]);
});

test("signing in again does not save her twice, and ends her tile's earlier session", async () => {
  site.users[0] = aUser({ iat: 2 });
  await visit('/login', [salma, omar]);
  await signIn('salma', { remember: true });
  await isAt('/categories');
  expect(stored('userState').saved).toEqual([site.users[0].token, omar.token]);
  await eventually(() => expect(callsTo('revokeSession')).toMatchObject([{ token: salma.token }]));
});

test('a saved user whose session has expired only has to give the password', async () => {
  on('syncUser', () => refusal('session_ended'));
  await visit('/login', [omar]);
  await press('Sign in as Omar');
  await isTold('Your saved sign-in has expired. Sign in again to continue.');
  expect(await field('Username')).toHaveValue('omar');
  expect(await field('Password')).toHaveFocus();
});

test("a saved user's picture is fetched with their own token", async () => {
  const pictured = aUser({ image: 'photo1' });
  on('getImage', () => ({ dataUri: 'data:image/png;base64,AA==' }));
  await visit('/login', [pictured]);
  const avatar = await find('img', 'Salma');
  await eventually(() =>
    expect(avatar.firstChild).toHaveAttribute('src', 'data:image/png;base64,AA=='),
  );
  expect(callsTo('getImage')).toMatchObject([
    { line: 'GET /api/images/photo1?size=1', token: pictured.token },
  ]);
});

test('deleting a saved user asks first, then ends that session', async () => {
  await visit('/login', [salma, omar]);
  await press('Remove Omar');
  await see('Are you sure you want to delete Omar?', await find('dialog', 'Delete User'));
  await press('Cancel');
  await dialogCloses();
  expect(stored('userState').saved).toHaveLength(2);

  await press('Remove Omar');
  await press('Yes');
  await dialogCloses();
  await pass(0);
  expect(screen.queryByText('Omar')).not.toBeInTheDocument();
  expect(stored('userState').saved).toEqual([salma.token]);
  expect(callsTo('revokeSession')).toMatchObject([{ token: omar.token }]);
});

test('namesakes have tiles of their own, and one deleted offline is revoked later', async () => {
  const ahmed = (username, second) =>
    aUser({ _id: username, username, name: { en: ['Ahmed', second, 'Ali', 'Zaki'] } });
  const saved = [ahmed('2301', 'Samir'), ahmed('2302', 'Samir'), ahmed('2303', 'Nabil'), omar];
  await visit('/login', saved);
  await see('2301', await find('button', 'Sign in as Ahmed 2301'));
  await see('Nabil', await find('button', 'Sign in as Ahmed Nabil'));

  const recover = on('revokeSession', dropped);
  await press('Remove Ahmed 2302');
  await see('Are you sure you want to delete Ahmed 2302?');
  await press('Yes');
  await dialogCloses();
  await reload();
  await find('button', 'Sign in as Ahmed Samir');
  await eventually(() => expect(callsTo('revokeSession')).toHaveLength(2));
  await pass(0);
  recover();
  await pass(60_000);
  await eventually(() => expect(stored('unrevoked')).toBeNull());
  expect(callsTo('revokeSession').map(({ token }) => token)).toEqual(Array(3).fill(saved[1].token));
});

test.each([
  ['salma', '/quizzes/quiz1', { '/courses/anatomy': { scroll: 300 } }],
  ['omar', '/categories', {}],
])("after Salma's session ends, %s signs in at %s", async (username, path, pages) => {
  await visit('/quizzes/quiz1');
  await signIn('salma');
  await isAt('/quizzes/quiz1');
  const scrolled = { ...stored('pageState'), pages: { '/courses/anatomy': { scroll: 300 } } };
  localStorage.setItem('pageState', JSON.stringify(scrolled));
  const recover = on('syncUser', () => refusal('session_ended'));
  await pass(100_000);
  await isAt('/login');
  recover();
  await signIn(username);
  await isAt(path);
  expect(stored('pageState').pages).toEqual(pages);
});
