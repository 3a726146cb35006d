import { expect, test } from 'vitest';
import { askedIn } from '../../../server/platforms/campus/attempts/layout';
import { gift } from '../../../server/platforms/campus/formats/gift/gift';
import { identify } from '../../../server/platforms/campus/questions/identify';
import { rulesOf } from '../../../server/platforms/campus/questions/question';
import { reviewAnswer } from '../../../server/platforms/campus/questions/review';

const parse = (text, quiz = 'quiz') => identify(quiz, gift.read(text, (html) => html).questions);
const idsOf = (text, quiz?) => parse(text, quiz).map(({ id }) => id);

test.each([
  ['{=Ulna =cubitus}', '  Ulna\n', 1],
  ['{=Ulna =cubitus}', 'cubitus', 1],
  ['{=Ulna}', 'ulna', 0],
  ['{=Ulna}', 'Ulna.', 0],
  ['{=Ulna =%50%Ulnar}', 'Ulnar', 0.5],
  ['{=a.c}', 'abc', 0],
  ['{=T4}', 'T٤', 1],
  ['{=٤ حجرات}', '4 حجرات', 1],
  ['{=K<3 & low}', 'K<3 & low', 1],
  ['{=Ménière}', 'Ménière'.normalize('NFD'), 1],
  ['{=*vagus*}', 'the vagus nerve', 1],
  ['{=ab*ba}', 'aba', 0],
  ['{=2\\*3}', '2*3', 1],
  ['{=2\\*3}', '2x3', 0],
  ['{#7.4:0.05}', '7.35', 1],
  ['{#7.4:0.05}', '7.45', 1],
  ['{#7.4:0.05}', '7.451', 0],
  ['{#7.4}', '٧٫٤', 1],
  ['{#7.4}', '۷.۴', 1],
  ['{#7.4}', '7,40', 1],
  ['{#0.125}', '0,125', 1],
  ['{#1500}', '1,500', 1],
  ['{#1500}', '1.5e3', 1],
  ['{#-70}', '−٧٠', 1],
  ['{#٣..٥}', '5', 1],
  ['{#0}', 'none', 0],
  ['{#16}', '0x10', 0],
  ['{#=10 =%50%10:2}', '12', 0.5],
])('%s answered %j earns %d', (block, written, mark) => {
  expect(reviewAnswer(parse(`Q${block}`)[0], { written }).mark).toBe(mark);
});

test.each([
  ['{=x =%0%*#No.}', 'No.'],
  ['{#3 ~#No.}', 'No.'],
  ['{=x#Yes.}', ''],
])('any other answer to %s gets the feedback %j', (block, feedbackHtml) => {
  const review = reviewAnswer(parse(`Q${block}`)[0], { written: '9' });
  expect(review).toMatchObject({ verdict: 'incorrect', feedbackHtml });
});

test.each([
  ['{~%50%a ~%50%b ~%-25%c}', 'ab', 1],
  ['{~%50%a ~%50%b ~%-25%c}', 'ac', 0.25],
  ['{~%50%a ~%50%b ~%-100%c}', 'ac', 0],
  ['{~%33%a ~%33%b ~%33%c ~d}', 'abc', 1],
  ['{~%50%a ~%50%b ~c ~d}', 'ac', 0.5],
  ['{~%50%a ~%50%b ~c ~d}', 'abcd', 0],
  ['{~%50%a ~%50%b ~c ~d}', 'aa', 0.5],
])('%s with %s ticked earns %d', (block, letters, mark) => {
  const [question] = parse(`Q${block}`);
  const selected = [...letters].map(
    (html) => question.body.options.find((o) => o.html === html).id,
  );
  expect(reviewAnswer(question, { selected }).mark).toBe(mark);
});

test.each([
  ['All of the above', false],
  ['None of the above.', false],
  ['All the above are correct', false],
  ['Neither of these', false],
  ['Both A and C', false],
  ['a, b and d', false],
  ['كل ما سبق', false],
  ['لا شيء مما سبق', false],
  ['Above the clavicle', true],
  ['Vitamins A and D', true],
])('with the choice %j, shuffling is %s', (label, shuffles) => {
  const [{ body }] = parse(`Q{=x ~y ~${label}}`);
  expect(rulesOf(body).shufflesChoices(body, true)).toBe(shuffles);
});

test('a stored layout holds, unless it moved choices that name each other', () => {
  const questions = parse('Q{~x ~y =z}\n\nR{~x ~y =Both 1 and 2}');
  const paper = {
    questions,
    layout: [
      [0, 2, 0, 1],
      [1, 2, 0, 1],
    ],
  };
  const shown = (slot) => askedIn(paper, slot).choices.map(({ displayLabel }) => displayLabel);
  expect([shown(1), shown(2)]).toEqual([
    ['z', 'x', 'y'],
    ['x', 'y', 'Both 1 and 2'],
  ]);
});

test('a question keeps its id through edits and moves, within its own quiz', () => {
  const [titled, untitled] = idsOf('::A::Old stem{T}\n\nStem{=a ~b}');
  expect(idsOf('Stem{~a =c}\n\n::A::New stem{F}')).toEqual([untitled, titled]);
  expect(idsOf('::A::Old stem{T}', 'other')).not.toEqual([titled]);
});

test('questions that share a title or stem get their own ids, in any order', () => {
  const questions = ['::A::One{T}', '::A::Two{T}', 'Which?{=a ~b}', 'Which?{=c ~d}'];
  const ids = idsOf(questions.join('\n\n'));
  expect(new Set(ids).size).toBe(4);
  expect(idsOf(questions.toReversed().join('\n\n'))).toEqual(ids.toReversed());
  expect(new Set(idsOf('Same{T}\n\nSame{T}\n\nSame{F}')).size).toBe(3);
});

test("a choice's id says nothing of the key or its place, and twins earn the same", () => {
  const optionsOf = (text) => parse(text)[0].body.options;
  const ids = (text) => optionsOf(text).map(({ id }) => id);
  expect(ids('Q{=a ~b}')).toEqual(ids('R{=b ~a}').toReversed());
  expect(new Set(ids('Q{=a ~a ~b}')).size).toBe(3);
  expect(optionsOf('Q{=a ~a ~b}').map(({ credit }) => credit)).toEqual([1, 1, 0]);
});
