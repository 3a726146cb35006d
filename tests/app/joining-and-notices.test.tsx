import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import '../../src/pages/home/first-course';
import '../../src/pages/home/news-page';
import '../../src/pages/home/notices';
import '../../src/pages/join-page';
import '../../src/pages/setup-page';
import { notices } from '../../src/stories/administration';
import { aUser } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { fill, find, follow, isAt, isTold, press, see, seeNo } from '../support/app/student';

test('unread notices come two at a time, and stay among the announcements once read', async () => {
  site.notices = structuredClone(notices);
  await openApp('/categories');
  await see('Your grade went from 7 to 8, out of 10.');
  expect(await find('link', 'Open the review')).toHaveAttribute('href', '/attempts/attempt1');
  await find('link', 'https://faculty.example/timetable');
  await find('link', '1 more to read');
  expect(screen.queryByText('No new announcements.')).toBeNull();

  once('readNotice', () => refusal('too_many_requests'));
  await press('Got it: Your attempt was regraded');
  await find('button', 'Got it: Your attempt was regraded');
  await press('Got it: The revision session has moved');
  await seeNo('The revision session has moved');
  await see('The answer that you reported was corrected');

  await follow(/^See all/);
  await find('heading', 'From the administrators');
  await see('The revision session has moved');
  expect(screen.getAllByRole('button', { name: /^Got it/ })).toHaveLength(2);
});

test('an administrator with an empty folder is led to their first course', async () => {
  site.categories = [];
  await openApp('/categories', { as: aUser({ role: { privilege: 1000 } }) });
  expect(await find('link', 'Add your first course')).toHaveAttribute('href', '/admin/content');
});

test('a new notice that the restored scroll position hides is pointed out', async () => {
  site.notices = structuredClone(notices);
  const above = new DOMRect(0, -400, 390, 300);
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(above);
  await openApp('/categories');
  await find('region', 'For you');
  await pass(1000);
  await isTold('There is something new for you at the top of this page.');
});

test('a join link makes an account, enrols one that is signed in, and says when it is withdrawn', async () => {
  on('getInvitation', () => ({ courses: ['Anatomy', 'Physiology'] }));
  on('join', () => undefined);
  once('join', () => refusal('username_taken', 'That username is taken.'));
  await openApp('/join/secret', { as: null });
  await see(/enrolled in Anatomy and Physiology/);
  await fill(/^Username/, 'omar');
  await fill(/^Password/, 'right');
  await press('Join');
  await see(/That username is taken/);
  await fill(/^Username/, ' nour ');
  await press('Join');
  await isAt('/setup');
  expect(callsTo('join')[1].body).toEqual({ username: 'nour', password: 'right' });

  await openApp('/join/secret');
  once('join', () => refusal('username_taken'));
  await fill(/^Password/, 'wrong');
  await press('Join');
  await see('That is not your password.');
  await press('Join');
  await isTold('You have joined.');

  on('join', () => refusal('join_link_closed', 'This link does not work any more.'));
  await openApp('/join/secret');
  await fill(/^Password/, 'right');
  await press('Join');
  await find('heading', /does not work any more/);
});
