import { beforeAll, beforeEach, expect, test } from 'vitest';
import { setAside } from '../../../src/storage/set-aside';
import { aQuestion, aShortAnswer, graded, salma } from '../../support/app/builders';
import { stored } from '../../support/app/browser';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, hold, on, once, refusal, replyLost, setOnline } from '../../support/app/network';
import { openApp, reload } from '../../support/app/open-app';
import { fill, find, isAt, isTold, press, see, seeNo, user } from '../../support/app/student';

const place = { quiz: 'quiz1', quizName: 'Limb', course: 'anatomy', courseName: 'Anatomy' };
const held = (question) => ({
  ...place,
  attempt: 'attempt1',
  question: { ...question, slot: 1, number: '1' },
  displayIntro: '',
  note: '',
});
const bank = {
  short: held(graded(aShortAnswer({ _id: 'short' }), { correctAnswer: 'Scaphoid' })),
  choice: held(graded(aQuestion({ _id: 'choice' }))),
};
const sent = () => callsTo('recordReviews').flatMap(({ body }) => body.reviews);

beforeAll(() => import('../../../src/pages/study/study-area'));
beforeEach(() => {
  on('importReviews', () => ({ total: 1, waiting: 0, failed: 0 }));
  on('getStudyOverview', () => ({ topics: [], grades: [], paused: [] }));
  on('listStudyQuestions', () => ({ total: 0, rows: [] }));
  on('getDueQueue', () => ({ total: 0, questions: [] }));
  on('getOfflineQueue', () => []);
  on('drawPractice', () => ['short']);
  on('getStudyQuestion', ({ id }) => bank[id] ?? refusal('question_hidden'));
  on('recordReviews', ({ body }) => ({ received: body.reviews.length }));
});

test('a student judges an answer that is worded otherwise than the key', async () => {
  await openApp('/study/practice');
  await fill('Answer:', 'the scaphoid bone');
  await seeNo('Scaphoid');
  await press('Check');
  await see('Scaphoid');
  await seeNo('Incorrect');
  expect(sent()).toEqual([]);
  await press('I was right');
  await press('Finish');
  await see('1 of 1 right');
  await eventually(() => expect(sent()).toMatchObject([{ question: 'short', isRight: true }]));
});

test('holding J passes over no question unseen', async () => {
  on('drawPractice', () => ['choice', 'short']);
  await openApp('/study/practice');
  await see('1 of 2');
  await find('article');
  await user.keyboard('{j>6/}');
  await pass(1000);
  await see('1 of 2');
  expect(sent()).toHaveLength(1);
});

test('a question whose review has just closed is passed over', async () => {
  on('drawPractice', () => ['closed', 'choice']);
  await openApp('/study/practice');
  await press('Show the answer');
  await press('Finish');
  await see(/hidden by their quiz for now: 1/);
});

test('a question loaded before an attempt began keeps its key, and nothing is recorded', async () => {
  on('drawPractice', () => ['short', 'choice']);
  await openApp('/study/practice');
  await fill('Answer:', 'Lunate');
  once('getStudyQuestion', () => refusal('question_hidden'));
  await press('Check');
  await see('This question is hidden');
  await seeNo('Scaphoid');
  await press('Next');
  await see('2 of 2');
  expect(sent()).toEqual([]);
});

test('a key waits for the server, and the answer outlasts its failure', async () => {
  await openApp('/study/practice');
  await fill('Answer:', 'Scaphoid');
  once('getStudyQuestion', () => refusal('platform_unreachable', 'Moodle is down.'));
  await press('Check');
  await see('Could not check your answer. Moodle is down.');
  await seeNo('Scaphoid');
  const answer = hold('getStudyQuestion');
  await press('Try again');
  await see('Checking');
  await seeNo('Scaphoid');
  await answer();
  await press('Finish');
  await see('1 of 1 right');
});

test('a key on screen goes when the student comes back from beginning an attempt', async () => {
  await openApp('/study/practice');
  await press('Show the answer');
  await see('Scaphoid');
  on('getStudyQuestion', () => refusal('question_hidden'));
  document.dispatchEvent(new Event('visibilitychange'));
  await see('This question is hidden');
  await seeNo('Scaphoid');
});

test.each([
  ['shows the key', [], 'Scaphoid'],
  ['hides it if another tab has seen an attempt begin', ['quiz1'], 'This question is hidden'],
])('with the network lost, practice %s', async (_, quizzes, shown) => {
  await openApp('/study/practice');
  await find('article');
  setAside(salma._id, 'quizzes', quizzes);
  setOnline(false);
  await press('Show the answer');
  await see(shown);
});

async function startCachedQueueOffline() {
  on('getDueQueue', () => ({ total: 1, questions: ['short'] }));
  on('getOfflineQueue', () => [{ ...bank.short, dueOn: '2020-01-01' }]);
  await openApp('/study');
  await eventually(() => expect(callsTo('getOfflineQueue')).toHaveLength(1));
  await pass(1000);
  setOnline(false);
  await user.click(await find('link', /Start/));
}

test('a queue begun from the cache asks the server for each key once it is back', async () => {
  await startCachedQueueOffline();
  await find('article');
  on('getStudyQuestion', () => refusal('question_hidden'));
  setOnline(true);
  await press('Show the answer');
  await see('This question is hidden');
  await seeNo('Scaphoid');
});

test('with no network, a miss from the cached queue can be gone over again', async () => {
  await startCachedQueueOffline();
  await press('Show the answer');
  await press('Finish');
  setAside(salma._id, 'questions', ['short']);
  await press(/missed/i);
  await fill('Answer:', 'Scaphoid');
  await press('Check');
  await press('Finish');
  await see('1 of 1 right');
});

test('a review whose reply was lost is sent again under the same id, even after a reload', async () => {
  once('recordReviews', replyLost);
  await openApp('/study/practice');
  await press('Show the answer');
  await eventually(() => expect(sent()).toHaveLength(1));
  await reload();
  await pass(60_000);
  expect(sent()).toEqual([sent()[0], sent()[0]]);
  expect(Object.keys(localStorage).filter((key) => key.startsWith('unsentReview'))).toEqual([]);
});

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
  expect(sent()).toEqual([review]);
});
