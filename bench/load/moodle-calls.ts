import type { Attempt } from '#contract/attempts';
import type { Home } from '#contract/week';
import { questionFor, QUESTIONS } from './campus';
import { startServer } from './server';
import { countCalls, startMoodle, startWeek } from './stand-in';
import { answersTo, signIn } from './student';

const WEEK_MS = 7 * 24 * 3_600_000;

/** For each step, the name of every call that it cost. */
export type MoodleCalls = Map<string, string[]>;

/** One student sits one quiz through a new server, whose caches are all empty. */
export async function countMoodleCalls(folder: string): Promise<MoodleCalls> {
  const questions = Array.from({ length: QUESTIONS }, (_, n) => {
    const question = questionFor(n + 1);
    return { ...question, id: n + 1, type: 'multichoice', right: question.choices.slice(0, 1) };
  });
  const moodle = await startMoodle([{ questions }]);
  const server = await startServer(folder, { MOODLE_URL: moodle.url });

  const steps: MoodleCalls = new Map();
  async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    moodle.calls.length = 0;
    const result = await work();
    steps.set(name, [...moodle.calls]);
    return result;
  }

  const { call } = await step('Sign in', () => signIn(server.address, 'student'));
  await step("Open the quiz's page", () =>
    Promise.all([call('quizzes/1'), call('attempts?quiz=1')]),
  );
  const attempt = await step('Start', () => call<Attempt>('attempts/start', { quiz: '1' }));
  await step(`Save ${QUESTIONS} answers`, async () => {
    for (const answer of answersTo(attempt)) await call(`attempts/update/${attempt._id}`, answer);
  });
  await step('Submit and review', () => call(`attempts/finish/${attempt._id}`, {}));

  await server.stop();
  moodle.stop();
  return steps;
}

export interface FirstScreenCost {
  courses: number;
  requests: number;
  functions: number;
}

/** A student with ten courses, and two open quizzes in each, opens Rounds on a new server. */
export async function countFirstScreen(folder: string): Promise<FirstScreenCost> {
  const moodle = await startWeek(() => Date.now() + WEEK_MS);
  const server = await startServer(folder, { MOODLE_URL: moodle.url });
  const { call, leave } = await signIn(server.address, 'student');

  moodle.calls.length = 0;
  const [home] = await Promise.all([call<Home>('home'), call('categories')]);
  const failure = [home.attempts, home.deadlines, home.announcements, home.courses].find(
    ({ error }) => error,
  )?.error;
  if (failure) throw new Error(`A part of the first screen failed: ${failure.code}`);
  leave();
  await server.stop();
  moodle.stop();
  return { courses: home.courses.items?.length ?? 0, ...countCalls(moodle) };
}
