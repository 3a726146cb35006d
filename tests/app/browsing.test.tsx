import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { aCategory, aCourse, aModule, aSection, omar } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, linesOf, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  breadcrumb,
  find,
  follow,
  isAt,
  press,
  see,
  seeNo,
  skeletons,
  textsOf,
  user,
} from '../support/app/student';

test.each(['/', '/home'])(
  '%s leads to the categories, and leaves no step in history',
  async (path) => {
    await openApp(path);
    await isAt('/categories');
    expect(history.state.idx).toBe(0);
  },
);

test('five placeholders give way to the categories, lowest grade first', async () => {
  site.categories = [
    aCategory({ _id: 'year10', displayName: 'Internship', grade: 10 }),
    aCategory({ _id: 'year2', displayName: 'Second year', grade: 2 }),
    aCategory({ displayDescription: '<p>The basics</p>' }),
  ];
  const release = hold('listCategories');
  await openApp('/categories');
  await eventually(() => expect(skeletons()).toEqual([5]));
  await release();
  await see('The basics');
  expect(textsOf(within(await find('region', 'Categories')).getAllByRole('heading'))).toEqual([
    'Categories',
    'First year',
    'Second year',
    'Internship',
  ]);
});

test('she walks from a year down to a quiz, with a breadcrumb at each step', async () => {
  await openApp('/categories');
  await follow('First year');
  await see('No courses have been added yet.', await find('region', 'Courses'));
  expect(await breadcrumb()).toEqual([['Home', '/home']]);

  await follow('First term', await find('region', 'Categories'));
  await see('No categories have been added yet.');
  await see('Bones and nerves');
  expect(await breadcrumb()).toEqual([
    ['Home', '/home'],
    ['First year', '/categories/year1'],
  ]);

  await follow('Anatomy');
  await see('Week 1');
  expect(await breadcrumb()).toEqual([
    ['First year', '/categories/year1'],
    ['First term', '/categories/term1'],
  ]);

  await follow('Upper limb');
  await see('Three quick questions');
  expect(await breadcrumb()).toEqual([
    ['First term', '/categories/term1'],
    ['Anatomy', '/courses/anatomy'],
  ]);

  await pass(0);
  expect(
    linesOf(
      'listCategories',
      'getCategory',
      'listCourses',
      'getCourse',
      'listSections',
      'getQuiz',
      'listAttempts',
    ),
  ).toEqual(
    expect.arrayContaining([
      'GET /api/categories',
      'GET /api/categories/year1',
      'GET /api/categories?parent=year1',
      'GET /api/courses?category=term1',
      'GET /api/courses/anatomy',
      'GET /api/sections?course=anatomy',
      'GET /api/quizzes/quiz1',
      'GET /api/attempts?quiz=quiz1',
    ]),
  );
});

test('an id with slashes and Arabic stays one id', async () => {
  site.courses = [aCourse({ _id: 'year 1/تشريح?' })];
  await openApp('/categories/term1');
  await follow('Anatomy');
  await see('Week 1');
  expect(callsTo('listSections')[0].query).toEqual({ course: 'year 1/تشريح?' });
});

test('a course that she cannot enrol in is disabled, and says why', async () => {
  site.courses = [aCourse({ enrollable: false, enrolled: false })];
  await openApp('/categories/term1');
  const card = await find('link', 'Anatomy');
  expect(card).toHaveAttribute('aria-disabled', 'true');
  await user.hover(card);
  await pass(1000);
  await find('tooltip', 'This course is currently unavailable');
  await user.click(card);
  expect(location.pathname).toBe('/categories/term1');
});

test.each([
  ['/categories/none', 'This category does not exist.'],
  ['/courses/none', 'This page does not exist...'],
  ['/quizzes/none', 'This page does not exist...'],
  ['/attempts/none', 'This page does not exist...'],
  ['/nowhere', 'This page does not exist...'],
])('%s says "%s" and offers the way home', async (path, title) => {
  await openApp(path);
  await find('heading', title);
  await follow('Go to Home');
  await isAt('/categories');
});

