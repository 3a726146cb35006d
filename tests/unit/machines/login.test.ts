import { expect, test } from 'vitest';
import { createActor, fromCallback } from 'xstate';
import { Failure } from '../../../src/domain/failure';
import { loginMachine } from '../../../src/machines/login.machine';
import { omar, salma } from '../../support/app/builders';
import { byHand, spies, withFakeClock } from './by-hand';

withFakeClock();

const credentials = { username: 'salma', password: 'a secret' };
const SUBMIT = { type: 'credentials.submitted', credentials, remember: true };

function start() {
  const [check, lookUp, resume] = [byHand(), byHand(), byHand()];
  const actions = spies('notifyFailure', 'notifyProfileMissing', 'notifyExpired', 'forgetRequest');
  const actors = {
    restoreSignOn: fromCallback(() => undefined),
    authenticate: check.logic,
    lookUpSession: lookUp.logic,
    resumeSession: resume.logic,
  };
  const actor = createActor(loginMachine.provide({ actors, actions })).start();
  return { actor, check, lookUp, resume, actions };
}

test('a second submit is ignored, and the password is never kept', async () => {
  const { actor, check, lookUp } = start();
  actor.send(SUBMIT);
  actor.send(SUBMIT);
  await check.succeed('platform token');
  expect(JSON.stringify(actor.getSnapshot().context)).not.toContain('a secret');
  await lookUp.succeed(salma);
  expect([check.inputs, lookUp.inputs]).toEqual([[credentials], ['platform token']]);
  expect(actor.getSnapshot().output).toEqual({ isResumed: false, user: salma, remember: true });
});

test('a newcomer is not taken for the saved user who was tried before', async () => {
  const { actor, check, lookUp, resume, actions } = start();
  actor.send({ type: 'savedUser.picked', user: omar });
  await resume.fail(new Failure('network'));
  expect(actions.notifyExpired).not.toHaveBeenCalled();
  actor.send(SUBMIT);
  await check.succeed('platform token');
  await lookUp.fail(new Failure(404));
  expect(actor.getSnapshot().output.user).toEqual({ token: 'platform token', remember: true });
});
