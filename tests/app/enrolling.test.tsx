import { screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { pass } from '../support/app/clock';
import { callsTo, dropped, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { dialogCloses, fill, find, follow, isAt, isTold, press, see } from '../support/app/student';

const NO_NETWORK = 'An Unknown error occured, check your internet connection.';

beforeEach(() => {
  site.courses[0].enrolled = false;
});

test('she is offered enrolment, and then sees the sections', async () => {
  await openApp('/courses/anatomy');
  await see(
    "You're trying to access a course that you're not enrolled into, would you like to enrol yourself?",
    await find('dialog', 'Not enrolled'),
  );
  await press('Enrol me');
  await isTold("You're now enrolled in Anatomy");
  await dialogCloses();
  await see('Week 1');
  expect(callsTo('enrol')).toMatchObject([
    { line: 'POST /api/moodle/enrol/anatomy', body: undefined },
  ]);
});

test('Cancel goes back, and she is asked again next time', async () => {
  await openApp('/categories/term1');
  await follow('Anatomy');
  await press('Cancel');
  await isAt('/categories/term1');
  expect(history.state.idx).toBe(0);
  await follow('Anatomy');
  await find('dialog', 'Not enrolled');
});

test("on a deep link, Cancel goes to the course's category", async () => {
  await openApp('/courses/anatomy');
  await see('Bones and nerves');
  await press('Cancel');
  await isAt('/categories/term1');
});

test('a course with a key asks for it, and says when it is wrong', async () => {
  on('enrol', ({ body }, usual) => {
    if (!body) return refusal('enrolment_key_needed', 'This course needs a key.');
    return body.key === 'bones' ? usual() : refusal('enrolment_key_wrong', 'That key is wrong.');
  });
  await openApp('/courses/anatomy');
  await press('Enrol me');
  await see('This course needs a key.');
  await fill(/^Enrolment key/, 'nerves');
  await press('Enrol me');
  await see('That key is wrong.');
  await fill(/^Enrolment key/, 'bones');
  await press('Enrol me');
  await see('Week 1');
});

test('a guest reads the course without being asked, and may still enrol or think again', async () => {
  site.courses[0].guestAccess = true;
  site.standing.hasGrades = false;
  await openApp('/courses/anatomy');
  await see("You're here as a guest, so there are no grades or ticks.");
  await find('link', 'Upper limb');
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  expect(screen.queryByRole('link', { name: 'Grades' })).not.toBeInTheDocument();

  await press('Enrol me');
  await press('Cancel', await find('dialog', 'Not enrolled'));
  await dialogCloses();
  await press('Enrol me');
  site.courses[0].guestAccess = undefined;
  site.standing.hasGrades = true;
  await press('Enrol me', await find('dialog', 'Not enrolled'));
  await dialogCloses();
  await find('link', 'Grades');
});

test('a failed enrolment is explained, and can be repeated', async () => {
  once('enrol', dropped);
  await openApp('/courses/anatomy');
  await press('Enrol me');
  await isTold(NO_NETWORK);
  await press('Enrol me');
  await see('Week 1');
});

test.each([
  [dropped, NO_NETWORK],
  [() => refusal('internal_error', 'The database is busy.'), 'The database is busy.'],
])(
  'sections that fail for another reason are reported, with no dialog (%#)',
  async (reply, message) => {
    on('listSections', reply);
    await openApp('/courses/anatomy');
    await find('heading', 'Anatomy');
    await pass(300);
    await isTold(message);
    expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  },
);

test('an ended session is not mistaken for not being enrolled', async () => {
  on('listSections', () => refusal('session_ended'));
  await openApp('/courses/anatomy');
  await isAt('/login');
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
});

test('a link to a quiz of such a course leads to the course', async () => {
  on('getQuiz', () => refusal('not_enrolled', 'You are not enrolled.', { course: 'anatomy' }));
  await openApp('/quizzes/quiz1');
  await follow('Open the course');
  await find('dialog', 'Not enrolled');
});
