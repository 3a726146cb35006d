import { fireEvent, within } from '@testing-library/react';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { stored } from '../support/app/browser';
import { anAttempt, aQuestion, aReview, choices, graded } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, on } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { answerElsewhere, recorded } from '../support/app/site';
import {
  dialogCloses,
  fill,
  find,
  openAttempt,
  press,
  question,
  see,
  seeNo,
  submit,
  textsOf,
  user,
} from '../support/app/student';
import { inStudy, serveStudy } from '../support/app/study';

const part = (_id, ids = [], fields = {}) => ({ _id, displayLabel: '', choices: ids, ...fields });
const stemWith = (...ids) =>
  `<p>${ids.map((id) => `<span data-gap="${id}"></span>`).join(' ')}</p>`;
function usedOnce(...labels) {
  const offered = choices(...labels);
  return { ...offered, choices: offered.choices.map((choice) => ({ ...choice, uses: 1 })) };
}

const nerves = ['axillary', 'radial', 'ulnar'];
const displayPicture = '<img data-file="arm" alt="An arm">';
const match = aQuestion({
  type: 'match',
  parts: ['Deltoid', 'Triceps'].map((row) => part(row, nerves, { displayLabel: row })),
});
const cloze = aQuestion({
  type: 'cloze',
  displayText: stemWith('bone', 'root', 'menu', 'one', 'many'),
  parts: [
    part('bone', [], { control: 'text' }),
    part('root', [], { control: 'number' }),
    part('menu', nerves, { control: 'menu' }),
    part('one', nerves, { control: 'radios' }),
    part('many', nerves, { control: 'checkboxes' }),
  ],
});
const words = aQuestion({
  type: 'dragwords',
  displayText: stemWith('first', 'second', 'side'),
  ...usedOnce('Axillary', 'Radial', 'Ulnar', 'Left'),
  parts: [part('first', nerves), part('second', nerves), part('side', ['left'])],
});
const ordering = aQuestion({ type: 'ordering', choiceLayout: [2, 0, 1] });

const open = (...questions) => openAttempt(anAttempt(questions));
const isRecorded = (answer) => eventually(() => expect(recorded(1)).toEqual(answer));
const verdictsIn = (card) =>
  within(card)
    .getAllByRole('img')
    .map((icon) => icon.getAttribute('aria-label'));

async function tap(...names) {
  for (const name of names) await press(name);
}

/** jsdom loads no picture and lays nothing out. This one is 400 by 200, shown at its own size. */
async function showPicture() {
  const picture = await find('img', 'An arm');
  Object.defineProperties(picture, { naturalWidth: { value: 400 }, naturalHeight: { value: 200 } });
  for (const element of [picture, await find('group', 'Picture')])
    vi.spyOn(element, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, 400, 200));
  fireEvent.load(picture);
}

beforeAll(() => import('../../src/components/question/answers/lazy-areas'));
beforeEach(() => {
  on('getFile', () => new Response('png', { headers: { 'content-type': 'image/png' } }));
});

test('a cloze takes words, a number, a menu and choices, and is answered once all are', async () => {
  await open(cloze);
  await fill('Gap 1', 'عظم <b>');
  await fill('Gap 2', '٥');
  await pass(600);
  await see('Partly answered');
  await seeNo('Answer saved');
  await user.selectOptions(await find('combobox', 'Gap 3'), 'Radial');
  await user.click(await find('radio', 'Ulnar'));
  for (const name of ['Axillary', 'Radial', 'Axillary'])
    await user.click(await find('checkbox', name));
  await pass(600);
  await isRecorded({
    filled: { bone: 'عظم <b>', root: '5', menu: 'radial', one: 'ulnar', many: ['radial'] },
  });
  await see('Answer saved');
  await see('1 of 1 answered');
});

test('a number is sent with its unit', async () => {
  const parts = [part('n', [], { control: 'number' }), part('u', ['l', 'ml'], { control: 'menu' })];
  await open(aQuestion({ type: 'quantity', ...choices('L', 'mL'), parts }));
  await fill('Number', '4.9');
  await user.selectOptions(await find('combobox', 'Unit'), 'L');
  await pass(600);
  await isRecorded({ filled: { n: '4.9', u: 'l' } });
});

