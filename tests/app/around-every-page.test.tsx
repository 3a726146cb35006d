import { screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import '../../src/pages/admin/admin-area';
import '../../src/pages/admin/announcements/announcements-page';
import { usualReplies } from '../../src/stories/stage/campus';
import {
  device,
  fillStorage,
  scrollPage,
  setSystemDark,
  stored,
  storeFromOtherTab,
} from '../support/app/browser';
import { aUser, tokenOf } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, once, problems, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  find,
  follow,
  isAt,
  isTold,
  logOut,
  notices,
  press,
  see,
  signIn,
  user,
} from '../support/app/student';

const ADMINS_ONLY = 'Only system administrators can access this.';
const admin = aUser({ role: { privilege: 1000 } });
const isDark = () => document.documentElement.classList.contains('dark');

test('the bar has her initial and a logo that leads home', async () => {
  await openApp('/quizzes/quiz1');
  const bar = await find('navigation', 'Main');
  expect(within(bar).getByRole('img')).toHaveTextContent(/^S$/);
  expect(await find('link', 'Home', bar)).toHaveAttribute('href', '/home');
});

test('the bar marks where she is, and her avatar leads to the other settings', async () => {
  site.config.messenger = { kind: 'inbox', link: '/inbox' };
  on('getReminders', usualReplies.getReminders);
  await openApp('/quizzes/quiz1');
  const bar = await find('navigation', 'Main');
  const current = () => within(bar).queryByRole('link', { current: 'page' });
  expect(current()).toBeNull();
  for (const name of ['Home', 'Agenda', 'Profile']) {
    await follow(name, bar);
    await eventually(() => expect(current()).toHaveAccessibleName(name));
  }
  await find('button', 'العربية', await find('region', 'Language'));
  expect(await find('link', 'Sample inbox')).toHaveAttribute('href', '/inbox');
});

test('a hidden bar stays hidden after a reload, until she brings it back', async () => {
  await openApp('/categories');
  await press('Hide navigation bar');
  await reload();
  expect(screen.queryByRole('navigation', { name: 'Main' })).not.toBeInTheDocument();
  await press('Show navigation bar');
  await find('navigation', 'Main');
});

test('the theme follows the system until she chooses, and then stays hers', async () => {
  device.prefersDark = true;
  await openApp('/categories');
  expect(isDark()).toBe(true);
  setSystemDark(false);
  expect(isDark()).toBe(false);

  await press('Switch to dark theme');
  await reload();
  setSystemDark(false);
  expect(isDark()).toBe(true);
  await press('Switch to light theme');
  expect(isDark()).toBe(false);
  storeFromOtherTab('theme', { mode: 'dark' });
  expect(isDark()).toBe(true);
});

test("a page's scroll is stored 150 ms after it stops, and restored 10 ms after opening", async () => {
  await openApp('/categories');
  await pass(10);
  scrollPage(300);
  await pass(149);
  expect(stored('pageState')).toBeNull();
  await pass(1);
  expect(stored('pageState').pages).toEqual({ '/categories': { scroll: 300 } });

  await press('Switch to dark theme');
  expect(Object.keys(localStorage).sort()).toEqual([
    'navBarState',
    'pageState',
    'theme',
    'userState',
  ]);

  await reload();
  await pass(9);
  expect(window.scrollY).toBe(0);
  await pass(1);
  expect(window.scrollY).toBe(300);
});

test('a page that is left in the middle of a scroll keeps its place', async () => {
  await openApp('/categories');
  await pass(10);
  scrollPage(300);
  await follow(/Year 1|First year/i);
  await pass(150);
  expect(stored('pageState').pages).toEqual({ '/categories': { scroll: 300 } });
});

