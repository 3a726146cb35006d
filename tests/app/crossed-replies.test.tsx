import { expect, test } from 'vitest';
import { anAttempt } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { hold } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { answerElsewhere, closeAttempt, recorded, site } from '../support/app/site';
import {
  choice,
  choose,
  find,
  follow,
  isAt,
  isTold,
  notices,
  openAttempt,
  press,
  question,
  see,
  submit,
} from '../support/app/student';

test('a submit that finds the attempt ended with other answers is not called a success', async () => {
  await openAttempt();
  await choose(1, 'Radial');
  await see('Answer saved', await question(1));
  answerElsewhere(1, { chosen: 'ulnar' });
  closeAttempt();
  await submit();
  await isTold('This attempt has ended, but its answers may differ from those you saw here.');
  expect(notices().join()).not.toContain('Successfully');
});

test('an answer that is saved while the attempt is on its way is not taken off the screen', async () => {
  await openAttempt();
  const save = hold('updateAnswer');
  await choose(1, 'Radial');
  await follow('Back To Quiz');
  const reply = hold('startAttempt', 'reply');
  await press(/^Continue/);
  await pass(0);
  await save();
  expect(recorded(1)).toEqual({ chosen: 'radial' });
  await reply();
  expect(await choice(1, 'Radial')).toBeChecked();
});

test('continuing an attempt that was submitted elsewhere opens its review, not another attempt', async () => {
  site.attempts.push(anAttempt());
  await openApp('/quizzes/quiz1');
  await find('button', /^Continue/);
  closeAttempt();
  await press(/^Continue/);
  await isAt('/attempts/attempt1');
  expect(site.attempts).toHaveLength(1);
});
