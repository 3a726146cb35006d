import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { Failure } from '../../../src/domain/failure';
import { answerQueueMachine } from '../../../src/machines/answer-queue.machine';
import { answerSyncMachine } from '../../../src/machines/answer-sync.machine';
import { anUnsent } from '../../support/app/builders';
import { byHand, pass, silent, spies, withFakeClock } from './by-hand';

withFakeClock();

const down = new Failure('network');

function start() {
  const save = byHand();
  const actions = spies(
    'storeOutbox',
    'shareConfirmed',
    'notifyNotSaved',
    'notifyRefusal',
    'notifyConflict',
  );
  const machine = answerSyncMachine.provide({
    actors: {
      answerQueue: answerQueueMachine.provide({ actors: { saveAnswer: save.logic } }),
      watchDevice: silent,
    },
    actions,
  });
  const actor = createActor(machine, { input: { userId: 'salma' } }).start();
  let writes = 0;
  return {
    save,
    actions,
    send: actor.send,
    answer: (fields = {}) =>
      actor.send({
        type: 'answer.changed',
        change: anUnsent({ writeId: `w${++writes}`, ...fields }),
      }),
    unsent: () => Object.values(actor.getSnapshot().context.outbox),
  };
}

test('retries wait twice as long each time, up to 30 s, and repeat the same write', async () => {
  const { save, answer, actions } = start();
  answer();
  for (const wait of [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]) {
    const sent = save.inputs.length;
    await save.fail(down);
    await pass(wait - 1);
    expect(save.inputs).toHaveLength(sent);
    await pass(1);
    expect(save.inputs).toHaveLength(sent + 1);
  }
  expect(new Set(save.inputs.map(({ writeId }) => writeId))).toEqual(new Set(['w1']));
  expect(actions.notifyNotSaved).toHaveBeenCalledOnce();

  await save.succeed({ slot: 1, revision: 1 });
  answer();
  await save.fail(down);
  expect(actions.notifyNotSaved).toHaveBeenCalledTimes(2);
});

test('an answer that keeps failing lets the others go first', async () => {
  const { save, answer } = start();
  answer({ slot: 1 });
  answer({ slot: 2 });
  await save.fail(down);
  await pass(1000);
  expect(save.inputs.map(({ slot }) => slot)).toEqual([1, 2]);
});

test('an outage is announced once, however many attempts have answers waiting', async () => {
  const { save, answer, actions } = start();
  for (const attemptId of ['attempt1', 'attempt2']) {
    answer({ attemptId });
    await save.fail(down);
  }
  expect(save.inputs).toHaveLength(2);
  expect(actions.notifyNotSaved).toHaveBeenCalledOnce();
});

test('a flush cuts short both the typing pause and the wait for a retry', async () => {
  const { save, answer, send } = start();
  answer({ answer: { written: 'ulna' } });
  expect(save.inputs).toHaveLength(0);
  send({ type: 'flush.requested', attemptId: 'attempt1' });
  await save.fail(down);
  send({ type: 'flush.requested', attemptId: 'attempt1' });
  expect(save.inputs).toHaveLength(2);
});

test('what is typed during a save waits for a pause, and builds on that save', async () => {
  const { save, answer } = start();
  answer({ answer: { written: 'ul' } });
  await pass(600);
  answer({ answer: { written: 'ulna' } });
  await save.succeed({ slot: 1, revision: 1 });
  expect(save.inputs).toHaveLength(1);
  await pass(600);
  expect(save.inputs[1]).toMatchObject({ answer: { written: 'ulna' }, revision: 1 });
});

test('while a submit carries its answers, their saves wait and their failures are not news', async () => {
  const { save, answer, send, actions } = start();
  answer();
  send({ type: 'submit.started', attemptId: 'attempt1' });
  await save.fail(new Failure(401, { code: 'attempt_closed' }));
  await pass(60_000);
  expect(save.inputs).toHaveLength(1);
  expect(actions.notifyNotSaved).not.toHaveBeenCalled();
  send({ type: 'submit.ended', attemptId: 'attempt1' });
  expect(save.inputs).toHaveLength(2);
});

test("a closed attempt's answers are all kept as refused, and another attempt's still go", async () => {
  const { save, answer, unsent } = start();
  answer({ slot: 1 });
  answer({ slot: 2 });
  await save.fail(new Failure(401, { code: 'attempt_closed' }));
  answer({ attemptId: 'attempt2' });
  expect(unsent().map(({ isRefused }) => isRefused)).toEqual([true, true, undefined]);
  expect(save.inputs.map(({ attemptId }) => attemptId)).toEqual(['attempt1', 'attempt2']);
});

test("a blocked attempt's answers share one timer, and all go once one is taken", async () => {
  const { save, answer, actions } = start();
  const overdue = new Failure(409, { code: 'attempt_overdue' });
  answer({ slot: 1 });
  await save.fail(overdue);
  await pass(10_000);
  answer({ slot: 2 });
  await save.fail(overdue);
  await pass(29_999);
  expect(save.inputs).toHaveLength(2);
  await pass(1);
  await save.succeed({ slot: 1, revision: 1 });
  expect(save.inputs.map(({ slot }) => slot)).toEqual([1, 2, 1, 2]);
  expect(actions.notifyNotSaved).toHaveBeenCalledOnce();
});
