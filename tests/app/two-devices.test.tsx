import { expect, test } from 'vitest';
import { hearFromOtherTab, stored, storeFromOtherTab, unsentKeys } from '../support/app/browser';
import { anUnsent } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, dropped, hold, once } from '../support/app/network';
import { reload } from '../support/app/open-app';
import { answerElsewhere, closeAttempt, recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  comeBackToTab,
  dialogCloses,
  field,
  fill,
  find,
  isTold,
  notices,
  openAttempt,
  press,
  question,
  see,
  seeNo,
  submit,
  user,
} from '../support/app/student';

const CONFLICT = 'This question was answered differently on another tab or device.';
const WRITTEN_SLOT = 'unsent:salma-id:attempt1:3';
const typed = (written, writeId, earlierWrites = []) => ({
  unsent: anUnsent({ slot: 3, answer: { written }, writeId, earlierWrites }),
});
const isChosen = async (number, label) => {
  const radio = await choice(number, label);
  await eventually(() => expect(radio).toBeChecked());
};

async function clash() {
  await openAttempt();
  answerElsewhere(1, { chosen: 'ulnar' });
  await choose(1, 'Radial');
  await see(CONFLICT);
}

test('a newer answer from elsewhere is never replaced silently: she sees both', async () => {
  await clash();
  await reload();
  await see(CONFLICT);
  expect((await see('Here')).parentElement).toHaveTextContent('Radial');
  expect((await see('Elsewhere')).parentElement).toHaveTextContent('Ulnar');
  await pass(60_000);
  expect(recorded(1)).toEqual({ chosen: 'ulnar' });
});

test.each([
  ['Keep mine', 'Radial'],
  ['Use the other', 'Ulnar'],
])('"%s" settles it', async (button, kept) => {
  await clash();
  await press(button);
  await see('Answer saved', await question(1));
  await isChosen(1, kept);
  expect(recorded(1)).toEqual({ chosen: kept.toLowerCase() });
  expect(unsentKeys()).toEqual([]);
});

test('a third answer still waits for her choice, since she may not have seen the other', async () => {
  await clash();
  await choose(1, 'Axillary');
  await press('Keep mine');
  await see('Answer saved', await question(1));
  expect(recorded(1)).toEqual({ chosen: 'axillary' });
});

test('she cannot submit until she has chosen', async () => {
  await clash();
  await submit();
  await dialogCloses();
  expect(callsTo('finishAttempt')).toEqual([]);
  const card = await question(1);
  expect(card.scrollIntoView.mock.contexts).toContain(card);
});

test('a submit does not grade an answer that she has not seen', async () => {
  await openAttempt();
  await choose(1, 'Radial');
  await see('Answer saved');
  answerElsewhere(1, { chosen: 'ulnar' });
  await submit();
  await isTold('Some questions were answered differently elsewhere. Choose which answers to keep.');
  await dialogCloses();
  expect(site.attempts[0].state).toBe(0);

  await press('Keep mine');
  await submit();
  await find('region', 'Result');
  expect(recorded(1)).toEqual({ chosen: 'radial' });
});

test("an answer given on Moodle's own page shows on coming back to the tab", async () => {
  await openAttempt();
  answerElsewhere(2, { chosen: 'false' });
  await comeBackToTab();
  await isChosen(2, 'False');
});

test('what another tab saves or submits shows here', async () => {
  await openAttempt();
  answerElsewhere(1, { chosen: 'ulnar' });
  const confirmed = { attemptId: 'attempt1', slot: 1, revision: 1, answer: { chosen: 'ulnar' } };
  hearFromOtherTab({ type: 'answer.confirmed', confirmed });
  await isChosen(1, 'Ulnar');

  closeAttempt();
  hearFromOtherTab({ type: 'attempt.submitted', attemptId: 'attempt1' });
  await find('region', 'Result');
});

test('typing in another tab shows here, and is sent from here only if that tab does not', async () => {
  await openAttempt();
  storeFromOtherTab(WRITTEN_SLOT, typed('u', 'w1'));
  await pass(400);
  storeFromOtherTab(WRITTEN_SLOT, typed('ul', 'w2', ['w1']));
  await pass(400);
  expect(await field('Answer:')).toHaveValue('ul');
  expect(callsTo('updateAnswer')).toEqual([]);
  await pass(200);
  expect(recorded(3)).toEqual({ written: 'ul' });
});

test('a tab that lags behind her typing does not take letters away', async () => {
  await openAttempt();
  await fill('Answer:', 'uln');
  const older = stored(WRITTEN_SLOT);
  await user.keyboard('a');
  storeFromOtherTab(WRITTEN_SLOT, older);
  await pass(600);
  expect(await field('Answer:')).toHaveValue('ulna');
  expect(recorded(3)).toEqual({ written: 'ulna' });
  expect(unsentKeys()).toEqual([]);
});

test('a late save that her other tab has overtaken raises no conflict', async () => {
  const release = hold('updateAnswer');
  await openAttempt();
  storeFromOtherTab(WRITTEN_SLOT, typed('uln', 'w1'));
  await pass(600);
  storeFromOtherTab(WRITTEN_SLOT, typed('ulna', 'w2', ['w1']));
  answerElsewhere(3, { written: 'ulna' });
  storeFromOtherTab(WRITTEN_SLOT, null);
  await release();
  await see('Answer saved');
  expect(await field('Answer:')).toHaveValue('ulna');
  expect(notices()).toEqual([]);
});

test('once another tab has sent what was stuck, a new answer is not shown as stuck', async () => {
  once('updateAnswer', dropped);
  await openAttempt();
  await choose(1, 'Radial');
  await see('On this device only', await question(1));
  storeFromOtherTab('unsent:salma-id:attempt1:1', null);
  await pass(1000);
  hold('updateAnswer');
  await choose(2, 'True');
  await see('Saving...', await question(2));
  await seeNo('On this device only');
});
