import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { Failure } from '../../../src/domain/failure';
import { attemptMachine } from '../../../src/machines/attempt.machine';
import { anAttempt, aReview } from '../../support/app/builders';
import { silent, spies } from './by-hand';

const ANSWER = { type: 'answer.changed', slot: 1, answer: { chosen: 'radial' } };

function open(attempt) {
  const actions = spies(
    'queueAnswer',
    'releaseAnswers',
    'tellSubmission',
    'reconcileAnswers',
    'announceReview',
  );
  const actors = { watchAttempt: silent, submissionLink: silent, deadline: silent };
  const actor = createActor(attemptMachine.provide({ actors, actions })).start();
  if (attempt) actor.send({ type: 'attempt.received', attempt });
  return { actor, actions };
}

test.each([
  ['not loaded', undefined],
  ['finished', aReview()],
])('answering or finishing an attempt that is %s only logs an error', (_, attempt) => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  const { actor, actions } = open(attempt);
  actor.send(ANSWER);
  actor.send({ type: 'submit.confirmed' });
  expect(log.mock.calls.flat()).toEqual([
    'Ignored answer.changed: the attempt is missing or already finished.',
    'Ignored submit.confirmed: the attempt is missing or already finished.',
  ]);
  expect(actions.queueAnswer).not.toHaveBeenCalled();
  expect(actions.tellSubmission).not.toHaveBeenCalled();
});

test('a failed refetch does not take an open attempt away', () => {
  const { actor } = open(anAttempt());
  actor.send({ type: 'attempt.failed', failure: new Failure(500) });
  expect(actor.getSnapshot().hasTag('answering')).toBe(true);
});
