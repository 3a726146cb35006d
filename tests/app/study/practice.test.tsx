import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { setAside } from '../../../src/storage/set-aside';
import { aQuestion, graded, salma } from '../../support/app/builders';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, hold, on, once, refusal, replyLost, setOnline } from '../../support/app/network';
import { openApp, reload } from '../../support/app/open-app';
import {
  fill,
  find,
  follow,
  press,
  pressAfterPause,
  see,
  seeNo,
  textsOf,
  user,
} from '../../support/app/student';
import { bank, inStudy, sentReviews, serveStudy } from '../../support/app/study';

beforeAll(() => import('../../../src/pages/study/study-area'));
beforeEach(() => {
  serveStudy();
  on('drawScope', () => ['short']);
  on('listPreviews', ({ body }) =>
    body.questions.map((_id) => ({ _id, text: `Stem of ${_id}`, quizName: 'Limb' })),
  );
});

test('a student judges an answer that is worded otherwise than the key', async () => {
  await openApp('/study/practice');
  await fill('Answer:', 'the scaphoid bone');
  await seeNo('Scaphoid');
  await press('Check');
  await see('Scaphoid');
  await seeNo('Incorrect');
  expect(sentReviews()).toEqual([]);
  await pressAfterPause('I was right');
  await pressAfterPause('Finish');
  await see('1 of 1 right');
  await eventually(() =>
    expect(sentReviews()).toMatchObject([{ question: 'short', isRight: true }]),
  );
});

test('holding J passes over no question unseen', async () => {
  on('drawScope', () => ['choice', 'short']);
  await openApp('/study/practice');
  await see('1 of 2');
  await find('article');
  await pass(500);
  await user.keyboard('{j>6/}');
  await pass(1000);
  await see('1 of 2');
  expect(sentReviews()).toHaveLength(1);
});

test('a question whose review has just closed is passed over', async () => {
  on('drawScope', () => ['closed', 'choice']);
  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
  await pressAfterPause('Finish');
  await see(/hidden by their quiz for now: 1/);
});

test('a question loaded before an attempt began keeps its key, and nothing is recorded', async () => {
  on('drawScope', () => ['short', 'choice']);
  await openApp('/study/practice');
  await fill('Answer:', 'Lunate');
  once('getStudyQuestion', () => refusal('question_hidden'));
  await press('Check');
  await see('This question is hidden');
  await seeNo('Scaphoid');
  await pressAfterPause('Next');
  await see('2 of 2');
  expect(sentReviews()).toEqual([]);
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
  await pressAfterPause('Finish');
  await see('1 of 1 right');
});

test('a key on screen goes when the student comes back from beginning an attempt', async () => {
  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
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
  await pressAfterPause('Show the answer');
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
  await pressAfterPause('Show the answer');
  await see('This question is hidden');
  await seeNo('Scaphoid');
});

test('with no network, a miss from the cached queue can be gone over again', async () => {
  await startCachedQueueOffline();
  await pressAfterPause('Show the answer');
  await pressAfterPause('Finish');
  setAside(salma._id, 'questions', ['short']);
  await pressAfterPause(/missed/i);
  await fill('Answer:', 'Scaphoid');
  await press('Check');
  await pressAfterPause('Finish');
  await see('1 of 1 right');
});

test('a review whose reply was lost is sent again under the same id, even after a reload', async () => {
  once('recordReviews', replyLost);
  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
  await eventually(() => expect(sentReviews()).toHaveLength(1));
  await reload();
  await pass(60_000);
  expect(sentReviews()).toEqual([sentReviews()[0], sentReviews()[0]]);
  expect(Object.keys(localStorage).filter((key) => key.startsWith('unsentReview'))).toEqual([]);
});

const choices = () => textsOf(document.querySelectorAll('[data-choice]'));

