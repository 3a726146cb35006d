import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryOf } from '../../../server/services/study/memory';
import { planDay } from '../../../server/services/study/plan-day';

const FIRST_DAY = 20_000;

/** A plan for questions that were met in a quiz ten days before it, the first `missed` wrongly. */
function startPlan({ questions, missed = 0, days, dailyLimit = 50 }) {
  const plan = { firstDay: FIRST_DAY, examDay: FIRST_DAY + days, dailyLimit };
  const bank = new Map(
    Array.from({ length: questions }, (_, at) => [
      `${at < missed ? 'missed' : 'known'} ${at}`,
      { quiz: [{ day: FIRST_DAY - 10, isRight: at >= missed }], practice: [] },
    ]),
  );
  const memories = new Map();
  function cohorts() {
    return [...bank].map(([id, { quiz, practice }]) => {
      const history = JSON.stringify([quiz, practice]);
      if (!memories.has(history)) memories.set(history, memoryOf(quiz, practice));
      return { ...memories.get(history), ids: [id] };
    });
  }
  const on = (day) => planDay(plan, cohorts(), FIRST_DAY + day);
  const answer = (day, id, isRight = true) =>
    bank.get(id).practice.push({ day: FIRST_DAY + day, isRight });

  /** Gives how many questions each day brought for the first time, and how many in all. */
  function follow({ skip = [], isRight = () => true } = {}) {
    const [firsts, loads] = [[], []];
    for (let day = 0; day < days; day++) {
      const load = skip.includes(day) ? [] : on(day).questions;
      firsts.push(load.filter((id) => bank.get(id).practice.length === 0).length);
      loads.push(load.length);
      for (const id of load) answer(day, id, isRight(id, day));
    }
    return { firsts, loads };
  }
  return { plan, on, answer, follow };
}

const times = (count, value) => Array(count).fill(value);

test('600 questions in 30 days are 20 a day, and readiness rises', () => {
  const { on, follow } = startPlan({ questions: 600, missed: 200, days: 30 });
  const before = on(0).forecast;
  expect(before).toMatchObject({ daysLeft: 30, toCome: 600, perDay: 20, leftOut: 0 });
  const { firsts, loads } = follow();
  expect(firsts).toEqual(times(30, 20));
  expect(Math.max(...loads)).toBeLessThanOrEqual(50);
  expect(on(30).forecast).toMatchObject({ daysLeft: 0, toCome: 0, dueToday: 0 });
  expect(before.readiness).toBeLessThan(0.6);
  expect(on(30).forecast.readiness).toBeGreaterThan(0.9);
});

test('missed days are spread over the rest', () => {
  const { follow } = startPlan({ questions: 600, days: 30 });
  // 500 are left for 25 days. After five days away that is 25 a day, and 250 over 8 are 32 or 31.
  expect(follow({ skip: [5, 6, 7, 8, 9, 20, 21] }).firsts).toEqual([
    ...times(5, 20),
    ...times(5, 0),
    ...times(10, 25),
    ...times(2, 0),
    ...times(2, 32),
    ...times(6, 31),
  ]);
});

test('the weakest come first, and a miss comes back without taking the place of a new one', () => {
  const { on, answer } = startPlan({ questions: 100, missed: 15, days: 10 });
  const kinds = (day) => on(day).questions.map((id) => id.split(' ')[0]);
  expect(kinds(0)).toEqual(times(10, 'missed'));
  const [again, ...rest] = on(0).questions;
  answer(0, again, false);
  for (const id of rest) answer(0, id);
  expect(on(0).questions).toEqual([]);
  expect(kinds(1)).toEqual([...times(6, 'missed'), ...times(5, 'known')]);
  expect(on(1).questions).toContain(again);
});

test('a load that is half done keeps its other half, and work ahead lightens the next days', () => {
  const { on, answer } = startPlan({ questions: 200, days: 10 });
  const load = on(0).questions;
  for (const id of load.slice(0, 8)) answer(0, id);
  expect(on(0).questions).toEqual(load.slice(8));
  for (let at = 0; at < 110; at++) answer(0, `known ${at}`);
  expect(on(0).forecast).toMatchObject({ dueToday: 0, toCome: 90 });
  expect(on(1).forecast.perDay).toBe(10);
});

test('what cannot fit is counted, with the limit that would do', () => {
  const { plan, on, follow } = startPlan({ questions: 300, missed: 100, days: 5, dailyLimit: 40 });
  expect(on(0).forecast).toMatchObject({ dueToday: 40, perDay: 60, leftOut: 100 });
  expect(on(1).forecast).toMatchObject({ dueToday: 40, perDay: 75, leftOut: 140 });
  expect(follow().loads).toEqual(times(5, 40));
  plan.examDay += 3;
  const left = on(5).questions.filter((id) => id.startsWith('known'));
  expect(left).toHaveLength(34);
  expect(on(5).forecast).toMatchObject({ toCome: 100, leftOut: 0 });
});

test('a short quiz is not dragged out', () => {
  const { firsts } = startPlan({ questions: 14, days: 30 }).follow();
  expect(firsts).toEqual([10, 4, ...times(28, 0)]);
});

test("readiness is the mean of FSRS's forgetting curve on the exam's day", () => {
  // FSRS 6 by its published formula and default weights, 30 days after one answer.
  const curve = (stability) => (1 + ((0.9 ** (-1 / 0.1542) - 1) * 30) / stability) ** -0.1542;
  const { on } = startPlan({ questions: 4, missed: 1, days: 20 });
  expect(on(0).forecast.readiness).toBeCloseTo((curve(0.212) + 3 * curve(2.3065)) / 4, 5);
  expect(startPlan({ questions: 0, days: 20 }).on(0).forecast.readiness).toBeNull();
});

test('no day passes the limit, and the last forecast of what is left out comes true', () => {
  const terms = fc.record({
    questions: fc.integer({ min: 1, max: 40 }),
    missed: fc.nat(40),
    days: fc.integer({ min: 1, max: 12 }),
    dailyLimit: fc.integer({ min: 1, max: 15 }),
  });
  const holds = fc.property(terms, fc.nat(11), (given, away) => {
    const { on, follow } = startPlan(given);
    const back = away % given.days;
    const { leftOut } = on(back).forecast;
    const { loads } = follow({
      skip: Array.from({ length: back }, (_, day) => day),
      isRight: (id, day) => (id.length + day) % 3 > 0,
    });
    expect(Math.max(...loads)).toBeLessThanOrEqual(given.dailyLimit);
    expect(on(given.days).forecast.toCome).toBe(leftOut);
  });
  fc.assert(holds, { seed: 15, numRuns: 40 });
});
