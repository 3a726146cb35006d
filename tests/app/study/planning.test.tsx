import { fireEvent } from '@testing-library/react';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { startOfDay, writeDay } from '../../../src/domain/days';
import { readSessions, storeSession } from '../../../src/storage/practice-sessions';
import { byStatus, forecast, outline, plan } from '../../../src/stories/study-plans';
import { NOW, salma } from '../../support/app/builders';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, dropped, on, once, refusal, replyLost } from '../../support/app/network';
import { openApp, reload } from '../../support/app/open-app';
import { site } from '../../support/app/site';
import {
  dialogCloses,
  field,
  fill,
  find,
  follow,
  isAt,
  press,
  see,
  seeNo,
  user,
} from '../../support/app/student';
import { serveStudy } from '../../support/app/study';

const tick = async (name) => user.click(await find('checkbox', name));
const lastBody = (call) => callsTo(call).at(-1).body;

beforeAll(() => import('../../../src/pages/study/study-area'));
beforeEach(() => {
  serveStudy();
  on('getStudyOutline', () => outline);
  on('previewPlan', ({ body }) => ({ ...forecast, leftOut: body.dailyLimit < 12 ? 16 : 0 }));
});

test('a session is built with a live count, and its form survives a reload', async () => {
  on('countScope', ({ body: { scope } }) => {
    const total = scope.only.includes('noted') ? 0 : scope.quizzes.length > 0 ? 12 : 184;
    return { total, byStatus };
  });
  on('drawScope', () => []);
  await openApp('/study/build');
  await see('184 questions match');
  await tick('Anatomy');
  await press('Sections and quizzes of Anatomy');
  await seeNo('Abdomen');
  await tick('Lower limb');
  await see('12 questions match');
  await tick('Noted');
  await see('No question matches');
  expect(await find('button', 'Practise')).toBeDisabled();
  await tick('Noted');
  await tick('Flagged');
  await fill('Questions', '900');
  await see('Enter a whole number from 1 to 200.');
  await fill('Questions', '٨');

  await reload();
  await see('You get 8 of them, at random');
  expect(await find('checkbox', 'Anatomy')).toBePartiallyChecked();
  await press('Timed mock');
  expect(await field('Minutes')).toHaveValue('12');
  await see(/at random · 12 min/);
  await press('Practice');
  await press('Practise');
  await isAt('/study/practice');
  expect(location.search).toBe('?section=trunk&quiz=Upper+limb&only=flagged&count=8');
});

test('a plan takes its date from the agenda, says what cannot fit, and is saved once', async () => {
  const exam = { kind: 'event', endsAt: null, course: 'anatomy', courseName: 'Anatomy' };
  const rest = { status: null, isExtended: false, displayText: '', target: null, link: null };
  site.agenda = [
    { ...exam, ...rest, _id: 'today', name: 'Lab', at: NOW },
    { ...exam, ...rest, _id: 'midterm', name: 'Midterm', at: startOfDay(NOW, 8) },
    { ...exam, ...rest, _id: 'viva', name: 'Viva', at: startOfDay(NOW, 9), course: 'physiology' },
  ];
  on('savePlan', () => void on('listPlans', () => [plan]));
  on('getDueQueue', () => ({ total: 0, questions: [], dailyLimit: 10 }));
  await openApp('/study');
  await follow(/Plan for an exam/);
  await press('Save the plan');
  await see('Choose a day from tomorrow to a year ahead.');
  expect(await field('Name')).toHaveFocus();

  const offers = await find('combobox', 'Take a date from your agenda');
  expect(offers).not.toHaveTextContent('Lab');
  await user.selectOptions(offers, 'viva');
  await user.selectOptions(offers, 'midterm');
  expect(await find('checkbox', 'Anatomy')).toBeChecked();
  await see(/At 10 a day, 16 questions will be left out/);
  await press('Raise the limit to 12');
  await see(/96 questions to go over, with 8 days left. A day brings 12/);

  once('savePlan', replyLost);
  await press('Save the plan');
  await see(/The plan was not changed/);
  await press('Save the plan');
  await isAt('/study/plans');
  expect(new Set(callsTo('savePlan').map(({ id }) => id)).size).toBe(1);
  expect(lastBody('savePlan')).toMatchObject({
    name: 'Midterm',
    date: writeDay(startOfDay(NOW, 8)),
    coverage: { courses: ['anatomy'] },
    dailyLimit: 12,
  });
  await see('71%');
  await see(/an estimate over the 144 questions that you have seen/);
  await see('1 quiz not yet attempted');
  expect(await find('link', 'Abdomen')).toHaveAttribute('href', '/quizzes/Abdomen');
  await see(/the 31 that you last got wrong/);

  vi.setSystemTime(startOfDay(NOW, 3));
  on('listPlans', dropped);
  await follow('Questions');
  await follow(/Anatomy midterm.*In 5 days/);
  await pass(10_000);
  await see(/these figures are from/);
  await seeNo('17 questions left today');
});

test('a past plan is given a new date, or deleted', async () => {
  on('listPlans', () => [{ ...plan, date: '2020-01-12', forecast: null }]);
  on('savePlan', () => undefined);
  on('deletePlan', () => void on('listPlans', () => []));
  await openApp('/study/plans');
  await see(/This exam has passed/);
  await follow('Set a new date');
  const date = writeDay(startOfDay(NOW, 30));
  fireEvent.change(await field('Date'), { target: { value: date } });
  await reload();
  await press('Save the plan');
  await isAt('/study/plans');
  expect(callsTo('savePlan')).toMatchObject([{ id: 'midterm', body: { date, name: plan.name } }]);

  await press('Delete');
  await press('Delete', await find('dialog', /Anatomy midterm/));
  await see('No exam plan yet');
});

test('the daily limit is changed from Due today', async () => {
  on('getDueQueue', () => ({ total: 0, questions: [], heldBack: 94, dailyLimit: 50 }));
  on('setDailyLimit', ({ body: { dailyLimit } }) => {
    on('getDueQueue', () => ({ total: 10, questions: [], heldBack: 84, dailyLimit }));
  });
  const queue = { id: 'old', questionIds: ['a'], position: 0, results: [], courses: [] };
  storeSession(salma._id, '/study/due', { ...queue, answer: null, step: 'asked' });
  await openApp('/study');
  await see('You have reached today’s limit');
  await press('Daily limit: 50');
  await fill('Most questions in a day', '60');
  once('setDailyLimit', () => refusal('not_ready'));
  await press('Save');
  await see(/The limit was not changed/);
  expect(readSessions(salma._id)).toHaveLength(1);
  await press('Save');
  await dialogCloses();
  await see('10 questions to go over');
  await find('button', 'Daily limit: 60');
  expect(readSessions(salma._id)).toEqual([]);
  await eventually(() => expect(callsTo('getOfflineQueue').length).toBeGreaterThan(1));
});
