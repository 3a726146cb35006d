import { expect, onTestFinished, test } from 'vitest';
import { createActor } from 'xstate';
import { provideAttempt } from '../../src/effects/attempt';
import { startRuntime } from '../../src/effects/runtime';
import { unsentKeys } from '../support/app/browser';
import { eventually } from '../support/app/clock';
import { problems } from '../support/app/network';
import { closeApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { openAttempt } from '../support/app/student';

// No card can send this, so it goes straight to the machine.
test('an answer to a slot that does not exist is logged, and nothing is queued', async () => {
  await openAttempt();
  closeApp();
  const { _id } = site.attempts[0];
  const runtime = startRuntime();
  const { answerSync } = runtime.session.getSnapshot().children;
  const attempt = createActor(provideAttempt(runtime, answerSync, _id)).start();
  onTestFinished(() => [attempt, runtime].forEach((one) => one.stop()));
  await eventually(() => expect(attempt.getSnapshot().hasTag('answering')).toBe(true));

  attempt.send({ type: 'answer.changed', slot: 99, answer: { written: 'Ulnar' } });
  expect(problems.splice(0)).toEqual([`Cannot update slot 99: attempt ${_id} has no such slot.`]);
  expect(unsentKeys()).toEqual([]);
});
