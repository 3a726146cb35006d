import { expect, test } from 'vitest';
import { judge } from '#contract/answers';
import { dueOffline } from '../../../src/domain/study/offline-queue';
import { asChecked, shuffleChoices, shuffled } from '#contract/practice';
import { isCurrent, seededRandom } from '../../../src/domain/study/session';
import { withAnswers } from '../../../src/domain/study/set-aside';
import { weakestTopic } from '../../../src/domain/study/progress';

const question = (type, fields) => ({
  type,
  choices: [],
  parts: [],
  chosen: null,
  written: null,
  verdict: 'incorrect',
  correctChoices: [],
  correctAnswer: null,
  displayText: '',
  displayFeedback: '',
  displayGeneralFeedback: '',
  ...fields,
});
const single = question('multichoice', { correctChoices: ['a'], chosen: 'b', verdict: 'partial' });
const several = question('multiselect', { correctChoices: ['a', 'b'] });
const match = question('match', { key: { placed: { one: 'a', two: 'b' } } });
const short = question('shortanswer', { correctAnswer: 'Ulna', written: 'Radius' });

test.each([
  ['the right choice', single, { chosen: 'a' }, 'correct'],
  ['a wrong choice', single, { chosen: 'c' }, 'incorrect'],
  ['a choice that the platform gave part credit', single, { chosen: 'b' }, 'partial'],
  ['no choice', single, { chosen: null }, 'unanswered'],
  ['a choice whose key is only a sentence', question('multichoice', {}), { chosen: 'a' }, null],
  ['all the right choices', several, { selected: ['b', 'a'] }, 'correct'],
  ['one choice too many', several, { selected: ['a', 'b', 'c'] }, 'partial'],
  ['only wrong choices', several, { selected: ['c'] }, 'incorrect'],
  ['the key, word for word', short, { written: ' Ulna ' }, 'correct'],
  ['what the platform marked wrong', short, { written: 'Radius' }, 'incorrect'],
  ['a spelling that it might accept', short, { written: 'ulna' }, null],
  [
    'the same number',
    question('numerical', { correctAnswer: '40' }),
    { written: '٤٠.0' },
    'correct',
  ],
  ['a nearby number', question('numerical', { correctAnswer: '40' }), { written: '40.1' }, null],
  ['an essay', question('essay', { verdict: 'manual', written: 'Hm' }), { written: 'Hm' }, null],
  ['a match whose key is only words', question('match', {}), { placed: { row: 'a' } }, null],
  ['every row matched', match, { placed: { two: 'b', one: 'a' } }, 'correct'],
  ['one row matched', match, { placed: { one: 'a' } }, 'partial'],
  ['rows swapped', match, { placed: { one: 'b', two: 'a' } }, 'incorrect'],
  ['a type that cannot be answered here', question('hologram', {}), null, null],
])('the verdict on %s', (_, asked, answer, verdict) => {
  expect(judge(asked, answer)).toBe(verdict);
});

test('feedback on the old answer is shown only for that answer', () => {
  const asked = { ...single, displayFeedback: 'Nearly.' };
  const feedbackOn = (chosen) => asChecked(asked, 1, { chosen }, 'incorrect').displayFeedback;
  expect([feedbackOn('b'), feedbackOn('c')]).toEqual(['Nearly.', '']);
});

test('choices are shuffled, unless one points at the others', () => {
  const layoutOf = (...labels) => {
    const choices = labels.map((displayLabel) => ({ displayLabel }));
    return shuffleChoices({ ...single, choices, choiceLayout: [0, 1, 2] }, () => 0).choiceLayout;
  };
  expect(layoutOf('Ulna', 'Radius', 'Tibia')).toEqual([2, 1, 0]);
  for (const last of ['None of the above', 'A and B', 'Both 1 and 2', 'أ و ب صحيحتان']) {
    expect(layoutOf('Ulna', 'Radius', last)).toEqual([0, 1, 2]);
  }
});

test('many misses make a weaker topic than a single one', () => {
  const topics = [
    { quiz: 'one miss', right: 0, wrong: 1, practisable: 1 },
    { quiz: 'many misses', right: 2, wrong: 10, practisable: 12 },
    { quiz: 'no keys', right: 0, wrong: 30, practisable: 0 },
  ];
  expect(weakestTopic(topics).quiz).toBe('many misses');
});

const NOTHING = { quizzes: {}, hidden: {}, questions: {}, answered: {}, missed: {} };
const [EVENING, DAY_MS] = [new Date(2027, 2, 1, 23, 59).getTime(), 86_400_000];
const askedAt = EVENING - 3_600_000;

