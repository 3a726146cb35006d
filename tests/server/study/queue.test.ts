import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, RIGHT, sit, stopClock } from '../../support/server/student';
import { DAY_MS, studyOf } from './studying';

const HOUR_MS = 3_600_000;

/** It is ten in the evening in Cairo. */
async function afterOneMiss() {
  const wait = stopClock('2027-03-01T20:00:00Z');
  const { signIn, store } = await startCampus({ files: { 'Limb.gift': BASIC_QUIZ } });
  const student = await signIn('student');
  const miss = async () => (await sit(student, 'Limb.gift')).finish(['Radial', ...RIGHT.slice(1)]);
  const [missed, known] = (await miss()).data.map(({ question }) => question._id);
  const study = studyOf(student);
  await study.importAll();
  wait(1000);

  async function daysUntilDue() {
    let days = 0;
    for (; (await study.due()).length === 0; days++) wait(DAY_MS);
    return days;
  }
  return { student, store, study, wait, miss, missed, known, daysUntilDue };
}

test('a missed question is due at once, and then at growing intervals', async () => {
  const { study, missed, daysUntilDue } = await afterOneMiss();
  expect(await study.due()).toEqual([missed]);
  const gaps = [];
  for (let round = 0; round < 3; round++) {
    await study.send(study.review(missed, true));
    gaps.push(await daysUntilDue());
  }
  expect(gaps[0]).toBe(1);
  expect(gaps[1]).toBeGreaterThan(gaps[0]);
  expect(gaps[2]).toBeGreaterThan(gaps[1]);
});

test("the day turns at the student's midnight", async () => {
  const { study, wait, missed } = await afterOneMiss();
  await study.send(study.review(missed, false));
  wait(2 * HOUR_MS - 2000);
  expect(await study.due()).toEqual([]);
  wait(2000);
  expect(await study.due()).toEqual([missed]);
  expect(await study.due('UTC')).toEqual([]);
});

test('a review that is sent twice counts once', async () => {
  const { study, store, wait, missed } = await afterOneMiss();
  wait(DAY_MS);
  const review = study.review(missed, true);
  const cards = () => store.selectFrom('study_cards').selectAll().execute();
  await study.send(review);
  const once = await cards();
  wait(DAY_MS);
  await Promise.all([study.send(review, review), study.send(review)]);
  expect(await cards()).toEqual(once);
  expect(await store.selectFrom('study_reviews').selectAll().execute()).toHaveLength(1);
});

test('a miss in practice enters the queue, and a right answer does not', async () => {
  const { study, wait, missed, known } = await afterOneMiss();
  await study.send(study.review(known, true), study.review('no such question', false));
  wait(20 * DAY_MS);
  expect(await study.due()).toEqual([missed]);
  await study.send(study.review(known, false));
  wait(10 * DAY_MS - 5000);
  expect(await study.due()).toEqual([missed, known]);
});

test('missing it in a quiz again brings it back, and reading an old review does not', async () => {
  const { study, student, wait, miss, missed } = await afterOneMiss();
  await study.send(study.review(missed, true));
  const [{ _id }] = (await student.get('attempts?quiz=Limb.gift')).body;
  await student.get(`attempts/${_id}`);
  expect(await study.due()).toEqual([]);
  wait(1000);
  await miss();
  expect(await study.due()).toEqual([missed]);
});

test("the offline queue holds tomorrow's questions too, with their keys", async () => {
  const { study, missed } = await afterOneMiss();
  await study.send(study.review(missed, false));
  expect(await study.offline()).toMatchObject([
    { dueOn: '2027-03-02', question: { _id: missed, correctAnswer: 'Axillary' } },
  ]);
});

test('a clock that runs ahead postpones nothing, and an unknown zone is named', async () => {
  const { study, student, missed, daysUntilDue } = await afterOneMiss();
  await study.send({ ...study.review(missed, false), at: Date.now() + 400 * DAY_MS });
  expect(await daysUntilDue()).toBe(1);
  expect((await student.get('study/due?timeZone=Mars')).body.userMessage).toContain('time zone');
});
