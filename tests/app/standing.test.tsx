import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { byHand, byPlatform, standingOf } from '../../src/stories/reading';
import { aModule, aSection, MINUTE, NOW } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { find, follow, isTold, notices, press, see, user } from '../support/app/student';

const DAY = 24 * 60 * MINUTE;

/** Each row is a module's type, name and standing. */
function courseWith(...rows) {
  site.sections[0].modules = rows.map(([type, name]) =>
    type === 'assignment' ? aModule('other', name, { opensAs: type }) : aModule(type, name),
  );
  site.standing.modules = rows.map(([, name, fields]) => standingOf(`module ${name}`, fields));
}

const row = async (name) => (await see(name)).closest('li');
const box = (name) => find('checkbox', `Mark ${name} as done`);
const sent = () => callsTo('setCompletion').map(({ body }) => `${body.module} ${body.isDone}`);

test('each row says where she stands, and goes on being right as time passes', async () => {
  courseWith(
    [
      'quiz',
      'Bones',
      { status: 'done', grade: { text: '7.50', outOf: 10 }, completion: byPlatform(true) },
    ],
    ['quiz', 'Nerves', { status: 'todo', closesAt: NOW + 2 * DAY, completion: byPlatform(false) }],
    ['assignment', 'Report', { status: 'started', dueAt: NOW + MINUTE, change: 'updated' }],
    ['assignment', 'Essay', { status: 'done', dueAt: NOW - DAY, change: 'new' }],
  );
  site.standing.progress = 0.5;
  site.sections.push(
    aSection({ _id: 'week2', displayName: 'Week 2', modules: [] }),
    aSection({ _id: 'week3', displayName: 'Week 3', displaySummary: 'Revision', modules: [] }),
  );
  await openApp('/courses/anatomy');
  await see('2 changes since your last visit', await find('group', 'Where you stand'));
  expect(await find('progressbar', 'Your progress')).toHaveAttribute('aria-valuenow', '50');
  expect(await find('link', 'Grades')).toHaveAttribute('href', '/grades/anatomy');
  expect(await row('Bones')).toHaveTextContent('Grade 7.50 / 10');
  await find('img', 'Complete', await row('Bones'));
  expect(await row('Nerves')).toHaveTextContent(/Closes in 2 days.*To complete: Receive a grade/);
  expect(await row('Report')).toHaveTextContent(/Updated.*Draft.*Due in 1 minute/);
  expect(await row('Essay')).toHaveTextContent(/NewHanded in$/);
  expect(await find('link', 'Essay')).toHaveAttribute('href', '/assignments/other1');
  expect(screen.queryByRole('checkbox')).not.toBeInTheDocument();
  expect(callsTo('reportView').map(({ body }) => body)).toEqual([
    { type: 'course', id: 'anatomy' },
  ]);

  expect(await see('Week 2')).not.toBeVisible();
  await user.click(await see('1 empty section'));
  expect(await see('Week 2')).toBeVisible();
  await press('Week 3', await find('navigation', 'Sections'));
  expect(await find('region', 'Week 3')).toHaveFocus();

  await pass(2 * MINUTE);
  expect(await row('Report')).toHaveTextContent(/Overdue.*Was due 1 minute ago/);
});

test('a tick shows at once, a double tap is one tick, and what it unlocks opens', async () => {
  courseWith(['page', 'Notes', { completion: byHand(false) }], ['quiz', 'Final', {}]);
  site.sections[0].modules[1].available = false;
  await openApp('/courses/anatomy');
  const release = hold('setCompletion');
  await user.dblClick(await box('Notes'));
  expect(await box('Notes')).toBeChecked();
  site.sections[0].modules[1].available = true;
  await release();
  await find('link', 'Final');
  expect(await box('Notes')).toBeChecked();
  expect(sent()).toEqual(['module Notes true']);

  await pass(1000);
  const releaseSecond = hold('setCompletion');
  await user.click(await box('Notes'));
  await pass(1000);
  await user.click(await box('Notes'));
  expect(sent()).toHaveLength(2);
  await releaseSecond();
  expect(sent()).toEqual(['module Notes true', 'module Notes false', 'module Notes true']);
  expect(await box('Notes')).toBeChecked();
});

test('a tick that fails is taken back with a message, and ticks outlive their page', async () => {
  courseWith(
    ['page', 'Notes', { completion: byHand(false) }],
    ['page', 'Atlas', { completion: byHand(false) }],
    ['quiz', 'Upper limb', {}],
  );
  await openApp('/courses/anatomy');
  once('setCompletion', () => refusal('platform_error', 'Moodle failed.'));
  const release = hold('setCompletion');
  await user.click(await box('Notes'));
  await user.click(await box('Atlas'));
  await follow('Upper limb');
  await see('Three quick questions');
  await release();
  await isTold('Could not update Notes: Moodle failed.');
  history.back();
  expect(await box('Notes')).not.toBeChecked();
  expect(await box('Atlas')).toBeChecked();
  expect(sent()).toEqual(['module Notes true', 'module Atlas true']);
});

test('a course draws without its standing, and a failure behind it raises no message', async () => {
  courseWith(
    ['page', 'Notes', { completion: byHand(true) }],
    ['quiz', 'Bones', { status: 'todo' }],
    ['assignment', 'Report', { status: 'overdue', dueAt: NOW - DAY }],
  );
  const mend = on('getStanding', () => refusal('platform_error', 'Moodle failed.'));
  await openApp('/courses/anatomy');
  await find('button', 'Notes');
  await see('Dates, grades and ticks could not be loaded.');
  expect(callsTo('reportView')).toEqual([]);
  expect(notices()).toEqual([]);

  mend();
  await press('Try again');
  await see('1 overdue · 1 to do');
  await pass(MINUTE);
  on('listSections', () => refusal('platform_error', 'Moodle failed.'));
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  await pass(1000);
  expect(callsTo('listSections')).toHaveLength(2);
  expect(await box('Notes')).toBeChecked();
  expect(notices()).toEqual([]);
});

test('reading a page or following a link completes it', async () => {
  const onView = { ...byPlatform(false), conditions: [{ text: 'View', isMet: false }] };
  courseWith(['page', 'Notes', { completion: onView }], ['url', 'Atlas', { completion: onView }]);
  site.sections[0].modules[1].link = '#atlas';
  const complete = (index) => (site.standing.modules[index].completion = byPlatform(true));
  on('getPage', ({ id }) => complete(0) && { _id: id, displayName: '', displayContent: 'C5' });
  on('getUrl', ({ id }) => complete(1) && { _id: id, to: '#atlas' });
  await openApp('/courses/anatomy');
  await follow(/^Atlas/);
  await find('img', 'Complete', await row('Atlas'));
  const notes = await row('Notes');
  await press('Notes');
  await see('C5');
  await eventually(() => within(notes).getByTitle('Complete'));
  expect(callsTo('getPage')).toHaveLength(1);
});