function dueAt(now, known, { nextLoad = undefined, saved = [] } = {}) {
  const item = (_id, quiz, dueOn) => ({ question: { _id }, quiz, dueOn, nextLoad });
  const questions = [item('today', 'limb', '2027-03-01'), item('tomorrow', 'ear', '2027-03-02')];
  return dueOffline({ askedAt, questions }, { ...NOTHING, ...known }, now, saved);
}
/** Each as `[question, isRight, at]`, with none sent yet. */
const after = (...answers) =>
  withAnswers(
    NOTHING,
    answers.map(([question, isRight, at = EVENING]) => ({ question, isRight, at })),
    Infinity,
  );

test("the device's queue follows its day, and what it has learnt since the copy", () => {
  expect(dueAt(EVENING, {})).toEqual(['today']);
  expect(dueAt(EVENING + 60_000, {})).toEqual(['today', 'tomorrow']);
  expect(dueAt(EVENING, { quizzes: { limb: askedAt + 1 } })).toEqual([]);
  expect(dueAt(EVENING, { quizzes: { limb: askedAt - 1 } })).toEqual(['today']);
  expect(dueAt(EVENING, { hidden: { today: askedAt + 1 } })).toEqual([]);
  expect(dueAt(EVENING, { questions: { today: askedAt + 1 } })).toEqual([]);
});

test("a miss that the device's queue does not know of is due on the next day, within its load", () => {
  const next = EVENING + DAY_MS;
  const miss = ['today', false];
  expect(dueAt(EVENING, after(miss))).toEqual([]);
  expect(dueAt(next, after(miss))).toEqual(['today', 'tomorrow']);
  expect(dueAt(next, after(miss, ['today', true, EVENING + 1]))).toEqual(['today', 'tomorrow']);
  expect(dueAt(next, after(['today', true]))).toEqual(['tomorrow']);
  expect(dueAt(next + DAY_MS, after(miss, ['today', true, next]))).toEqual(['tomorrow']);
  expect(dueAt(next, { ...after(miss), questions: { today: EVENING } })).toContain('today');
  expect(dueAt(next, after(['other', false]), { saved: ['other'] })[0]).toBe('other');
  expect(dueAt(next, after(miss), { nextLoad: 1 })).toEqual(['today']);
  expect(dueAt(next, after(miss, ['today', true, next]), { nextLoad: 1 })).toEqual([]);
});

test('a session lasts two weeks, a mere draw an hour, and a queue its own day', () => {
  const draw = {
    path: '/study/practice',
    savedAt: EVENING,
    position: 0,
    answer: null,
    step: 'asked',
  };
  const lasts = (changes, ms) => isCurrent({ ...draw, ...changes }, EVENING + ms);
  expect([lasts({}, 60_000), lasts({}, 3_600_000)]).toEqual([true, false]);
  expect([13, 14].map((days) => lasts({ position: 1 }, days * DAY_MS))).toEqual([true, false]);
  expect([1000, 60_000].map((ms) => lasts({ position: 1, path: '/study/due' }, ms))).toEqual([
    true,
    false,
  ]);
});

test('over the turns of a session, a choice comes to each place about as often', () => {
  const places = [0, 0, 0, 0];
  for (let turn = 0; turn < 2000; turn++) {
    places[shuffled([0, 1, 2, 3], seededRandom(`12-34:${turn}`)).indexOf(0)]++;
  }
  expect(Math.min(...places)).toBeGreaterThan(440);
});

test('a quantity in another unit is left to the student, since it may be the same', () => {
  const parts = [{ _id: 'number' }, { _id: 'unit' }];
  const key = { filled: { number: { text: '5' }, unit: { choices: ['g'] } } };
  const dose = question('quantity', { parts, key });
  expect(judge(dose, { filled: { number: '5', unit: 'g' } })).toBe('correct');
  expect(judge(dose, { filled: { number: '5000', unit: 'mg' } })).toBeNull();
});

test('an order is offered neither solved nor as it was answered, while there is another', () => {
  function offered(key, ordered) {
    const choices = [...key].map((_id) => ({ _id, displayLabel: _id }));
    const fields = { choices, choiceLayout: [...choices.keys()], key: { ordered: [...key] } };
    const asked = question('ordering', { ...fields, ordered: [...ordered] });
    const orders = [0, 0.4, 0.6, 0.99].map((luck) => shuffleChoices(asked, () => luck));
    return orders.map(({ choiceLayout }) => choiceLayout.map((index) => key[index]).join(''));
  }
  expect(offered('abc', 'cba').join()).not.toMatch(/abc|cba/);
  expect(offered('ab', 'ba')).toEqual(['ba', 'ba', 'ba', 'ba']);
});
