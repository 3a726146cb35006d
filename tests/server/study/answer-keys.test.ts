import { describe, expect, test } from 'vitest';
import { beginAttempt, stopClock } from '../../support/moodle/portal';
import { nerve, SHORT } from '../../support/moodle/questions';
import { ONLY_JUST_AFTER } from '../../support/moodle/quiz-functions';
import { expectOk } from '../../support/server/test-server';
import { afterShortQuiz, onMoodlesPages, studyOf } from './studying';

const UNTIL_CLOSED = 0x11100;
const KEYS = /C3 to C5|"correctAnswer": ?"Phrenic"/;

/** Each way in which a key can leave Study, and whether it does. */
const exits = {
  question: async ({ study, missed }) => KEYS.test((await study.open(missed)).response.body),
  offline: async ({ study }) => KEYS.test(JSON.stringify(await study.offline())),
  anki: async ({ student }) => (await student.get('study/anki')).status === 200,
  download: async ({ student }) => KEYS.test((await student.get('users/data')).response.body),
};

async function expectNothingListed({ study }) {
  expect(await study.rows()).toEqual([]);
  expect(await study.due()).toEqual([]);
  expect(await study.get('practice', { count: 10 })).toEqual([]);
  expect((await study.get('overview')).topics).toEqual([]);
}

describe.each(Object.entries(exits))('the key in the %s', (name, givesKey) => {
  test("is held back during an attempt that was begun on Moodle's own page", async () => {
    const site = await afterShortQuiz();
    expect(await givesKey(site)).toBe(true);
    const attempt = onMoodlesPages(site.moodle);
    expect(await givesKey(site)).toBe(false);
    await expectNothingListed(site);
    attempt.finish();
    await site.study.importAll('stale');
    expect(await givesKey(site)).toBe(true);
  });

  test('goes as soon as the teacher closes the review', async () => {
    const site = await afterShortQuiz();
    site.moodle.quizzes[0].reviewattempt = 0;
    expect(await givesKey(site)).toBe(false);
    await expectNothingListed(site);
    expect(await site.store.selectFrom('study_contents').selectAll().execute()).toEqual([]);
  });

  test('goes when the teacher hides right answers, though the question stays', async () => {
    const site = await afterShortQuiz();
    Object.assign(site.moodle.quizzes[0], { reviewrightanswer: 0, reviewgeneralfeedback: 0 });
    expect(await givesKey(site)).toBe(false);
    expect(await site.study.rows()).toHaveLength(3);
    expect(await site.study.get('practice', { count: 10 })).toEqual([]);
  });

  test('goes when the student leaves the course', async () => {
    const site = await afterShortQuiz();
    site.moodle.users.student.courses = [];
    expect(await givesKey(site)).toBe(false);
    await expectNothingListed(site);
  });

  test('of a review that will close is given only to be read now', async () => {
    stopClock();
    const quiz = { timeclose: Date.now() / 1000 + 3600, reviewattempt: UNTIL_CLOSED };
    const site = await afterShortQuiz({ quiz });
    expect(await site.study.due()).toEqual([site.missed]);
    expect(await givesKey(site)).toBe(name === 'question');
  });

  test('is not given while Moodle cannot be asked', async () => {
    const site = await afterShortQuiz();
    site.moodle.isInMaintenance = true;
    expect(await givesKey(site).catch(() => false)).toBe(false);
  });
});

test('starting an attempt here hides its quiz at once, and says why', async () => {
  const site = await afterShortQuiz();
  expectOk(await site.study.note(site.missed, 'Three, four, five'));
  const paper = await beginAttempt(site.student);
  await expectNothingListed(site);
  expect((await site.study.get('overview')).paused).toMatchObject([{ attempt: paper.attempt._id }]);
  await paper.finish();
  expect(expectOk(await site.study.open(site.missed)).note).toBe('Three, four, five');
});

test('a question that two quizzes share is hidden while either has an attempt open', async () => {
  const site = await afterShortQuiz({ quizzes: [{ questions: SHORT }, { questions: [nerve] }] });
  await beginAttempt(site.student, '2');
  expect(await site.study.texts()).toEqual([
    'The mitral valve has three cusps.',
    'Name the bone of the upper arm.',
  ]);
  expect((await site.study.open(site.missed)).body.code).toBe('question_hidden');
});

test('a review of two minutes leaves Study after them, without Moodle being asked', async () => {
  const wait = stopClock();
  const site = await afterShortQuiz({ quiz: { reviewattempt: ONLY_JUST_AFTER } });
  expect(await site.study.rows()).toHaveLength(3);
  wait(121);
  site.moodle.calls.length = 0;
  await expectNothingListed(site);
  expect(site.moodle.calls).toEqual([]);
});

test('a closed quiz does not tell its options, so its review is read again', async () => {
  const wait = stopClock();
  const site = await afterShortQuiz({ quiz: { timeclose: Date.now() / 1000 + 60 } });
  wait(61);
  expect(await exits.question(site)).toBe(true);
  Object.assign(site.moodle.quizzes[0], { reviewrightanswer: 0, reviewgeneralfeedback: 0 });
  wait(3601);
  expect(await exits.question(site)).toBe(false);
});

test("one student's review never fills in another's", async () => {
  const site = await afterShortQuiz();
  const other = await site.signIn('other');
  const study = studyOf(other);
  await study.importAll();
  await expectNothingListed({ study });
  expect((await study.open(site.missed)).body.code).toBe('question_hidden');

  Object.assign(site.moodle.quizzes[0], { reviewrightanswer: 0, reviewgeneralfeedback: 0 });
  await (await beginAttempt(other)).finish({ diaphragm: 'Vagus' });
  await study.importAll();
  expect(expectOk(await study.open(site.missed)).question).toMatchObject({ correctChoices: [] });
});

test('a search does not look in keys or feedback', async () => {
  const { study } = await afterShortQuiz();
  expect(await study.rows({ search: 'humerus' })).toEqual([]);
  expect(await study.rows({ search: 'arises' })).toEqual([]);
});

test('practice only ever reads from Moodle', async () => {
  const { study, moodle, missed } = await afterShortQuiz();
  moodle.calls.length = 0;
  for (const id of await study.get('practice', { count: 10 })) expectOk(await study.open(id));
  await study.send(study.review(missed, true));
  expect(moodle.calls).not.toEqual([]);
  expect(moodle.calls.filter((name) => !name.includes('_get_'))).toEqual([]);
  expect(moodle.attempts).toHaveLength(1);
});

test('the download does not tell which questions were missed once their review has closed', async () => {
  const site = await afterShortQuiz();
  const cards = async () => (await site.student.get('users/data')).body.records.study_cards;
  expect(await cards()).toHaveLength(1);
  site.moodle.quizzes[0].reviewattempt = 0;
  expect(await cards()).toEqual([]);
});

test("a key is held back while another quiz that shares its question is open on Moodle's page", async () => {
  const site = await afterShortQuiz();
  const [first] = site.moodle.quizzes;
  site.moodle.quizzes.push({ ...first, id: 2, coursemodule: first.coursemodule + 1 });
  onMoodlesPages(site.moodle, 2);
  await site.study.importAll();
  expect(await exits.question(site)).toBe(false);
});

test('with Moodle down, a question with an attempt known to be open is still called hidden', async () => {
  const { student, study, missed, moodle } = await afterShortQuiz();
  await beginAttempt(student);
  moodle.isInMaintenance = true;
  expect((await study.open(missed)).body.code).toBe('question_hidden');
});