test('a session goes on from each of its steps, and records each answer once', async () => {
  on('drawScope', () => ['choice', 'short']);
  await openApp('/study/practice?count=2');
  await find('article');
  const order = choices();
  await reload();
  await find('article');
  expect(choices()).toEqual(order);
  await pressAfterPause('Show the answer');
  await find('button', 'Next');
  await reload();
  await pressAfterPause('Next');

  await fill('Answer:', 'the scaphoid bone');
  await follow('Study', await find('navigation', 'Breadcrumb'));
  await see(/Question 2 of 2/);
  await follow('Continue');
  await pressAfterPause('Check');
  await find('button', 'I was right');
  await reload();
  expect(await find('textbox', 'Answer:')).toHaveValue('the scaphoid bone');
  await pressAfterPause('I was right');
  expect(JSON.stringify(localStorage)).not.toContain('Scaphoid');
  await pressAfterPause('Finish');
  await see('Stem of short');
  await reload();
  await see('1 of 2 right');
  await see('Stem of choice');
  expect(textsOf((await find('list', 'Questions of this session')).children)).toEqual([
    'Stem of choiceNot answered · Limb',
    'Stem of shortCorrect · Limb',
  ]);
  expect(callsTo('drawScope')).toHaveLength(1);

  await pressAfterPause('Go over the missed ones');
  await pressAfterPause('Show the answer');
  await find('button', 'Finish');
  await pass(0);
  const reviews = [...new Map(sentReviews().map((one) => [one.id, one.question])).values()];
  expect(reviews).toEqual(['choice', 'short', 'choice']);
});

test('a link draws afresh when the last session was only looked at, or wholly answered', async () => {
  on('getDueQueue', () => ({ total: 2, questions: ['choice', 'short'] }));
  await openApp('/study/due');
  await see('1 of 2');
  on('getDueQueue', () => ({ total: 1, questions: ['short'] }));
  await follow('Study', await find('navigation', 'Breadcrumb'));
  await follow(/Start/);
  await see('1 of 1');

  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
  await find('button', 'Finish');
  await follow('Study', await find('navigation', 'Breadcrumb'));
  await see('My questions');
  await seeNo('Unfinished practice');
});

test('a key that was on screen is not shown again once its quiz is under way', async () => {
  on('drawScope', () => ['short', 'choice']);
  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
  await see('Scaphoid');
  on('getStudyQuestion', ({ id }) => (id === 'short' ? refusal('question_hidden') : bank[id]));
  await reload();
  await see('2 of 2');
  await seeNo('Scaphoid');
});

test('the second tap of a double tap does nothing, and a session can end early', async () => {
  on('drawScope', () => ['short', 'choice']);
  await openApp('/study/practice');
  await fill('Answer:', 'Scaphoid');
  await press('Check');
  await press('Next');
  await see('1 of 2');
  await pressAfterPause('Next');
  await press('Show the answer');
  await pass(1000);
  await seeNo('The correct answer is:');
  expect(sentReviews()).toHaveLength(1);

  await press('End session');
  await see('1 of 1 right');
  await pressAfterPause('Answer the rest');
  await see('1 of 1');
});

const queued = (studied, quiz = 'quiz1') => ({ ...studied, quiz, dueOn: '2020-01-01' });

test("with no network, yesterday's miss is due again", async () => {
  await startCachedQueueOffline();
  await pressAfterPause('Show the answer');
  await pressAfterPause('Finish');
  await pass(500);
  await follow('Back to Study');
  await see('Nothing is due today');
  vi.setSystemTime(Date.now() + 24 * 3_600_000);
  await follow('Progress');
  await follow('Questions');
  await see('1 question to go over');
  await follow(/Start/);
  await see('1 of 1');
});

test("a hidden question takes only its own quiz out of the device's queue", async () => {
  on('getDueQueue', () => ({ total: 2, questions: ['closed', 'short'] }));
  const closed = inStudy(graded(aQuestion({ _id: 'closed' })));
  on('getOfflineQueue', () => [queued(closed, 'quiz2'), queued(bank.short)]);
  await openApp('/study');
  await see('2 ready offline');
  on('getOfflineQueue', () => refusal('platform_unreachable'));
  await follow(/Start/);
  await see('2 of 2');
  await find('article');
  setOnline(false);
  await follow('Study', await find('navigation', 'Breadcrumb'));
  await see('1 ready offline');
});
