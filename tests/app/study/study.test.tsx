import { beforeAll, beforeEach, expect, test } from 'vitest';
import { salma } from '../../support/app/builders';
import { stored } from '../../support/app/browser';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, hold, on, once, refusal } from '../../support/app/network';
import { openApp } from '../../support/app/open-app';
import { fill, find, isAt, isTold, press, see } from '../../support/app/student';
import { place, sentReviews, serveStudy } from '../../support/app/study';

beforeAll(() => import('../../../src/pages/study/study-area'));
beforeEach(serveStudy);

test('an import shows its progress, and goes on after an outage', async () => {
  on('importReviews', () => refusal('platform_unreachable', 'Moodle is down.'));
  once('importReviews', () => ({ total: 9, waiting: 6, failed: 0 }));
  await openApp('/study');
  await see('Checked 3 of 9 quizzes');
  await pass(400);
  await see(/could not be checked. Moodle is down./);
  on('importReviews', () => ({ total: 9, waiting: 0, failed: 0 }));
  await press('Check again');
  await see('Up to date');
  const begun = callsTo('importReviews').map(({ body }) => body.begin);
  expect(begun).toEqual(['stale', undefined, 'stale']);
});

test('a list that was asked for before the import ended is asked for again', async () => {
  const row = { ...place, _id: 'short', text: 'Which bone?', outcome: 'wrong' };
  const endImport = hold('importReviews');
  const deliverEmptyList = hold('listStudyQuestions', 'reply');
  await openApp('/study');
  await eventually(() => expect(callsTo('listStudyQuestions')).toHaveLength(1));
  on('listStudyQuestions', () => ({
    total: 1,
    rows: [{ ...row, isFlagged: false, hasNote: false }],
  }));
  await endImport();
  await deliverEmptyList();
  await see('1 question');
});

test('deleting the account takes it off the device too', async () => {
  on('deleteAccount', () => undefined);
  localStorage.setItem(`unsentReview:${salma._id}:1`, '{}');
  await openApp('/study/data', { saved: [salma] });
  await press('Delete my account');
  const dialog = await find('dialog', 'Delete your account');
  await fill(/Type your username/, salma.username, dialog);
  await press('Delete my account', dialog);
  await isAt('/login');
  await isTold('Your account has been deleted.');
  expect(stored('userState')).toMatchObject({ current: null, saved: [] });
  expect(Object.keys(localStorage).join()).not.toContain(salma._id);
});

test('a student who opens the reports is sent home', async () => {
  on('openAnnouncements', () => refusal('admins_only'));
  await openApp('/reports');
  await isTold('Only system administrators can access this.');
  await isAt('/categories');
});

test('a result left on the device is sent from any page, without Study being opened', async () => {
  const review = { id: '1', question: 'question1', isRight: true, at: 1, timeZone: 'UTC' };
  const key = `unsentReview:${salma._id}:1`;
  localStorage.setItem(key, JSON.stringify({ version: 1, review }));
  on('recordReviews', () => ({ received: 1 }));
  await openApp('/home');
  await eventually(() => expect(localStorage.getItem(key)).toBeNull());
  expect(sentReviews()).toEqual([review]);
});