test('words are placed, swapped and removed by taps, each once and in its own group', async () => {
  await open(words);
  await tap('Radial', 'Gap 1: empty', 'Gap 2: empty', 'Ulnar');
  await isRecorded({ placed: { first: 'radial', second: 'ulnar' } });
  expect(await find('button', 'Radial')).toHaveAttribute('aria-disabled', 'true');

  await tap('Gap 1: Radial', 'Gap 2: Ulnar');
  await isRecorded({ placed: { first: 'ulnar', second: 'radial' } });
  await tap('Axillary', 'Gap 3: empty', 'Gap 1: Ulnar', 'Remove');
  await isRecorded({ placed: { second: 'radial' } });
  await see('Ulnar removed.');
});

test('a keyboard places a word, puts one down with Escape and removes one with Delete', async () => {
  await open(words);
  (await find('button', 'Left')).focus();
  await user.keyboard('{Enter}');
  expect(await find('button', 'Gap 3: empty')).toHaveFocus();
  await user.keyboard('{Escape}');
  expect(await find('button', 'Left')).toHaveFocus();
  await user.keyboard('{Enter}{Enter}');
  await isRecorded({ placed: { side: 'left' } });
  await user.keyboard('{Delete}');
  await isRecorded({ placed: {} });
});

test("a picture's places are numbered, and the author's names for them are never drawn", async () => {
  const parts = [part('top', nerves, { displayLabel: 'Shoulder' }), part('low', nerves)];
  const payload = { dragimage: { places: { top: [10, 10], low: [10, 90] } } };
  await open(aQuestion({ type: 'dragimage', displayPicture, parts, payload }));
  await showPicture();
  answerElsewhere(1, { placed: { low: 'axillary' } });
  await tap('Axillary', 'Place 1, Shoulder: empty');
  expect(await find('alert')).not.toHaveTextContent('Shoulder');
  await press('Keep mine');
  await isRecorded({ placed: { top: 'axillary' } });
});

test('a keyboard puts a marker in the middle, moves it and removes it', async () => {
  await open(aQuestion({ type: 'markers', displayPicture, ...usedOnce('Elbow') }));
  await showPicture();
  (await find('button', 'Elbow')).focus();
  await user.keyboard('{Enter}{Enter}');
  await isRecorded({ marked: { elbow: [[200, 100]] } });
  await user.keyboard('{ArrowLeft}{ArrowLeft}{Shift>}{ArrowDown}{/Shift}');
  await isRecorded({ marked: { elbow: [[180, 101]] } });
  expect(await find('button', 'Elbow: 45% from the left, 51% from the top')).toHaveFocus();
  await user.keyboard('{Delete}');
  await isRecorded({ marked: {} });
});

test('an order is an answer only once she moves an item or says that it is hers', async () => {
  await open(ordering, ordering, ordering);
  await press('Use this order as my answer', await question(1));
  await isRecorded({ ordered: ['ulnar', 'axillary', 'radial'] });
  await press('Move up: Radial', await question(2));
  await user.keyboard('{Enter}');
  await eventually(() => expect(recorded(2)).toEqual({ ordered: ['radial', 'ulnar', 'axillary'] }));
  await see('Not yet answered', await question(3));
  await submit();
  await find('region', 'Result');
  expect(recorded(3)).toEqual({ ordered: [] });
});

test('two matchings in conflict are shown by row, with what differs marked', async () => {
  await open(match);
  answerElsewhere(1, { placed: { Triceps: 'axillary' } });
  await user.selectOptions(await find('combobox', 'Deltoid'), 'Axillary');
  expect(textsOf(within(await find('alert')).getAllByRole('mark'))).toEqual([
    'Deltoid: Axillary',
    'Triceps: —',
    'Deltoid: —',
    'Triceps: Axillary',
  ]);
  await press('Use the other');
  await see('Partly answered');
  expect(await find('combobox', 'Triceps')).toHaveDisplayValue('Axillary');
});

