import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aQuestion, aTrueFalse, graded } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, dropped, hold, on, once, refusal, replyLost } from '../support/app/network';
import { setOnline } from '../support/app/network';
import { answerElsewhere, recorded, site } from '../support/app/site';
import { choice, choose, find, isTold, openAttempt, press } from '../support/app/student';
import { question, see, seeNo, user } from '../support/app/student';

const first = () => site.attempts[0].data[0];
const wrong = (entry) => graded({ ...entry.question, chosen: entry.chosen });

/** What each command does to the first slot, as under Moodle's interactive behaviour. */
const INTERACTIVE = {
  check: (entry) => ({
    state: 'checked',
    question: wrong(entry),
    behaviour: { actions: ['tryAgain'], triesLeft: 1, displayHint: 'Think of the armpit.' },
  }),
  tryAgain: ({ question }) => ({
    state: 'answerable',
    question: { ...aQuestion(), _id: question._id, slot: 1, number: '1' },
    behaviour: { actions: ['check'], triesLeft: 1 },
  }),
};

function run(results, action) {
  const { behaviour, ...fields } = results[action](first());
  Object.assign(first(), fields, { behaviour: { ...behaviour, step: first().behaviour.step + 1 } });
}

async function sit(results, behaviour = {}) {
  const attempt = anAttempt([aQuestion(), aTrueFalse()]);
  Object.assign(attempt.data[0], { behaviour: { step: 0, actions: ['check'], ...behaviour } });
  Object.assign(attempt.data[1], { state: 'notReached' });
  on('getSlot', () => ({ data: [first()] }));
  on('actOnSlot', ({ body: { action, step, revision } }) => {
    if (step !== first().behaviour.step || revision !== first().revision) {
      return refusal('slot_changed');
    }
    run(results, action);
    return { data: [first()] };
  });
  await openAttempt(attempt);
}

test('a Check waits for its answer to be saved, and a double tap presses nothing else', async () => {
  await sit(INTERACTIVE, { triesLeft: 2 });
  await see('Not open yet', await question(2));
  await see('2 tries left');
  await press('Check');
  await see('Answer first.');

  const save = hold('updateAnswer');
  await choose(1, 'Radial');
  await press('Check');
  await press(/Check/);
  await pass(0);
  expect(await choice(1, 'Ulnar')).toBeDisabled();
  expect(callsTo('actOnSlot')).toHaveLength(0);
  await save();
  await see('Think of the armpit.');
  await find('button', 'Question 1: Not right yet');
  await find('button', 'Wrong');
  await seeNo('The correct answer is:');
  await seeNo('Ask ChatGPT');

  await press('Try again');
  await pass(500);
  expect(callsTo('actOnSlot').map(({ body }) => body)).toEqual([
    { slot: 1, action: 'check', step: 0, revision: 1 },
  ]);
  await press('Try again');
  await seeNo('Think of the armpit.');
  expect(await find('button', 'Check')).toHaveFocus();
});

test('a Check whose reply is lost is found out by reading, and never sent again', async () => {
  await sit(INTERACTIVE);
  await choose(1, 'Radial');
  once('actOnSlot', replyLost);
  const heal = on('getSlot', dropped);
  await press('Check');
  await see(/^We cannot tell yet whether that went through/);
  heal();
  await pass(5000);
  await see('Think of the armpit.');
  await seeNo(/^We cannot tell yet/);
  expect(callsTo('actOnSlot')).toHaveLength(1);
});

test('a Check is not kept for when the network returns, though its answer is', async () => {
  await sit(INTERACTIVE);
  setOnline(false);
  await choose(1, 'Radial');
  await press('Check');
  await isTold(
    'Your answer was not checked: Could not reach the server, check your internet connection.',
  );
  setOnline(true);
  await pass(30_000);
  expect(recorded(1)).toEqual({ chosen: 'radial' });
  expect(callsTo('actOnSlot')).toHaveLength(0);
});

test("another device's answer is not checked unseen, and its Check ends a dispute", async () => {
  await sit(INTERACTIVE);
  await choose(1, 'Radial');
  await see('Answer saved');
  answerElsewhere(1, { chosen: 'ulnar' });
  await press('Check');
  await isTold('This question changed elsewhere before your tap arrived. Look at it again.');
  expect(await choice(1, 'Ulnar')).toBeChecked();

  answerElsewhere(1, { chosen: 'radial' });
  await choose(1, 'Axillary');
  await see('Choose which answer to keep first.');
  run(INTERACTIVE, 'check');
  await pass(6000);
  setOnline(false);
  setOnline(true);
  await see('These answers were not recorded');
  await seeNo('Keep mine');
});

test('an adaptive verdict goes once the answer is another', async () => {
  const lastCheck = { verdict: 'incorrect', displayFeedback: 'That supplies triceps.' };
  const displayMarking = 'This try cost a third.';
  await sit({ check: () => ({ behaviour: { actions: ['check'], lastCheck, displayMarking } }) });
  await choose(1, 'Radial');
  await press('Check');
  await see('That supplies triceps.');
  await see('Change your answer to check again.');
  await find('button', 'Question 1: Incorrect');

  await choose(1, 'Axillary');
  await see('Answer saved');
  await seeNo('That supplies triceps.');
  await see('Your last check');
  await find('button', 'Question 1: Answered');
});

test('a certainty is saved with its answer, stays as that changes, and can be disputed', async () => {
  await sit(INTERACTIVE, { asksCertainty: true, keepsAnswer: true });
  await choose(1, 'Radial');
  await see('Say how sure you are first.');
  await seeNo('Clear my choice');
  await user.click(await find('radio', /^Very sure/));
  await choose(1, 'Ulnar');
  await pass(0);
  expect(first()).toMatchObject({ chosen: 'ulnar', certainty: 3 });

  const answer = { chosen: 'ulnar', certainty: 1 };
  const conflicts = [{ slot: 1, revision: 9, answer, writeId: null }];
  once('updateAnswer', () => refusal('stale_answer', 'Changed elsewhere.', { conflicts }));
  await user.click(await find('radio', /^Fairly sure/));
  await see('Certainty: Fairly sure');
  await see('Certainty: Unsure');
  await press('Use the other');
  expect(within(await question(1)).getByRole('radio', { name: /^Unsure/ })).toBeChecked();
});
