import { expect, test } from 'vitest';
import { beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { nerve } from '../../support/moodle/questions';
import { expectOk } from '../../support/server/test-server';
import { onMoodlesPages, studyOf } from './studying';

const REVIEW = 'mod_quiz_get_attempt_review';

async function withPastAttempts(count) {
  const quizzes = Array.from({ length: count }, (_, at) => ({
    name: `Week ${at + 1}`,
    questions: [{ ...nerve, id: 200 + at, text: `<p>Question ${at + 1}</p>` }],
  }));
  const site = await startMoodle({ quizzes });
  for (let quiz = 1; quiz <= count; quiz++) onMoodlesPages(site.moodle, quiz).finish();
  const reviewsRead = () => site.moodle.calls.filter((name) => name === REVIEW).length;
  return { ...site, study: studyOf(site.student), reviewsRead };
}

test("attempts made on Moodle's pages come in a few at a time, each read once", async () => {
  const { student, signIn, study, reviewsRead } = await withPastAttempts(8);
  const first = expectOk(await student.post('study/import', { begin: 'stale' }));
  expect(first).toEqual({ total: 8, waiting: 5, failed: 0 });
  expect(await study.rows()).toHaveLength(3);

  await studyOf(await signIn('student')).importAll('stale');
  expect(await study.rows()).toHaveLength(8);
  expect(await study.rows({ search: 'question 8' })).toMatchObject([
    { quizName: 'Week 8', courseName: 'Anatomy & Physiology', outcome: 'wrong' },
  ]);
  await study.importAll('all');
  expect(reviewsRead()).toBe(8);
});

test('two tabs importing together read nothing twice', async () => {
  const { study, reviewsRead } = await withPastAttempts(5);
  await Promise.all([study.importAll('stale'), study.importAll('stale')]);
  expect(reviewsRead()).toBe(5);
});

test('opening Study again soon asks about no quiz, and later finds a new attempt', async () => {
  const wait = stopClock();
  const { study, moodle, reviewsRead } = await withPastAttempts(2);
  await study.importAll('stale');
  moodle.calls.length = 0;
  await study.importAll('stale');
  expect(moodle.calls).toEqual(['mod_quiz_get_quizzes_by_courses']);

  onMoodlesPages(moodle).finish();
  wait(121);
  await study.importAll('stale');
  expect(reviewsRead()).toBe(1);
  expect((await study.get('overview')).grades).toHaveLength(3);
  expect(await study.rows()).toHaveLength(2);
});

test('a quiz with nothing new costs two calls', async () => {
  const wait = stopClock();
  const { study, moodle } = await withPastAttempts(3);
  await study.importAll('stale');
  wait(3600);
  moodle.calls.length = 0;
  await study.importAll('stale');
  expect(moodle.calls.filter((name) => name.startsWith('mod_quiz'))).toHaveLength(1 + 3 * 2);
});

test('an outage stops the import, which then goes on where it was', async () => {
  const { student, study, moodle, reviewsRead } = await withPastAttempts(5);
  await student.post('study/import', { begin: 'stale' });
  moodle.isInMaintenance = true;
  expect((await student.post('study/import', {})).body.code).toBe('maintenance');
  moodle.isInMaintenance = false;
  expect(await study.importAll('stale')).toEqual({ total: 5, waiting: 0, failed: 0 });
  expect(reviewsRead()).toBe(5);
});

test('a review that Moodle cannot draw holds up no other, and is tried again', async () => {
  const { study, moodle } = await withPastAttempts(3);
  const working = moodle.functions[REVIEW];
  moodle.functions[REVIEW] = (user, params) =>
    params.attemptid === '1' ? { odd: true } : working(user, params);
  expect(await study.importAll()).toEqual({ total: 3, waiting: 0, failed: 1 });
  expect(await study.rows()).toHaveLength(2);
  moodle.functions[REVIEW] = working;
  expect((await study.importAll('stale')).failed).toBe(0);
  expect(await study.rows()).toHaveLength(3);
});

test('an attempt that the teacher deletes leaves Study', async () => {
  const { study, moodle } = await withPastAttempts(2);
  await study.importAll();
  moodle.attempts.pop();
  await study.importAll();
  expect(await study.texts()).toEqual(['Question 1']);
});

test('a fault in Study fails no start or submit, and the next import makes up for it', async () => {
  const { student, store } = await startMoodle();
  const rename = (from, to) => store.schema.alterTable(from).renameTo(to).execute();
  await rename('question_stems', 'broken');
  const paper = await beginAttempt(student);
  expect(expectOk(await paper.finish({ diaphragm: 'Vagus' })).status).toBe('finished');

  await rename('broken', 'question_stems');
  const study = studyOf(student);
  await study.importAll('stale');
  expect(await study.texts({ only: 'wrong' })).toContain('Which nerve supplies the diaphragm?');
});
