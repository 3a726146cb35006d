import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, dropped, on } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { choice, choose, find, press, question, see } from '../support/app/student';

/** Starts an attempt of three questions, of which the first has come. */
async function startWithFirstPage() {
  const whole = anAttempt();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const send = (part) => writer.write(new TextEncoder().encode(`${JSON.stringify(part)}\n`));
  on('startAttempt', () => {
    site.attempts.push(whole);
    void send({ ...whole, data: whole.data.slice(0, 1), questionsToCome: 2 });
    return new Response(readable, { headers: { 'content-type': 'application/x-ndjson' } });
  });
  site.attempts = [];
  await openApp('/quizzes/quiz1');
  await press('Start New Attempt');
  await question(1);
  return {
    sendRest: () => send(anAttempt()).then(() => writer.close()),
    cut: () => writer.close(),
  };
}

test('the first question can be answered before the rest arrive, but not submitted', async () => {
  const { sendRest } = await startWithFirstPage();
  await choose(1, 'Radial');
  await see('1 of 3 answered');
  await eventually(() => expect(callsTo('updateAnswer')).toHaveLength(1));
  expect(await find('button', 'Submit Attempt')).toBeDisabled();
  expect(screen.queryByRole('button', { name: 'Submit' })).toBeNull();

  await sendRest();
  await question(3);
  expect(await choice(1, 'Radial')).toBeChecked();
  expect(await find('button', 'Submit')).toBeEnabled();
  expect(callsTo('getAttempt')).toEqual([]);
});

test('if the rest is cut off, it is asked for until it comes', async () => {
  const { cut } = await startWithFirstPage();
  const reconnect = on('getAttempt', dropped);
  await cut();
  await eventually(() => expect(callsTo('getAttempt')).toHaveLength(1));
  await pass(1000);
  reconnect();
  await pass(3000);
  await question(3);
});