test.each([
  '{"version":1,"curr',
  'null',
  '[]',
  JSON.stringify({ version: 99, current: admin.token, visible: false }),
  JSON.stringify({
    version: 1,
    current: 'a.b.c',
    saved: [7, tokenOf({ _id: 'x' })],
    pages: 3,
    viewed: [],
  }),
])('storage that reads %s does not stop the app', async (damaged) => {
  await openApp('/courses/anatomy', { as: null });
  for (const key of ['userState', 'navBarState', 'pageState', 'theme'])
    localStorage.setItem(key, damaged);
  await reload();
  await signIn('salma');
  await see('Week 1');
});

test('with storage full or forbidden she can still sign in, change theme and log out', async () => {
  await openApp('/login', { as: null });
  fillStorage();
  vi.spyOn(Storage.prototype, 'getItem').mockImplementation(() => {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  await reload();
  await signIn('salma', { remember: true });
  await press('Switch to dark theme');
  expect(isDark()).toBe(true);
  await logOut();
});

test('an administrator has the announcements, once the server agrees', async () => {
  on('listAnnouncements', () => []);
  on('openAnnouncements', () => undefined);
  const release = hold('openAnnouncements');
  await openApp('/categories', { as: admin });
  await see('First year');
  await follow('Announcements');
  await see('Loading...');
  await release();
  await find('heading', 'Announcements');
  await see('Nothing has been announced yet.');
});

test.each([{ privilege: 999 }, undefined])(
  'the role %j is warned off and sent home',
  async (role) => {
    await openApp('/announcements', { as: aUser({ role }) });
    await isAt('/categories');
    await eventually(() => expect(notices()).toEqual([ADMINS_ONLY]));
    expect(screen.queryByRole('link', { name: 'Announcements' })).not.toBeInTheDocument();
    expect(callsTo('openAnnouncements')).toEqual([]);
  },
);

test('the server has the last word on who is an administrator', async () => {
  on('openAnnouncements', () => refusal('admins_only'));
  await openApp('/announcements', { as: admin });
  await isAt('/categories');
  await isTold(ADMINS_ONLY);
});

test('a notification lasts five seconds, not counting the time under the pointer', async () => {
  await openApp('/announcements');
  const toast = await see(ADMINS_ONLY);
  await pass(3000);
  await user.hover(toast);
  await pass(20_000);
  await user.unhover(toast);
  await pass(1999);
  expect(notices()).toEqual([ADMINS_ONLY]);
  await pass(301);
  await eventually(() => expect(notices()).toEqual([]));
});

test('notifications stack, even two in one millisecond, and each closes alone', async () => {
  await openApp('/login', { as: null });
  await signIn('salma', { password: 'wrong' });
  const error = await find('alert');
  expect(error.querySelector('.lucide-circle-alert')).toBeInTheDocument();
  await signIn('salma');
  await eventually(() => expect(notices()).toHaveLength(2));
  await press('Close', error);
  await pass(300);
  await eventually(() => expect(notices()).toEqual(['Welcome, Salma.']));
});

test('during maintenance she waits on /error, and is taken back when it ends', async () => {
  site.config.maintenance = true;
  await openApp('/quizzes/quiz1');
  await isAt('/error');
  await find('heading', "We're currently experiencing issues");
  await see('The website has been shutdown temporarily.');
  site.config.maintenance = false;
  await pass(15_000);
  await find('heading', 'Upper limb');
});

test('maintenance that begins while she browses has the same effect', async () => {
  await openApp('/categories');
  once('getCategory', () => refusal('maintenance'));
  site.config.maintenance = true;
  // By keyboard, since a pointer coming down would meet the maintenance before the click does.
  (await find('link', 'First year')).focus();
  await user.keyboard('{Enter}');
  await isAt('/error');
  await see('The website has been shutdown temporarily.');
  site.config.maintenance = false;
  await pass(15_000);
  await see('First term');
});

test('a page that crashes is replaced by a way out, and the rest of the app works', async () => {
  once('getCategory', () => Response.json({ displayName: 'Half a category' }));
  await openApp('/categories/year1');
  await find('heading', 'Something went wrong');
  await find('button', 'Reload');
  await follow('Home');
  await see('First year');
  expect(problems.splice(0).join()).toContain('TypeError');
});
