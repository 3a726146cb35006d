import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aShortAnswer } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo } from '../support/app/network';
import { field, fill, find, openAttempt, press, see, user } from '../support/app/student';

const scan = { name: 'scan.pdf', size: 52_000 };
const lastSent = () => callsTo('updateAnswer').at(-1)?.body.update.composed;

function openEssay(rules, composed) {
  const richessay = { format: 'plain', needsText: true, template: '', ...rules };
  const attempt = anAttempt([aShortAnswer({ type: 'richessay', payload: { richessay } })]);
  Object.assign(attempt.data[0], { composed });
  return openAttempt(attempt);
}

test("an essay's limits are shown and kept, and its saved file stays until it is removed", async () => {
  const files = { min: 1, max: 2, maxBytes: 100_000, types: ['.pdf'] };
  await openEssay({ maxWords: 3, files }, { html: '', files: [scan] });
  await see(/Up to 2 files, of 100 kB each\. 1 is required\./);
  const list = await find('group', 'Files');
  expect(within(list).getByRole('listitem')).toHaveTextContent('scan.pdf52 kBSaved');

  await fill('Answer:', 'pH < 7 always');
  await see('4 words · 1 too many');
  await pass(600);
  await eventually(() =>
    expect(lastSent()).toEqual({ html: '<p>pH &lt; 7 always</p>', files: [scan] }),
  );

  await user.upload(await field('Choose a file'), new File(['a'.repeat(100_001)], 'atlas.pdf'));
  await see('atlas.pdf was not added: it is larger than 100 kB.');
  // jsdom has no IndexedDB, like a browser that blocks it.
  await user.upload(await field('Choose a file'), new File(['a'], 'notes.pdf'));
  await see(/notes.pdf was not added: this device could not read or store it/);

  await press('Remove scan.pdf');
  await pass(600);
  await eventually(() => expect(lastSent().files).toEqual([]));
});

test('a template is shown with its formatting, and opening it sends nothing', async () => {
  const template =
    '<table><tbody><tr><th>Root</th><td onclick="a()">C<sub>5</sub></td></tr></tbody></table>';
  await openEssay({ format: 'editor', template }, { html: '', files: [] });
  const cell = await find('cell', undefined, await find('textbox', 'Answer:'));
  expect(cell.outerHTML).toBe('<td>C<sub>5</sub></td>');
  await pass(600);
  expect(callsTo('updateAnswer')).toEqual([]);
});
