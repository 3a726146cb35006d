import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { notificationsMachine } from '../../../src/machines/notifications.machine';
import { pass, withFakeClock } from './by-hand';

withFakeClock();

function raise(...notices) {
  const actor = createActor(notificationsMachine).start();
  for (const notice of notices) actor.send({ type: 'notice.raised', notice, at: 1000 });
  return () => actor.getSnapshot().context.toasts.map((toast) => toast.getSnapshot());
}

test('a toast ticks every 250 ms for 5000 ms, fades, and is removed', async () => {
  const toasts = raise({ text: 'Hello' });
  await pass(249);
  expect(toasts()).toMatchObject([{ context: { type: 'base', remaining: 5000 } }]);
  await pass(1);
  expect(toasts()).toMatchObject([{ context: { remaining: 4750 } }]);
  await pass(4749);
  expect(toasts()).toMatchObject([{ value: 'running' }]);
  await pass(1);
  expect(toasts()).toMatchObject([{ value: 'leaving' }]);
  await pass(300);
  expect(toasts()).toEqual([]);
});

test('ids are timestamps, distinct within a millisecond, and each toast has its own time', async () => {
  const toasts = raise({ text: 'Short', duration: 2000 }, { text: 'Long' });
  expect(toasts().map(({ context }) => context.id)).toEqual([1000, 1001]);
  await pass(2300);
  expect(toasts()).toMatchObject([{ context: { text: 'Long' } }]);
});

test('the same message never shows twice at once, and its time starts again', async () => {
  const toasts = raise({ text: 'Offline', duration: 1000 }, { text: 'Offline' });
  expect(toasts()).toMatchObject([{ context: { text: 'Offline', remaining: 5000 } }]);
});
