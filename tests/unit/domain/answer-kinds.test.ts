import { expect, test } from 'vitest';
import {
  answerHtml,
  findMisfit,
  isBlank,
  isIntactAnswer,
  isSameAnswer,
  knownType,
  readAnswer,
  renamedAnswer,
  toAnswerFields,
} from '#contract/answers';
import { countHits } from '#contract/kinds/marked';
import { questionTypes } from '#contract/question-types';
import { answer as answerSchema } from '#contract/questions';

const answerable = Object.keys(questionTypes).filter((type) => questionTypes[type].field);

test.each(answerable)('the blank answer to a %s can be stored, sent and taken', (type) => {
  const question = { type, choices: [], parts: [] };
  const blank = answerSchema.parse(readAnswer(type));
  expect(isBlank(blank)).toBe(true);
  expect(isIntactAnswer(JSON.parse(JSON.stringify(blank)))).toBe(true);
  expect(readAnswer(type, toAnswerFields(blank))).toEqual(blank);
  expect(findMisfit(question, blank)).toBeNull();
  expect(answerHtml(question, blank)).toBe('');
});

test('an answer of an unknown shape is never taken for a blank, or for another', () => {
  const unknown = { unheardOf: [1, 2] };
  expect(knownType('essay', unknown)).toBe('unsupported');
  expect([isIntactAnswer(unknown), isBlank(unknown)]).toEqual([true, false]);
  expect(isSameAnswer(unknown, { unheardOf: [1, 2] })).toBe(true);
  expect(isSameAnswer(unknown, { unheardOf: [2, 1] })).toBe(false);
});

const offer = {
  choices: [
    { _id: 'a', displayLabel: 'A', uses: 1 },
    { _id: 'b', displayLabel: 'B' },
  ],
  parts: [
    { _id: 'box', choices: [], control: 'text' },
    { _id: 'menu', choices: ['a', 'b'], control: 'menu' },
    { _id: 'ticks', choices: ['a', 'b'], control: 'checkboxes' },
  ],
};

test.each([
  ['cloze', { filled: { box: 'x', menu: 'a', ticks: ['a', 'b'] } }, true],
  ['cloze', { filled: { menu: 'x' } }, false],
  ['cloze', { filled: { box: ['a'] } }, false],
  ['cloze', { filled: { other: '' } }, false],
  ['dragwords', { placed: { menu: 'b', ticks: 'b' } }, true],
  ['dragwords', { placed: { menu: 'a', ticks: 'a' } }, false],
  [
    'markers',
    {
      marked: {
        b: [
          [1, 1],
          [2, 2],
        ],
      },
    },
    true,
  ],
  [
    'markers',
    {
      marked: {
        a: [
          [1, 1],
          [2, 2],
        ],
      },
    },
    false,
  ],
  ['ordering', { ordered: ['b', 'a'] }, true],
  ['ordering', { ordered: ['a', 'a'] }, false],
  ['ordering', { ordered: ['a'] }, false],
])('a %s takes %j: %s', (type, answer, fits) => {
  expect(findMisfit({ type, ...offer }, answerSchema.parse(answer)) === null).toBe(fits);
});

test('empty parts, and the order of ticks or markers, make no other answer', () => {
  expect(isBlank({ filled: { box: ' ', ticks: [] } }) && isBlank({ marked: { a: [] } })).toBe(true);
  expect(isSameAnswer({ filled: { ticks: ['a', 'b'] } }, { filled: { ticks: ['b', 'a'] } })).toBe(
    true,
  );
  expect(isSameAnswer({ ordered: ['a', 'b'] }, { ordered: ['b', 'a'] })).toBe(false);
  expect([{ filled: { box: null } }, { marked: { a: [1] } }].some(isIntactAnswer)).toBe(false);
});

test('what is typed in a gap stays text, and a renamed choice is renamed in every shape', () => {
  expect(answerHtml(offer, { filled: { box: '<b>' } })).toContain('&lt;b>');
  const rename = (id) => (id === 'a' ? 'z' : id);
  const shapes = (id) => [
    { filled: { box: 'x', menu: id, ticks: [id] } },
    { marked: { [id]: [[1, 1]] } },
    { ordered: ['b', id] },
  ];
  expect(shapes('a').map((one) => renamedAnswer(one, rename, rename))).toEqual(shapes('z'));
});

test('where zones overlap, the one with fewer markers in it picks first', () => {
  const zones = [10, 1].map((radius) => ({ choice: 'b', shape: { centre: [0, 0], radius } }));
  expect(
    countHits(
      {
        b: [
          [0, 0],
          [5, 5],
        ],
      },
      zones,
    ),
  ).toBe(2);
});
