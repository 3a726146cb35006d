import { expect, test } from 'vitest';
import {
  answerHtml,
  findMisfit,
  isBlank,
  isIntactAnswer,
  isSameAnswer,
  knownType,
  readAnswer,
  toAnswerFields,
} from '#contract/answers';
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
