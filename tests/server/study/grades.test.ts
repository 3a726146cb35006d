import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { afterShortQuiz, studyOf } from './studying';

const FOUR = ['A', 'B', 'C', 'D'].map((name) => `${name} is a letter. {T}`).join('\n\n');

const percentages = async (study) =>
  (await study.get('overview')).grades.map(({ grade, maxGrade }) =>
    Math.round((100 * grade) / maxGrade),
  );

test("an edit to a folder's quiz leaves past percentages as they were", async () => {
  const files = { 'Letters.gift': FOUR, 'Letters.yaml': 'grade: 10' };
  const { signIn, platform, store } = await startCampus({ files, isLive: true });
  const student = await signIn('student');
  const study = studyOf(student);
  async function regrade(grade) {
    const { version } = await platform.folder.read('Letters.yaml');
    await platform.folder.write([{ path: 'Letters.yaml', content: `grade: ${grade}`, version }]);
  }
  const first = await sit(student, 'Letters.gift');
  await first.finish(['True', 'True', 'True']);
  await study.importAll();

  await regrade(100);
  expect(await first.reload()).toMatchObject({ grades: 75, maxGrade: 100 });
  expect(await percentages(study)).toEqual([75]);
  await regrade(200);
  await (await sit(student, 'Letters.gift')).finish(['True']);
  expect(await percentages(study)).toEqual([75, 25]);
  await study.importAll();
  expect(await percentages(study)).toEqual([75, 25]);

  // As an earlier release left them: no maximum of their own, and the quiz's out of date.
  await store.updateTable('study_attempts').set({ max_grade: null }).execute();
  await store.updateTable('study_quizzes').set({ max_grade: 100 }).execute();
  expect(Math.max(...(await percentages(study)))).toBeLessThanOrEqual(100);
  await study.importAll();
  expect(await percentages(study)).toEqual([75, 25]);
});

test("so does an edit to a Moodle quiz's maximum grade", async () => {
  const { student, moodle, study } = await afterShortQuiz();
  const [{ attempt, maxGrade }] = (await study.get('overview')).grades;
  moodle.quizzes[0].grade = maxGrade * 10;
  expectOk(await student.get(`attempts/${attempt}`));
  expect(await percentages(study)).toEqual([67]);
  await study.importAll();
  expect(await percentages(study)).toEqual([67]);
  expect((await study.get('overview')).grades).toMatchObject([{ maxGrade: maxGrade * 10 }]);
});
