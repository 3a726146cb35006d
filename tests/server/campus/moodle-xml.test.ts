import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { startCampus } from '../../support/server/campus';
import { labelsOf, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';

const files = { 'q.xml': readFileSync('tests/fixtures/campus/every-type.xml') };
const GAPS = 8;

async function start() {
  const student = await (await startCampus({ files })).signIn('student');
  const sitting = await sit(student, 'q.xml');
  const { choices, parts } = sitting.question(GAPS);
  const idOf = (word) => choices.find(({ displayLabel }) => displayLabel === word)._id;
  const fill = (...words) =>
    student.post(`attempts/update/${sitting.id}`, {
      slot: GAPS,
      update: { placed: Object.fromEntries(words.map((word, at) => [parts[at]._id, idOf(word)])) },
    });
  return { student, sitting, fill, idOf };
}

test("a student sits a Moodle XML quiz, and is marked by its author's weights", async () => {
  const { sitting, fill } = await start();
  expect(labelsOf(sitting.question(2))).toEqual(['007', '1.50', 'Na &lt; K &amp; Cl']);
  expectOk(await fill('aorta', 'right'));
  const review = await sitting.finish([
    undefined,
    '007',
    ['Mitral'],
    'True',
    'beck’s',
    '7.44',
    { P: 'Atria', QRS: 'Ventricles' },
  ]);
  expect(review.grades).toBe(7);
  expect(review.data.slice(1).map(({ question }) => question)).toMatchObject([
    { verdict: 'correct', mark: 3, maxMark: 3, displayFeedback: 'Yes.' },
    { verdict: 'partial', mark: 0.5 },
    { verdict: 'incorrect', displayFeedback: 'Four.' },
    { verdict: 'correct' },
    { verdict: 'correct' },
    { verdict: 'correct' },
    { verdict: 'partial', displayCorrectAnswer: '<ol><li>aorta</li><li>left</li></ol>' },
    { verdict: 'unanswered', maxMark: null },
  ]);
});

test('each gap offers the words of its group, and nothing in it tells the key', async () => {
  const { sitting, fill, idOf } = await start();
  const { displayText, parts } = sitting.question(GAPS);
  expect(displayText).toBe(
    'The <span data-gap="gap1"></span> leaves the <span data-gap="gap2"></span> ventricle.',
  );
  expect(parts[1].choices.toSorted()).toEqual(['left', 'right'].map(idOf).sort());
  expect(await fill('left')).toMatchObject({ body: { code: 'invalid_answer' } });
});

test('embedded pictures are served, and two of one name stay apart', async () => {
  const { student, sitting } = await start();
  const open = (html) =>
    student.get(`files?ref=${new RegExp(`${PICTURE_ATTRIBUTE}="(\\w+)"`).exec(html)[1]}`);
  expect((await open(sitting.question(2).displayText)).response.body).toBe('strip');
  const { question } = (await sitting.finish([undefined, '1.50'])).data[1];
  expect(question.displayFeedback).toBe('Look again.');
  expect((await open(question.displayGeneralFeedback)).response.body).toBe('labelled');
});
