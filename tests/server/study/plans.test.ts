import { expect, test, vi } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { sit, stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { planDraft } from './planning';
import { afterShortQuiz, CAIRO, DAY_MS, studyOf } from './studying';

const SIZES = { limb: 30, thorax: 20, heart: 10, head: 5 };
const quiz = (path, id) => ({
  [`${path}.gift`]: Array.from({ length: SIZES[id] }, (_, at) => `${id} ${at} {T}`).join('\n\n'),
  [`${path}.yaml`]: `id: ${id}`,
});
const files = {
  'Anatomy/course.yaml': 'id: anatomy\nenrolment: self',
  ...quiz('Anatomy/1 Limbs/Limb', 'limb'),
  ...quiz('Anatomy/2 Trunk/Thorax', 'thorax'),
  ...quiz('Anatomy/2 Trunk/Head', 'head'),
  'Physiology/course.yaml': 'id: physiology\nenrolment: self',
  ...quiz('Physiology/Heart', 'heart'),
};

/** The student has missed the first `missed` questions of each quiz but the head's, not yet sat. */
async function afterThreeQuizzes(now, missed = 4) {
  const wait = stopClock(now);
  const { signIn, store } = await startCampus({ files });
  const student = await signIn('student');
  const names = new Map();
  for (const course of ['anatomy', 'physiology']) await student.post(`moodle/enrol/${course}`);
  for (const id of ['limb', 'thorax', 'heart']) {
    const paper = await sit(student, id);
    const stems = paper.attempt.data.map(({ question }) => question.text);
    await paper.finish(
      stems.map((text) => (Number(text.split(' ')[1]) < missed ? 'False' : 'True')),
    );
    for (const { question } of paper.attempt.data) names.set(question._id, question.text);
  }
  const study = studyOf(student);
  await study.importAll();
  wait(1000);
  const post = async (path, body) => expectOk(await student.post(`study/${path}`, body));
  return {
    ...{ student, store, study, wait, post },
    named: (ids) => ids.map((id) => names.get(id)).sort(),
    today: () => study.get('due', { timeZone: CAIRO }),
    plans: () => study.get('plans', { timeZone: CAIRO }),
    answer: (ids, isRight = true) => study.send(...ids.map((id) => study.review(id, isRight))),
  };
}

test('a scope takes any courses, sections and quizzes, and any of the statuses', async () => {
  const { student, study, post, named, answer } = await afterThreeQuizzes();
  const [anatomy, physiology] = await study.get('outline');
  const [limbs, trunk] = anatomy.sections;
  expect([anatomy.name, physiology.name, limbs.name]).toEqual(['Anatomy', 'Physiology', '1 Limbs']);
  expect(trunk.quizzes).toEqual([
    { _id: 'head', name: 'Head', questions: 0, isAttempted: false },
    { _id: 'thorax', name: 'Thorax', questions: 20, isAttempted: true },
  ]);
  const total = async (scope) => (await post('scope/count', { scope })).total;
  expect(await total({})).toBe(60);
  expect(await total({ sections: [trunk._id], courses: ['physiology'] })).toBe(30);
  expect(await total({ courses: ['anatomy'], quizzes: ['limb', 'gone'] })).toBe(50);
  expect(await total({ sections: ['gone'] })).toBe(0);

  const [noted, flagged] = [await study.idOf('"heart 7"'), await study.idOf('"heart 8"')];
  await study.note(noted, 'Mine');
  await student.post(`interactions?question=${flagged}&interaction=flag`);
  await answer([noted]);
  const scope = { quizzes: ['heart'], only: ['noted', 'flagged'] };
  expect(await post('scope/count', { scope })).toEqual({
    total: 2,
    byStatus: { wrong: 4, flagged: 1, noted: 1, unpractised: 9 },
  });
  expect(named(await post('scope/draw', { scope, count: 5 }))).toEqual(['heart 7', 'heart 8']);

  await post('plans/midterm', planDraft({ coverage: { quizzes: ['heart'] } }));
  await sit(student, 'heart');
  expect(await total(scope)).toBe(0);
  expect((await study.get('outline'))[1].sections[0].quizzes[0].questions).toBe(0);
  expect(named(await study.due()).join()).not.toContain('heart');
  expect((await study.get('plans', { timeZone: CAIRO }))[0].forecast.readiness).toBeNull();
});

test("Moodle's sections scope its quizzes too", async () => {
  const { student, study } = await afterShortQuiz();
  const sections = (await study.get('outline')).flatMap((course) => course.sections);
  const sat = sections.find(({ quizzes }) => quizzes.some(({ isAttempted }) => isAttempted));
  const { body } = await student.post('study/scope/count', { scope: { sections: [sat._id] } });
  expect(body).toMatchObject({ total: 3, byStatus: { wrong: 1 } });
});

test('without a plan, a day brings its limit, and other practice does not use it up', async () => {
  const { study, wait, post, today, answer } = await afterThreeQuizzes(undefined, 18);
  expect(await today()).toMatchObject({ total: 46, heldBack: 0, dailyLimit: 50 });
  await post('daily-limit', { dailyLimit: 10 });
  const { questions, ...counts } = await today();
  expect(counts).toEqual({ total: 10, heldBack: 36, dailyLimit: 10 });
  const copy = await study.offline();
  // A miss that was never practised is due from the first of all days.
  expect(copy.map(({ dueOn, nextLoad }) => [dueOn, nextLoad])).toEqual([
    ...Array(10).fill(['1970-01-01', 10]),
    ...Array(10).fill(['2027-03-02', 10]),
  ]);

  await answer([await study.idOf('"limb 29"')], false);
  await answer(questions.slice(0, 4));
  expect((await today()).questions).toEqual(questions.slice(4));
  await answer(questions.slice(4), false);
  expect(await today()).toMatchObject({ total: 0, heldBack: 36 });
  await post('daily-limit', { dailyLimit: 12 });
  expect((await today()).total).toBe(2);
  wait(DAY_MS);
  expect((await today()).total).toBe(12);
});

test.each([
  // The clocks go from 00:00 to 01:00 on 30 April, and from 24:00 back to 23:00 on 28 October.
  ['2027-04-12', '2027-05-12', (day) => (day < 18 ? 2 : 3)],
  ['2027-10-12', '2027-11-11', (day) => (day < 17 ? 3 : 2)],
])(
  "a month from %s, with days missed, over a change of Cairo's clocks",
  async (from, date, offsetOn) => {
    const { post, today, plans, answer, named } = await afterThreeQuizzes(`${from}T08:00Z`);
    const midnight = (day) => Date.parse(from) + day * DAY_MS - offsetOn(day) * 3_600_000;
    await post('plans/midterm', planDraft({ date, dailyLimit: 3 }));
    const seen = new Set();
    const leftOut = [];
    for (let day = 0; day < 30; day++) {
      // On the day that begins at 01:00, that is still 22:00 in UTC.
      const start = from.includes('-04-') && day === 18 ? midnight(17) + DAY_MS : midnight(day);
      if (day > 0) {
        vi.setSystemTime(start - 1);
        if (day === 1 || day > 12) expect((await today()).total, `the end of day ${day}`).toBe(0);
        vi.setSystemTime(start);
      }
      const [{ forecast }] = await plans();
      expect(forecast.daysLeft).toBe(30 - day);
      leftOut.push(forecast.leftOut);
      if (day >= 1 && day <= 11) continue;
      const { questions } = await today();
      expect(questions).toHaveLength(3);
      if (day === 0) expect(named(questions).join()).toMatch(/^(\w+ [0-3],?){3}$/);
      await answer(questions);
      for (const id of questions) seen.add(id);
    }
    // After eleven days away, 57 are left for 18 days at 3 a day.
    expect(leftOut).toEqual([...Array(12).fill(0), ...Array(18).fill(3)]);
    expect(seen.size).toBe(57);
  },
);

test('plans come before other misses, and end with their exam', async () => {
  const { study, student, wait, post, today, plans, answer, named } = await afterThreeQuizzes();
  const draft = planDraft({ date: '2027-03-03', coverage: { quizzes: ['limb'] }, dailyLimit: 20 });
  const preview = await post('plan-preview/limbs', draft);
  expect(preview).toMatchObject({ questions: 30, missed: 4, perDay: 15, dueToday: 15, leftOut: 0 });
  expect(await plans()).toEqual([]);
  await Promise.all([post('plans/limbs', draft), post('plans/limbs', draft)]);
  expect(await plans()).toMatchObject([{ _id: 'limbs', name: 'Midterm', forecast: preview }]);

  const { questions, ...counts } = await today();
  expect(counts).toMatchObject({ total: 20, planned: 15 });
  expect(named(questions.slice(0, 4))).toEqual(['limb 0', 'limb 1', 'limb 2', 'limb 3']);
  expect(named(questions.slice(15)).join()).not.toContain('limb');
  const copy = await study.offline();
  const todays = copy.filter(({ dueOn }) => dueOn <= '2027-03-01');
  expect(todays.map(({ question }) => question._id)).toEqual(questions);
  expect(
    named(copy.map(({ question }) => question._id))
      .join()
      .match(/limb/g),
  ).toHaveLength(30);
  expect(copy[0].nextLoad).toBe(20);

  await answer(questions);
  expect((await today()).total).toBe(0);
  wait(1000);
  await answer(questions.slice(5, 6), false);
  expect((await plans())[0].forecast.missed).toBe(1);
  wait(DAY_MS);
  await post('plans/limbs', { ...draft, name: 'Limbs' });
  expect(await plans()).toMatchObject([{ name: 'Limbs', forecast: { toCome: 15, daysLeft: 1 } }]);

  // A new attempt changes what is remembered.
  const { readiness } = (await plans())[0].forecast;
  await (await sit(student, 'limb')).finish(Array(30).fill('True'));
  expect((await plans())[0].forecast.readiness).toBeGreaterThan(readiness);

  wait(DAY_MS);
  expect((await plans())[0].forecast).toMatchObject({ daysLeft: 0, dueToday: 0 });
  expect((await today()).planned).toBeUndefined();
  wait(DAY_MS);
  expect((await plans())[0].forecast).toBeNull();
  await post('plans/limbs', { ...draft, date: '2027-03-20' });
  expect((await plans())[0].forecast).toMatchObject({ toCome: 30, daysLeft: 16 });
  await post('plans/limbs/delete');
  await post('plans/limbs/delete');
  expect(await plans()).toEqual([]);
});

test('two plans share a question once, and terms out of bounds are named', async () => {
  const { student, post, today } = await afterThreeQuizzes();
  const coverage = { courses: ['physiology'] };
  await post('plans/a', planDraft({ coverage, dailyLimit: 5 }));
  await post('plans/b', planDraft({ coverage, dailyLimit: 7 }));
  const { questions, planned } = await today();
  expect([planned, new Set(questions).size]).toEqual([7, 12]);

  const save = (id, changes) => student.post(`study/plans/${id}`, planDraft(changes));
  for (const changes of [
    { date: '2027-03-01' },
    { date: '2028-03-01' },
    { date: '2027-02-30' },
    { name: ' ' },
    { name: 'a\0b' },
    { dailyLimit: 0 },
  ]) {
    expect((await save('a', changes)).body.userMessage).toContain(Object.keys(changes)[0]);
  }
  for (let at = 0; at < 18; at++) expectOk(await save(at));
  expect((await save('c')).body.code).toBe('too_many_plans');
  expectOk(await save('a'));
});
