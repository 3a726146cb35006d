import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  byHand,
  gradedAssignment,
  sampleAssignment,
  sampleBook,
  sampleForum,
  sampleGradebook,
  sampleThread,
  sampleTotals,
  standingOf,
} from '../../src/stories/reading';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, on, once, refusal, setOnline } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { breadcrumb, find, follow, isTold, press, see, seeNo, user } from '../support/app/student';

const views = () => callsTo('reportView').map(({ body }) => `${body.type} ${body.id}`);

test('she goes from her totals to a gradebook, and on to the work and its feedback', async () => {
  on('listCourseTotals', () => sampleTotals);
  on('getGradebook', () => sampleGradebook);
  on('getAssignment', () => gradedAssignment);
  await openApp('/grades');
  await find('link', /No total$/);
  await follow(/^Physiology 82.50/);

  expect(await find('region', 'Course total')).toHaveTextContent('82.50 / 100Rank12/240');
  const practicals = await find('region', 'Practicals');
  await see('Practicals total', practicals);
  await see(/Say why the cuff’s size matters/, practicals);
  expect((await see('Oral examination')).closest('li')).toHaveTextContent(
    /^Oral examinationVery good$/,
  );

  await follow('Blood pressure report');
  expect(await find('region', 'Status')).toHaveTextContent('Grade 17.00 / 20Handed inLate');
  await see('Clear readings.', await find('region', 'Feedback'));
  await see('Tracing.pdf', await find('region', 'Brief'));
  await see('My report.pdf', await find('region', 'Your work'));
  expect(screen.queryByRole('link', { name: /^Hand in/ })).not.toBeInTheDocument();
  await eventually(() => expect(views()).toEqual(['assignment report']));
});

test('handing in is a link to Moodle, and coming back shows the result', async () => {
  on('getAssignment', () => sampleAssignment);
  await openApp('/assignments/report');
  expect(await find('link', 'Hand in on Moodle')).toHaveAttribute('href', sampleAssignment.link);
  await see('Moodle opens in a new tab, and may ask you to sign in.');
  await see('Extended for you');

  on('getAssignment', () => ({ ...sampleAssignment, status: 'done' }));
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  await see('Handed in');
  await find('link', 'Change it on Moodle');
});

test("a content folder's assignment is done by ticking it", async () => {
  const completion = byHand(false);
  site.standing.modules = [standingOf('report', { completion })];
  const inFolder = { ...sampleAssignment, link: null, handInLink: null };
  on('getAssignment', () => ({ ...inFolder, status: completion.isDone ? 'done' : 'todo' }));
  await openApp('/assignments/report');
  await user.click(await find('checkbox', 'I have handed this in'));
  await see('Handed in');
  await seeNo(/Moodle/);
});

test('a forum grows by a page, and a thread stops being new once it has been on screen', async () => {
  const [rules, sounds] = sampleForum.threads;
  on('getForum', ({ query }) => {
    const older = { ...sounds, isNew: !views().includes('thread sounds') };
    const isFirst = query.page === '0';
    return { ...sampleForum, threads: isFirst ? [rules] : [rules, older], hasMore: isFirst };
  });
  on('getThread', () => sampleThread);
  await openApp('/forums/forum');
  await find('link', 'Start a thread on Moodle');
  once('getForum', () => refusal('platform_error', 'Moodle failed.'));
  await press('Show older threads');
  await isTold('Moodle failed.');
  await press('Show older threads');
  await see('New');
  expect(screen.getAllByText('Pinned')).toHaveLength(1);

  const release = hold('getThread');
  await follow(sounds.title);
  await pass(0);
  expect(views()).toEqual(['forum forum']);
  await release();
  await see('Private reply');
  await see('In reply to Salma Hassan');
  expect(screen.getAllByRole('link', { name: 'Reply on Moodle' })).toHaveLength(3);
  await eventually(() => expect(views()).toEqual(['forum forum', 'thread sounds']));

  await follow(sampleForum.name);
  await find('link', sounds.title);
  await seeNo('New');
});

test('a thread that is read again offline is reported once the network is back', async () => {
  on('getThread', () => sampleThread);
  on('getForum', () => sampleForum);
  await openApp('/threads/sounds');
  await follow(sampleForum.name);
  await find('link', sampleThread.title);
  await pass(0);
  const before = views();

  setOnline(false);
  await follow(sampleThread.title);
  await see(/pulmonary valve/);
  await pass(5000);
  expect(views()).toEqual(before);
  setOnline(true);
  await eventually(() => expect(views()).toEqual([...before, 'thread sounds']));
});

test('a book keeps its chapter in the address, and opens where she left it', async () => {
  on('getBook', () => sampleBook);
  on('getChapter', ({ id }) => ({
    _id: id,
    book: 'manual',
    title: '',
    displayContent: `On ${id}`,
  }));
  await openApp('/books/manual');
  await see('On pressure');
  expect(location.search).toBe('?chapter=pressure');
  expect(screen.queryByRole('link', { name: /^Previous/ })).not.toBeInTheDocument();
  await follow('Next Choosing a cuff');
  await see('On cuff');
  await follow('Recording an ECG', await find('navigation', 'Contents'));
  await see('On ecg');
  expect(await find('link', /^Back to the course/)).toHaveAttribute('href', '/courses/physiology');
  history.back();
  await see('On cuff');
  await pass(0);
  expect(views()).toEqual(['pressure', 'cuff', 'ecg', 'cuff'].map((id) => `chapter ${id}`));

  await openApp('/books/manual?chapter=deleted');
  await see('On cuff');
  await follow('Previous Measuring blood pressure');
  await see('On pressure');
});

test('a page opens by itself, with the way to its course', async () => {
  on('getPage', ({ id }) => ({
    _id: id,
    course: 'anatomy',
    displayName: 'Notes',
    displayContent: 'C5',
  }));
  await openApp('/pages/notes');
  await see('C5');
  await see('Anatomy');
  expect(await breadcrumb()).toEqual([
    ['Home', '/home'],
    ['Anatomy', '/courses/anatomy'],
  ]);
});
