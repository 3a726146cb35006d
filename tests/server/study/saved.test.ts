import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, RIGHT, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { afterShortQuiz, onMoodlesPages, studyOf } from './studying';

test("a course's index follows the student's notes and attempts, and holds no key", async () => {
  const files = { 'Limb/a.gift': BASIC_QUIZ, 'Ear/b.gift': 'Smallest bone?{=Stapes ~Incus}' };
  const { signIn } = await startCampus({ files, users: ['student', 'other'] });
  const student = await signIn('student');
  const review = await (await sit(student, 'Limb~a.gift')).finish(['Radial', ...RIGHT.slice(1)]);
  await (await sit(student, 'Ear~b.gift')).finish();
  const ids = review.data.map(({ question }) => question._id);
  const study = studyOf(student);
  await study.importAll();
  const index = () => study.get('saved/courses/Limb');
  const keys = () => study.get('saved/quizzes/Limb~a.gift');
  const previews = async () => expectOk(await student.post('study/previews', { questions: ids }));

  await study.send(study.review(ids[1], true));
  const first = await index();
  expect(JSON.stringify([first, await previews()])).not.toContain('secret');
  expect(first.questions).toMatchObject([
    { _id: ids[0], outcome: 'wrong', isPractisable: true, isPractised: false },
    { _id: ids[1], outcome: 'right', isPractised: true },
    { _id: ids[2], quizzes: ['Limb~a.gift'] },
  ]);
  expect(JSON.stringify(await keys())).toContain('secret scaphoid');
  expect(await previews()).toHaveLength(3);
  expect(await index()).toEqual(first);
  expect(await studyOf(await signIn('other')).get('saved/quizzes/Limb~a.gift')).toEqual([]);

  await study.note(ids[0], 'Surgical neck');
  const [noted] = (await index()).quizzes;
  expect(noted.version).not.toBe(first.quizzes[0].version);
  expect(noted.keysVersion).toBe(first.quizzes[0].keysVersion);

  const again = await sit(student, 'Limb~a.gift');
  expect([await index(), await keys(), await previews()]).toEqual([
    { quizzes: [], questions: [] },
    [],
    [],
  ]);
  await again.finish();
  expect((await index()).quizzes[0].keysVersion).not.toBe(noted.keysVersion);
});

test("a quiz gives a device no keys once an attempt has begun on Moodle's own page", async () => {
  const { study, moodle } = await afterShortQuiz();
  const [{ quiz }] = await study.rows();
  expect(await study.get(`saved/quizzes/${quiz}`)).toHaveLength(3);
  onMoodlesPages(moodle);
  expect(await study.get(`saved/quizzes/${quiz}`)).toEqual([]);
});