test.each([
  [() => refusal('platform_error', 'Moodle failed.'), 'Moodle failed.'],
  [() => new Response('<html>'), 'An unknown error occured.'],
])('a list that cannot be loaded says why, and can be tried again (%#)', async (reply, reason) => {
  once('listCategories', reply);
  await openApp('/categories');
  await see(reason);
  await press('Try again');
  await see('First year');
});

test('an unavailable course or quiz says so, and offers no Try again', async () => {
  const cases = [
    [
      'getCourse',
      '/courses/anatomy',
      'course_unavailable',
      'This course is currently unavailable.',
    ],
    ['getQuiz', '/quizzes/quiz1', 'activity_unavailable', 'This activity is not available to you.'],
  ];
  for (const [call, path, code, message] of cases) {
    on(call, () => refusal(code, message));
    await openApp(path);
    await find('heading', message);
    await find('link', 'Go to Home');
    expect(screen.queryByRole('button', { name: 'Try again' }), path).not.toBeInTheDocument();
  }
});

test('a call that hangs ends as a failure', async () => {
  hold('listCategories');
  await openApp('/categories');
  await find('heading', 'Categories');
  await pass(30_000);
  await see('Could not reach the server, check your internet connection.');
});

test.each([
  [59_999, true],
  [60_000, false],
])('after %i ms away, a page is still cached: %s', async (away, isCached) => {
  await openApp('/categories');
  await follow('First year');
  await see('First term');
  await pass(away);
  hold('listCategories');
  await follow('Home', await find('navigation', 'Breadcrumb'));
  await see('Pick your year to find its courses.');
  expect(screen.queryByText('First year') !== null).toBe(isCached);
});

test('three placeholders give way to sections, with a summary only where it adds something', async () => {
  site.sections = [
    aSection({ displaySummary: '<p>Week 1</p>' }),
    aSection({
      _id: 'week2',
      displayName: 'Week 2',
      displaySummary: 'The hand',
      available: false,
      modules: [],
    }),
  ];
  const release = hold('listSections');
  await openApp('/courses/anatomy');
  await eventually(() => expect(skeletons()).toEqual([3]));
  await release();
  const week = await find('region', 'Week 1');
  expect(week).not.toHaveTextContent('Not available');
  expect(within(week).getAllByText('Week 1')).toHaveLength(1);
  await see('The hand');
  await see('Not available', await find('region', 'Week 2'));
});

test('links, forums and chats open their own page, or say that there is none', async () => {
  const link = 'https://moodle.example/activity';
  site.sections[0].modules = [
    aModule('url', 'Atlas', { link }),
    aModule('forum', 'Questions', { link }),
    aModule('chat', 'Office hour'),
    aModule('quiz', 'Final', { available: false, displayText: 'Opens in June' }),
  ];
  await openApp('/courses/anatomy');
  expect(await find('link', /^Atlas/)).toHaveAttribute('href', link);
  expect(await find('link', /^Questions/)).toHaveAttribute('href', link);
  await see('Chat · This activity has no page to open here.');
  await see('Opens in June');
  expect(screen.queryByRole('link', { name: 'Final' })).not.toBeInTheDocument();
});

test('labels, subsections and pages are read in place', async () => {
  on('getPage', ({ id }) => ({ _id: id, displayName: 'Notes', displayContent: '<p>C5 to T1</p>' }));
  site.sections = [
    aSection({
      modules: [
        aModule('label', 'Label', { displayText: '<p>Bring gloves</p>' }),
        aModule('subsection', 'Extra', { activity: 'extra' }),
      ],
    }),
    aSection({
      _id: 'extra',
      parent: 'week1',
      displayName: 'Extra',
      modules: [aModule('page', 'Notes')],
    }),
  ];
  await openApp('/courses/anatomy');
  await see('Bring gloves');
  await press('Notes', await find('region', 'Extra', await find('region', 'Week 1')));
  await see('C5 to T1', await find('dialog', 'Notes'));
});

test('a module that she has opened is marked, for her alone', async () => {
  await openApp('/courses/anatomy');
  await follow('Upper limb');
  await openApp('/courses/anatomy');
  await see('Viewed');
  await openApp('/courses/anatomy', { as: omar });
  await see('Upper limb');
  await seeNo('Viewed');
});
