import { expect, test } from 'vitest';
import { unsentKeys } from '../support/app/browser';
import { anAttempt, aQuestion, anUnsent, aReview, MINUTE, NOW } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, on, problems, refusal } from '../support/app/network';
import { reload } from '../support/app/open-app';
import { choice, find, isTold, openAttempt, question, see, submit } from '../support/app/student';

const NEEDS_NEWER = /^This question needs a newer version of Rounds/;
const SLOT = 'unsent:salma-id:attempt1:1';
const pointed = { pointed: [3, 4] };
const hologram = aQuestion({ type: 'hologram' });
const other = aQuestion({ chosen: 'radial' });

/** What a newer server sends, or a newer app has stored, is outside this app's contract. */
function forgiveContract() {
  const others = problems.splice(0).filter((problem) => !problem.includes('breaks the contract'));
  expect(others).toEqual([]);
}

async function submittedAnswers() {
  await submit();
  await find('region', 'Result');
  return callsTo('finishAttempt')[0].body.answers;
}

test('an unknown type gets the unsupported card, and a submit leaves its answer alone', async () => {
  const attempt = anAttempt([hologram, other]);
  Object.assign(attempt.data[0], pointed);
  await openAttempt(attempt);
  await see(NEEDS_NEWER, await question(1));
  expect(callsTo('getAttempt')[0].headers.get('x-rounds-level')).toBe('1');
  expect(await submittedAnswers()).toMatchObject([{ slot: 2 }]);
  await see(NEEDS_NEWER, await question(1));
  forgiveContract();
});

test('an unsent answer of an unknown shape outlives a reload, and goes in when time is up', async () => {
  localStorage.setItem(SLOT, JSON.stringify({ version: 1, unsent: anUnsent({ answer: pointed }) }));
  on('updateAnswer', () => refusal('attempt_overdue'));
  on('finishAttempt', () => {
    const review = aReview([aQuestion({ type: 'unsupported' }), other]);
    Object.assign(review.data[0], pointed);
    on('getAttempt', () => review);
    return review;
  });
  await openAttempt(
    anAttempt([aQuestion({ type: 'unsupported' }), other], { deadline: NOW + MINUTE }),
  );
  await reload();
  await see(NEEDS_NEWER, await question(1));
  expect(unsentKeys()).toEqual([SLOT]);

  await pass(MINUTE);
  await isTold('Successfully submitted attempt for Upper limb.');
  expect(callsTo('finishAttempt')[0].body.answers).toMatchObject([{ slot: 1, update: pointed }]);
  await eventually(() => expect(unsentKeys()).toEqual([]));
  forgiveContract();
});

test('a locked slot can be read, but is neither answered nor sent', async () => {
  const attempt = anAttempt([other, other]);
  attempt.data[0].state = 'locked';
  await openAttempt(attempt);
  expect(await choice(1, 'Radial')).toBeDisabled();
  expect(await choice(2, 'Radial')).toBeEnabled();
  expect(await submittedAnswers()).toMatchObject([{ slot: 2 }]);
});
