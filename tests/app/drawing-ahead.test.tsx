import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, MINUTE, NOW } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { choose, find, follow, openAttempt, press, see } from '../support/app/student';

const drawnAhead = (text) => eventually(() => expect(screen.getByText(text)).not.toBeVisible());

test('a course that is drawn ahead counts as visited only once it is shown', async () => {
  await openApp('/courses/anatomy');
  await eventually(() => expect(callsTo('reportView')).toHaveLength(1));

  await openApp('/categories/term1');
  await drawnAhead('Week 1');
  await pass(MINUTE);
  expect(callsTo('reportView')).toHaveLength(1);
  expect(document.title).toContain('First term');

  await follow('Anatomy');
  expect(await see('Week 1')).toBeVisible();
  await eventually(() => expect(callsTo('reportView')).toHaveLength(2));
  expect(document.title).toContain('Anatomy');
});

test('an attempt that is drawn ahead asks for nothing, and shows the time that is left now', async () => {
  await openAttempt(anAttempt(undefined, { deadline: NOW + 30 * MINUTE }));
  await follow('Back To Quiz');
  await drawnAhead('Question 1');
  const reads = callsTo('getAttempt').length;
  await pass(10 * MINUTE);
  expect(callsTo('getAttempt')).toHaveLength(reads);

  await press('Continue Last Attempt');
  expect(await find('timer')).toHaveTextContent(/^(20:00|19:5\d)$/);
  await choose(1, 'Axillary');
  await see('Answer saved');
});
