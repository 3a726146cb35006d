import { expect, test } from 'vitest';
import { joinParts, split } from '../../../server/store/study/reviewed-question';
import { sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { startClass } from '../grading/class';
import { studyOf } from './studying';

const files = {
  'A/q.yaml': 'id: quiz',
  'A/q.gift': `Deltoid?{=Radial#Yes. ~Axillary#No. ~Ulnar}

Name the bone.{=scaphoid}

Cuff muscles?{~%50%Supraspinatus ~%50%Teres minor ~%-100%Deltoid}

Match them.{=Femur -> Thigh =Ulna -> Forearm =Tibia -> Leg}`,
};

test('a class shares its questions, which go with the last snapshot that has them', async () => {
  const site = await startClass(files);
  const stored = async (table) => site.store.selectFrom(table).selectAll().execute();
  const reviews = {
    salma: await site.take('salma', ['Axillary', 'my private guess', ['Deltoid']]),
    omar: await site.take('omar', ['Radial', 'scaphoid', undefined, { Femur: 'Leg' }]),
  };
  async function expectOwnReview(name) {
    const study = studyOf(site[name]);
    await study.importAll();
    for (const { question } of expectOk(await site[name].get(`attempts/${reviews[name]._id}`)).data)
      expect(expectOk(await study.open(question._id)).question).toEqual(question);
  }
  await expectOwnReview('salma');
  await expectOwnReview('omar');
  expect(await stored('study_contents')).toHaveLength(4);
  expect(await stored('question_sets')).toHaveLength(4);
  expect(JSON.stringify(await stored('study_contents'))).not.toContain('private');

  expectOk(await site.correct(reviews.salma.data[0].question._id, ['Axillary']));
  await site.regrade();
  await expectOwnReview('salma');
  expect(await stored('study_contents')).toHaveLength(5);
  await expectOwnReview('omar');
  expect(await stored('study_contents')).toHaveLength(4);

  expectOk(await site.salma.post('users/delete', { username: 'salma' }));
  await expectOwnReview('omar');
  expectOk(await site.omar.post('users/delete', { username: 'omar' }));
  expect(await stored('study_contents')).toEqual([]);
});

test("a finished attempt's packed answers still confirm a late repeat, and are downloaded", async () => {
  const site = await startClass(files);
  const paper = await sit(site.salma, 'quiz');
  const write = { revision: 1, writeId: 'second' };
  expectOk(await paper.answer(2, 'lunate'));
  expectOk(await paper.answer(2, 'scaphoid', write));
  await paper.finish();
  for (const table of ['answer_revisions', 'campus_answers']) {
    expect(await site.store.selectFrom(table).selectAll().execute()).toEqual([]);
  }

  expect((await paper.reload()).data[1]).toMatchObject({ revision: 2, written: 'scaphoid' });
  expect(expectOk(await paper.answer(2, 'scaphoid', write))).toEqual({ slot: 2, revision: 2 });
  expect((await paper.answer(2, 'hamate', write)).body.code).toBe('attempt_closed');
  const { records } = expectOk(await site.salma.get('users/data'));
  const row = { attempt_id: paper.id, slot: 2, answer: '{"written":"scaphoid"}' };
  expect(records).toMatchObject({ answer_revisions: [row], campus_answers: [row] });
  expect(records.seen_questions).toHaveLength(4);
});

test("a question is shared though its pictures' addresses name the attempt, as Moodle's do", () => {
  const inAttempt = (usage) => ({
    displayIntro: `<img data-file="/${usage}/case.png">`,
    question: {
      displayText: `Not data-file="" but <img data-file="/${usage}/$&.png">`,
      choices: [{ _id: 'a', displayLabel: `<img data-file="/${usage}/a.png">` }],
    },
  });
  const [first, second] = [split(inAttempt(7)), split(inAttempt(8))];
  expect(first.content).toBe(second.content);
  expect(joinParts(first.content, second.response)).toEqual(inAttempt(8));
});