test('a review marks each row, gap and item, but only from what the platform shows', async () => {
  const placed = { Deltoid: 'axillary', Triceps: 'ulnar' };
  const filled = { number: '7', unit: 'volts' };
  const half = { verdict: 'partial' };
  const review = aReview([
    {
      ...match,
      ...half,
      placed,
      key: { placed: { ...placed, Triceps: 'radial' } },
      displayCorrectAnswer: 'Deltoid → Axillary, Triceps → Radial',
    },
    {
      ...words,
      ...half,
      placed: { first: 'radial' },
      key: { placed: { first: 'radial', second: 'ulnar', side: 'left' } },
    },
    { ...match, ...half, placed },
    aQuestion({
      type: 'quantity',
      verdict: 'incorrect',
      ...choices('Volts', 'Amps'),
      parts: [
        part('number', [], { control: 'number' }),
        part('unit', ['volts', 'amps'], { control: 'menu' }),
      ],
      filled,
      key: { filled: { number: { text: '5' }, unit: { choices: ['volts'] } } },
    }),
    { ...match, type: 'dragimage', verdict: 'incorrect', placed: { Triceps: 'ulnar' } },
  ]);
  Object.assign(review.data[3], { filled });
  await openAttempt(review);
  expect(verdictsIn(await question(1))).toEqual(['Correct', 'Incorrect']);
  expect((await see('Right answer:', await question(1))).parentElement).toHaveTextContent('Radial');
  await see('Triceps: Radial', await question(1));
  expect(await find('button', 'Gap 1: Radial')).toBeDisabled();
  expect(verdictsIn(await question(2))).toEqual(['Correct', 'Not answered', 'Not answered']);
  expect(within(await question(3)).queryAllByRole('img')).toEqual([]);
  await seeNo('Right answer:', await question(3));
  expect(verdictsIn(await question(4))).toEqual(['Incorrect', 'Correct']);
  await find('button', 'Place 2, Triceps: Ulnar');
  expect(verdictsIn(await question(5))).toEqual(['Incorrect']);
});

test('words are practised with no key in sight until they are checked', async () => {
  await import('../../src/pages/study/study-area');
  const key = { placed: { first: 'radial', second: 'ulnar', side: 'left' } };
  const studied = inStudy(graded(words, { _id: 'words', key, correctAnswer: 'Radial' }));
  serveStudy();
  on('drawScope', () => ['words']);
  on('getStudyQuestion', () => studied);
  await openApp('/study/practice');
  await tap('Radial', 'Gap 1: empty', 'Axillary', 'Gap 2: empty', 'Left', 'Gap 3: empty');
  await seeNo('The correct answer is:');
  await press('Check');
  await see('The correct answer is:');
  await seeNo('Right answer:');
  expect(verdictsIn(await question(1))).toEqual(['Correct', 'Incorrect', 'Correct']);
});

test("a choice's picture is enlarged without answering", async () => {
  const offered = [{ _id: 'arm', displayLabel: displayPicture }];
  await open(aQuestion({ choices: offered, choiceLayout: [0] }));
  const picture = await find('img', 'An arm');
  await eventually(() => expect(picture).toHaveAttribute('src'));
  await press('Enlarge: An arm');
  await press('Zoom in', await find('dialog', 'Picture'));
  await user.keyboard('{Escape}');
  await dialogCloses();
  await see('Not yet answered');
  expect(callsTo('updateAnswer')).toEqual([]);
});

test('strike-outs outlast a reload, and go when the attempt ends', async () => {
  await open(aQuestion());
  await press('Strike out b');
  await reload();
  expect(await find('button', 'Strike out b')).toBePressed();
  expect(await find('button', 'Strike out a')).not.toBePressed();
  expect(stored('strikeOuts:salma-id:attempt1')).not.toBeNull();
  await submit();
  await find('region', 'Result');
  expect(stored('strikeOuts:salma-id:attempt1')).toBeNull();
});
