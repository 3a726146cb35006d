import { expect, test } from 'vitest';
import { answersOf, beginAttempt, labelled, startMoodle } from '../../support/moodle/portal';
import { bile, carpals, nerve, vitamins } from '../../support/moodle/questions';
import { expectOk } from '../../support/server/test-server';

const TYPOS = { Phrenic: 'Phrneic', Hamate: 'Hammate', Scurvy: 'Scurvey', liver: 'livre' };
const FIXES = Object.fromEntries(Object.entries(TYPOS).map(([right, typo]) => [typo, right]));
const GIVEN = {
  diaphragm: 'Phrneic',
  carpal: ['Lunate', 'Hammate'],
  deficiency: { Scurvey: 'C', Rickets: 'D' },
  Bile: { 0: 'livre', 1: 'gallbladder' },
};
const HELD = ['Phrenic', ['Hamate', 'Lunate'], ['C', 'D'], ['liver', 'gallbladder']];

const reworded = (value, words) =>
  JSON.parse(JSON.stringify(value).replace(/\w+/g, (word) => words[word] ?? word));

/** `regrade` gives each question a new version in place, as Moodle does, with the steps kept. */
async function beginMisspelt(questions = reworded([nerve, carpals, vitamins, bile], TYPOS)) {
  const { student, moodle } = await startMoodle({ quiz: { questions } });
  const paper = await beginAttempt(student);
  function regrade(words) {
    for (const slot of moodle.attempts[0].slots) {
      slot.question = { ...reworded(slot.question, words), id: slot.question.id + 100 };
      slot.order = reworded(slot.order, words);
    }
  }
  return { student, paper, regrade };
}

test('queued picks of corrected choices are saved, whatever their type', async () => {
  const { paper, regrade } = await beginMisspelt();
  regrade(FIXES);
  expectOk(await paper.read());
  for (const pair of Object.entries(GIVEN)) expectOk(await paper.save(...pair));
  expect(answersOf(expectOk(await paper.read()))).toEqual(HELD);
  expect(expectOk(await paper.finish()).grades).toBe(10);
});

test('a submit carries them in, and its reply shows the app that they arrived', async () => {
  const { paper, regrade } = await beginMisspelt();
  regrade(FIXES);
  const review = expectOk(await paper.finish(GIVEN));
  expect([review.grades, answersOf(review)]).toEqual([10, HELD]);
  const { chosen } = paper.answer('diaphragm', 'Phrneic').update;
  expect(review.data[0]).toMatchObject({ chosen, question: { correctChoice: chosen } });
  expect(review.data[2].placed).toEqual(paper.answer('deficiency', GIVEN.deficiency).update.placed);
  expect(answersOf(expectOk(await paper.read()))).toEqual(HELD);
});

test('a saved pick that is corrected, even twice, is no conflict with the next one', async () => {
  const { student, paper, regrade } = await beginMisspelt();
  const { revision } = expectOk(await paper.save('diaphragm', 'Phrneic'));
  for (const words of [{ Phrneic: 'Phrennic' }, { Phrennic: 'Phrenic' }]) {
    regrade(words);
    expect(expectOk(await paper.read()).data[0].revision).toBe(revision);
  }
  const update = { ...paper.answer('diaphragm', 'Vagus'), revision };
  expectOk(await student.post(`attempts/update/${paper.attempt._id}`, update));
});

test.each([
  ['replaced', ['Phrneic', 'Vagus'], { Phrneic: 'Ulnar' }],
  ['turned into its opposite', ['Abducts', 'Flexes'], { Abducts: 'Adducts' }],
  ['as close to another choice', ['Medial', 'Median'], { Medial: 'Mediad' }],
  ['corrected and moved', ['Phrneic', 'Vagus'], { Phrneic: 'Vagus', Vagus: 'Phrenic' }],
])('a pick of a choice that was %s is refused', async (_how, choices, words) => {
  const { paper, regrade } = await beginMisspelt([{ ...nerve, choices }]);
  regrade(words);
  expectOk(await paper.read());
  expect((await paper.save('diaphragm', choices[0])).body.code).toBe('invalid_answer');
  expect(answersOf(expectOk(await paper.read()))).toEqual([null]);
});

test('a choice that moved keeps its id, and a pick of it follows its words', async () => {
  const { paper, regrade } = await beginMisspelt([nerve]);
  regrade({ Phrenic: 'Vagus', Vagus: 'Phrenic' });
  const { choices } = expectOk(await paper.read()).data[0].question;
  expect(labelled(choices, 'Vagus')).toBe(paper.answer('diaphragm', 'Vagus').update.chosen);
  expectOk(await paper.save('diaphragm', 'Vagus'));
  expect(answersOf(expectOk(await paper.read()))).toEqual(['Vagus']);
});
