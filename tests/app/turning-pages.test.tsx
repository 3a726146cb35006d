import { expect, test } from 'vitest';
import { anAttempt, aQuestion, aReview, aShortAnswer, aTrueFalse } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, hold, on, once, refusal, replyLost, setOnline } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { choose, dialogCloses, find, follow, isTold, openAttempt } from '../support/app/student';
import { press, question, see, seeNo } from '../support/app/student';

const pages = () => anAttempt([aQuestion(), aTrueFalse(), aShortAnswer()]).data;
const onPage = (page) => ({ paging: { page, pageCount: 3 }, data: [pages()[page]] });
const moveTo = (page) => Object.assign(site.attempts[0], onPage(page));

async function sit() {
  on('turnPage', ({ body: { page } }) =>
    page === site.attempts[0].paging.page ? moveTo(page + 1) : site.attempts[0],
  );
  await openAttempt(anAttempt(undefined, onPage(0)));
  await see('Page 1 of 3');
}

const turnDialog = () => find('dialog', 'Leave this page for good?');
async function turn() {
  await press('Next page', await find('group', 'Navigation'));
  await press('Next page', await turnDialog());
}

test('the quiz page warns that there is no way back, and again before the start', async () => {
  Object.assign(site.quiz, { followedRules: ['sequential', 'certainty'] });
  await openApp('/quizzes/quiz1');
  await see('One page at a time');
  await see('Say how sure you are');
  await press('Start New Attempt');
  await see(/^There is no way back/, await find('dialog', 'Start attempt'));
});

test('a page is left only once its answers are saved, and a lost reply skips no page', async () => {
  await sit();
  setOnline(false);
  await choose(1, 'Radial');
  await turn();
  await see('Your answers must be saved before you move on.');
  expect(callsTo('turnPage')).toHaveLength(0);

  setOnline(true);
  once('turnPage', replyLost);
  await press('Next page', await turnDialog());
  await see(/^Rounds keeps trying to move on/);
  await pass(3000);
  await dialogCloses();
  await see('Page 2 of 3');
  await seeNo('Question 1');
  const answers = [{ slot: 1, update: { chosen: 'radial' }, revision: 1 }];
  expect(callsTo('turnPage').map(({ body }) => body)).toMatchObject([
    { page: 0, answers },
    { page: 0, answers },
  ]);

  await press('Submit Attempt');
  await see(/^You have not seen the last page/);
  await press('Cancel');
  await dialogCloses();
  await turn();
  await dialogCloses();
  await question(3);
  await seeNo('Next page');
  await find('button', 'Submit');
});

test('a page that another device has left takes no answer, and is never shown again', async () => {
  await sit();
  moveTo(1);
  once('updateAnswer', () => refusal('slot_closed', 'Left behind.', { slot: 1 }));
  await choose(1, 'Radial');
  await isTold('This attempt has moved on to page 2.');
  await see('These answers were not recorded');
  await question(2);

  await follow('Back To Quiz');
  moveTo(2);
  const read = hold('getAttempt');
  await press(/^Continue/);
  await pass(0);
  await seeNo('Question 2');
  await read();
  await question(3);
});

test('a partial review says so, and does not count its few questions as the whole', async () => {
  const partialReview = { missing: 49, link: 'https://moodle.example/review' };
  await openAttempt(aReview([aQuestion({ verdict: 'correct' })], { partialReview }));
  await see(/^Moodle leaves out 49 questions/);
  expect(await find('link', /whole review/)).toHaveAttribute('href', partialReview.link);
  expect(await find('region', 'Score')).not.toHaveTextContent('right');
});
