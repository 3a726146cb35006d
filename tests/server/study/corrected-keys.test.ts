import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { exportFor, studyOf } from './studying';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>';

/** A student who has sat a quiz, which can then be rewritten. The explainer repeats its prompt. */
async function afterQuiz(questions, answers) {
  const explainer = {
    async *explain({ question }) {
      yield question;
    },
  };
  const files = { 'A/Q.gift': questions.join('\n\n'), 'A/Q.yaml': 'id: quiz', 'A/p.svg': PICTURE };
  const server = await startCampus({ files, isLive: true, parts: () => ({ explainer }) });
  const student = await server.signIn('student');
  const review = await (await sit(student, 'quiz')).finish(answers);
  const study = studyOf(student);
  await study.importAll();
  async function rewrite(...changed) {
    const { folder } = server.platform;
    const { version } = await folder.read('A/Q.gift');
    await folder.write([{ path: 'A/Q.gift', content: changed.join('\n\n'), version }]);
  }
  return {
    student,
    study,
    review,
    rewrite,
    ids: review.data.map(({ question }) => question._id),
    taught: async (id) => expectOk(await study.open(id)).question,
    reviewNow: async () => expectOk(await student.get(`attempts/${review._id}`)),
  };
}

test('Study follows a corrected key, and keeps the note and the card', async () => {
  const { student, study, review, rewrite, ids, taught, reviewNow } = await afterQuiz(
    ['Deltoid? {~Axillary =Radial ~Ulnar ####It is radial.}', 'Veins have valves. {F}'],
    ['Axillary', 'False'],
  );
  const [nerve, veins] = ids;
  const explain = async () => (await student.get(`ask/explanation/${nerve}`)).response.body;
  await study.note(nerve, 'Surely not');
  expect(await explain()).toContain('It is radial.');
  const [card] = (await exportFor(student)).notes.filter(({ front }) => front.includes('Deltoid'));

  await rewrite(
    'Deltoid? {=Axillary ~Radial ~Ulnar ####[html]It is axillary. <img src\\="p.svg">}',
    'Veins have valves. {T}',
  );
  const { question, note } = expectOk(await study.open(nerve));
  expect(note).toBe('Surely not');
  expect(question).toMatchObject({
    correctAnswer: 'Axillary',
    verdict: 'correct',
    keyChange: { type: 'applied' },
  });
  expect(await taught(veins)).toMatchObject({ correctAnswer: 'True', verdict: 'incorrect' });
  // The answer that has become right is no longer a miss, and the other now is.
  expect(await study.due()).toEqual([veins]);
  expect((await study.offline()).map((one) => one.question.correctAnswer)).toEqual(['True']);
  expect(await explain()).toContain('It is axillary.');
  expect(await explain()).not.toContain('It is radial.');

  const { notes, pictures } = await exportFor(student);
  expect(notes.find(({ guid }) => guid === card.guid).back).toContain('<b>Axillary</b>');
  expect(Object.values(pictures)).toEqual([PICTURE]);

  // The review shows the new key too, and still accounts for its marks.
  const { grades, data } = await reviewNow();
  expect(grades).toBe(review.grades);
  expect(data[0].question).toMatchObject({
    verdict: 'incorrect',
    correctAnswer: 'Radial',
    keyChange: { type: 'corrected', displayCorrectAnswer: 'Axillary' },
  });
});

test('the key of a question that the student has not seen is never given', async () => {
  const { student, study, rewrite, ids, taught, reviewNow } = await afterQuiz(
    [
      '::Dose::The dose? {=5 mg ~1 mg ~2 mg}',
      '::Nerve::Which is a nerve? {=Vagus ~Aorta}',
      'Wich bone? {=Ulna ~Tibia ~Talus}',
      '::True::Which is true? {=Old truth ~Old myth}',
      '::Typo::Wich vein? {=Azygos ~Aorta}',
      '::Q6::Which organ? {=Liver ~Spleen}',
    ],
    ['5 mg', 'Vagus', 'Ulna', 'Old truth', 'Azygos', 'Liver'],
  );
  await rewrite(
    '::Dose::The dose? {=50 mg ~1 mg ~2 mg}',
    '::Nerve::Which is not a nerve? {~Vagus =Aorta}',
    'Which bone? {~Ulna =Tibia ~Talus}',
    '::True::Which is true? {=secret truth ~secret myth}',
    '::Typo::Which vein? {=Azygos ~Aorta}',
    '::Q6::Which secret gland? {=secret thyroid ~secret thymus}',
  );
  const questions = [];
  for (const id of ids) questions.push(await taught(id));
  expect(questions.map((one) => [one.correctAnswer, one.keyChange?.type])).toEqual([
    ['50 mg', 'applied'],
    [null, 'withdrawn'],
    [null, 'withdrawn'],
    [null, 'withdrawn'],
    ['Azygos', undefined],
    ['Liver', undefined],
  ]);
  expect(JSON.stringify([questions, await reviewNow()])).not.toContain('secret');
  expect(await study.get('practice', { count: 10 })).toHaveLength(3);
  expect(await study.texts({ only: 'wrong' })).toEqual([]);
  expect((await student.get(`ask/explanation/${ids[1]}`)).body.code).toBe(
    'explanation_not_allowed',
  );

  await (await sit(student, 'quiz')).finish();
  expect((await taught(ids[1])).correctAnswer).toBe('Aorta');
});
