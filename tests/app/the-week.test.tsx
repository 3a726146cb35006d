import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import '../../src/pages/home/agenda-page';
import '../../src/pages/home/news-page';
import { dueIn, myCourses, sampleAgenda, sampleNews } from '../../src/stories/home';
import { aCourse, anAttempt } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  field,
  fill,
  find,
  follow,
  isAt,
  press,
  see,
  seeNo,
  submit,
  textsOf,
} from '../support/app/student';

const failed = { items: null, error: { code: 'platform_error', userMessage: 'Moodle failed.' } };

const haveAWeek = () =>
  Object.assign(site, { agenda: sampleAgenda(), news: sampleNews(), myCourses });
const rowsIn = async (name) => textsOf(within(await find('region', name)).getAllByRole('listitem'));
const addressOf = async (name) => (await find('link', name)).getAttribute('href');
const headings = () => textsOf(screen.getAllByRole('heading', { level: 2 }));
const comeBackToTab = () =>
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));

test('the first screen says what is next, and each thing is one tap away', async () => {
  haveAWeek();
  on('getDueQueue', () => ({ total: 12, questions: [] }));
  await openApp('/categories');
  await find('heading', 'Good afternoon, Salma');
  await see('2 deadlines in the next 7 days · 1 overdue');
  expect(headings()).toEqual([
    'Up next',
    'New announcements',
    'My courses',
    'Categories',
    'First year',
  ]);
  expect(await rowsIn('Up next')).toEqual([
    expect.stringMatching(/^Enzyme worksheet.*Was due 2 days ago.*Biochemistry.*Overdue/),
    expect.stringMatching(/^Lab report.*Thu 9:00\spm.*Due in 3 days.*Extended for you/),
    expect.stringMatching(/^Pick a seminar.*Opens on Moodle/),
  ]);
  expect(await addressOf('Lab report')).toBe('/assignments/Lab%20report');
  expect(await addressOf(/^Pick a seminar/)).toBe('https://moodle.example/');
  expect(await rowsIn('New announcements')).toEqual([expect.stringContaining('3 hours ago')]);
  expect(await addressOf(/^New announcement: The midterm/)).toMatch(/^\/threads\/The/);
  await see('12 questions due');
  expect(await addressOf('Study today')).toBe('/study/due');
  expect(await addressOf('Grades')).toBe('/grades');
  expect(await find('progressbar', 'Progress in Anatomy')).toHaveAttribute('aria-valuenow', '62');
  await seeNo('Embryology');
  await press('Show 1 past course');
  expect(await addressOf('Embryology')).toBe('/courses/5');

  await follow('See all');
  await find('heading', 'All announcements');
  await see('مواعيد المشرحة');
  expect(screen.getAllByText('New')).toHaveLength(1);
});

test('an attempt is continued from it, and is gone from it once submitted', async () => {
  site.attempts.push(anAttempt());
  await openApp('/categories');
  await follow('Continue: Upper limb');
  await isAt('/attempts/attempt1');
  await submit();
  await find('region', 'Result');
  site.myCourses = myCourses;
  const release = hold('getHome');
  await follow('Home', await find('navigation', 'Main'));
  await find('heading', 'Up next');
  expect(screen.queryByRole('link', { name: /^Continue/ })).not.toBeInTheDocument();
  await release();
  await find('link', 'Physiology');
});

test('a part that fails leaves the rest, and keeps what it last had', async () => {
  haveAWeek();
  const withoutDeadlines = (_, usual) => ({ ...usual(), deadlines: failed });
  once('getHome', withoutDeadlines);
  await openApp('/categories');
  await see('This part could not be loaded.', await find('region', 'Up next'));
  await find('link', 'The midterm has moved');
  await press('Try again');
  await see('Lab report');

  once('getHome', withoutDeadlines);
  site.news = [];
  comeBackToTab();
  await see('No new announcements.');
  await see('This could not be updated, and may be out of date.', await find('region', 'Up next'));
  await see('Lab report');
});

test('with no week at all, the categories are still there', async () => {
  once('getHome', () => refusal('platform_error'));
  await openApp('/categories');
  await see('Your week could not be loaded.');
  await see('First year');
  await press('Try again');
  await see('Nothing is due in the next 30 days.');
});

test('her courses are found at once, the rest after a pause, and Back keeps the search', async () => {
  site.myCourses = [{ _id: 'anatomy', name: 'Anatomy', progress: null, isPast: false }];
  const guest = aCourse({ _id: 'art', name: 'Anatomy in art', enrolled: false, guestAccess: true });
  on('searchCourses', ({ query }) => ({
    total: 3,
    courses:
      query.page === '0' ? [aCourse(), guest] : [aCourse({ _id: 'n', name: 'Neuroanatomy' })],
  }));
  await openApp('/categories');
  await fill('Search courses', 'ana');
  await fill('Search courses', ' ANAT ');
  expect(await rowsIn('My courses')).toEqual(['Anatomy']);
  await pass(350);
  await press('Show more');
  await see('Neuroanatomy');
  expect(headings()).toEqual(['My courses', 'Other courses', 'Anatomy in art', 'Neuroanatomy']);
  await seeNo('Not enrolled');
  expect(callsTo('searchCourses').map(({ query }) => query)).toEqual([
    { search: 'ANAT', page: '0' },
    { search: 'ANAT', page: '1' },
  ]);

  await follow('Anatomy');
  await see('Week 1');
  history.back();
  expect(await field('Search courses')).toHaveValue('ANAT');
  await press('Clear the search');
  await see('First year');
});

test('the agenda has overdue work first, then each day, and reaches other weeks', async () => {
  site.agenda = [
    dueIn(-20, 'Old essay', { status: 'done' }),
    ...sampleAgenda(),
    dueIn(30, 'Poster'),
  ];
  await openApp('/agenda?from=2026-02-31');
  await see('Lab report');
  expect(headings()).toEqual([
    'Overdue',
    'Today',
    'Tomorrow',
    'Thursday 5 March',
    'Friday 6 March',
    'Saturday 7 March',
    'Wednesday 11 March',
  ]);
  expect(await rowsIn('Tomorrow')).toEqual([
    expect.stringMatching(/^Upper limb.*9:00\spm.*Closes.*Started/),
    expect.stringMatching(/^Reading notes.*Due.*Done/),
  ]);
  expect(await find('region', 'Friday 6 March')).toHaveTextContent(/until 11:00\spm.*Hall B/);

  await follow('Later');
  await see('Poster');
  expect(callsTo('getAgenda').at(-1).query).toEqual({
    from: String(new Date(2026, 2, 30).getTime()),
    to: String(new Date(2026, 3, 27).getTime()),
  });
  await follow('Today');
  await follow('Earlier');
  await eventually(() =>
    expect(headings()).toEqual(['Tuesday 10 February', 'Saturday 28 February']),
  );

  await follow('Home');
  await press('Thu 5 Mar: 1 item');
  await eventually(() => expect(headings()[0]).toBe('Thursday 5 March'));
});
