import { expect, test } from 'vitest';
import { readAnswer } from '#contract/answers';
import { answerStatus, toneOf } from '../../../src/domain/answer-status';
import {
  hasMistakesToRetry,
  highestGrade,
  isFinished,
  rowTone,
} from '../../../src/domain/attempt-rows';
import { anAttempt, aQuestion, aReview, aShortAnswer, graded } from '../../support/app/builders';

const choice = (chosen, fields = {}) =>
  graded(aQuestion({ chosen, correctChoice: 'axillary', ...fields }));
const text = (written, fields = {}) =>
  graded(aShortAnswer({ written, correctAnswer: 'ulna', ...fields }));

test.each([
  ['nothing chosen yet', aQuestion(), -1, 'primary'],
  ['only spaces typed', aShortAnswer({ written: ' ' }), -1, 'primary'],
  ['a choice made', aQuestion({ chosen: 'radial' }), 0, 'primary'],
  ['a key but no answer', choice(null), 1, 'warning'],
  ['the wrong choice', choice('radial'), 2, 'danger'],
  ['the right choice', choice('axillary'), 3, 'success'],
  ['the exact text', text('ulna'), 3, 'success'],
  ['the text in another case', text('Ulna'), 2, 'danger'],
  ['text that the platform accepts', text('Ulna', { verdict: 'correct' }), 3, 'success'],
  ['partial credit', choice('radial', { verdict: 'partial' }), 4, 'warning'],
  ['an essay', text('...', { verdict: 'manual' }), 5, 'warning'],
  ['no key and no verdict', choice('radial', { correctChoice: null }), 6, 'warning'],
  [
    'a number that may be close enough',
    text('7.1', { type: 'numerical', correctAnswer: '7' }),
    6,
    'warning',
  ],
])('%s', (_, question, code, tone) => {
  const status = answerStatus(question, readAnswer(question.type, question));
  expect([status, toneOf(status)]).toEqual([code, tone]);
});

const withGrades = (grades) => grades.map((grade) => aReview([], { grades: grade }));

test.each([
  [[], null, []],
  [[null], null, ['neutral']],
  [[0, 0], 0, ['danger', 'danger']],
  [[8, 3, 8], 8, ['success', 'neutral', 'success']],
  [[null, 0, 0.5], 0.5, ['neutral', 'danger', 'success']],
])('grades %j have the highest %j and the rows %j', (grades, highest, tones) => {
  const attempts = withGrades(grades);
  expect(highestGrade(attempts)).toBe(highest);
  expect(attempts.map((attempt) => rowTone(attempt, highest))).toEqual(tones);
});

test('any state but 0 counts as finished', () => {
  expect([0, 1, 2].map((state) => isFinished({ state }))).toEqual([false, true, true]);
});

test.each([
  ['no attempt', [], false],
  ['an open attempt', [anAttempt()], false],
  ['mistakes in the last', withGrades([10, 4]), true],
  ['full marks in the last', withGrades([4, 10]), false],
  ['a review that is closed', [aReview([], { reviewable: false })], false],
])('with %s, are there mistakes to retry?', (_, attempts, expected) => {
  expect(hasMistakesToRetry(attempts, 10)).toBe(expected);
});
