import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { Failure } from '../../../src/domain/failure';
import { attemptMachine } from '../../../src/machines/attempt.machine';
import { anAttempt, aReview } from '../../support/app/builders';
import { byHand, pass, silent, spies, withFakeClock } from './by-hand';

withFakeClock();

const ANSWER = { type: 'answer.changed', slot: 1, answer: { chosen: 'radial' } };

function open(attempt) {
  const [flush, finish] = [byHand(), byHand()];
  const actions = spies(
    'queueAnswer',
    'settleAnswers',
    'refetch',
    'clearAttempt',
    'announceReview',
    'announceSubmitted',
    'notifyTimeUp',
    'notifyDenial',
    'notifySubmitFailure',
  );
  const actors = {
    watchAttempt: silent,
    watchClock: silent,
    watchSubmit: silent,
    flushAnswers: flush.logic,
    finishAttempt: finish.logic,
  };
  const actor = createActor(attemptMachine.provide({ actors, actions })).start();
  if (attempt) actor.send({ type: 'attempt.received', attempt });
  const send = (...types) => types.forEach((type) => actor.send({ type }));
  return { actor, send, flush, finish, actions };
}

test.each([
  ['not loaded', undefined],
  ['finished', aReview()],
])('answering or finishing an attempt that is %s only logs an error', (_, attempt) => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  const { actor, send, flush, actions } = open(attempt);
  actor.send(ANSWER);
  send('submit.confirmed');
  expect(log.mock.calls.flat()).toEqual([
    'Ignored answer.changed: the attempt is missing or already finished.',
    'Ignored submit.confirmed: the attempt is missing or already finished.',
  ]);
  expect(actions.queueAnswer).not.toHaveBeenCalled();
  expect(flush.inputs).toEqual([]);
});

test('a submit flushes, then finishes once, and cannot be cancelled after that', async () => {
  const { actor, send, flush, finish, actions } = open(anAttempt());
  send('submit.requested', 'submit.confirmed', 'submit.confirmed');
  expect(finish.inputs).toEqual([]);
  await flush.succeed();
  send('submit.cancelled', 'submit.confirmed');
  await finish.succeed(aReview());
  expect(finish.inputs).toEqual([{ isTimeUp: false }]);
  expect(actor.getSnapshot().value).toBe('finished');
  expect(actions.announceSubmitted).toHaveBeenCalledOnce();
});

test('time running out during a flush stops waiting for it, and keeps trying to finish', async () => {
  const { actor, send, finish, actions } = open(anAttempt());
  send('submit.requested', 'submit.confirmed', 'time.up', 'time.up');
  actor.send(ANSWER);
  await finish.fail(new Failure('network'));
  await pass(3000);
  await finish.succeed(aReview());
  expect(finish.inputs).toEqual([{ isTimeUp: true }, { isTimeUp: true }]);
  expect(actions.notifyTimeUp).toHaveBeenCalledOnce();
  expect(actions.queueAnswer).not.toHaveBeenCalled();
  expect(actions.announceSubmitted).toHaveBeenCalledOnce();
});

test('a refusal at zero ends the trying', async () => {
  const { actor, send, finish, actions } = open(anAttempt());
  send('time.up');
  await finish.fail(new Failure(401, { code: 'attempt_refused' }));
  expect(actor.getSnapshot()).toMatchObject({ value: 'denied', context: { quizId: 'quiz1' } });
  expect(actions.clearAttempt).toHaveBeenCalledOnce();
});

test('an attempt that was ended elsewhere is not announced as her submit', () => {
  const { actor, actions } = open(anAttempt());
  actor.send({ type: 'attempt.received', attempt: aReview() });
  expect(actions.settleAnswers).toHaveBeenCalledOnce();
  expect(actions.announceSubmitted).not.toHaveBeenCalled();
});

test('a failed refetch does not take an open attempt away', () => {
  const { actor } = open(anAttempt());
  actor.send({ type: 'attempt.failed', failure: new Failure(500) });
  expect(actor.getSnapshot().hasTag('answering')).toBe(true);
});
