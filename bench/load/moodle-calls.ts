import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Attempt } from '#contract/attempts';
import type { Home } from '#contract/week';
import { questionFor, QUESTIONS } from './campus';
import { startServer } from './server';
import { answersTo, signIn } from './student';

const BATCH = 'tool_mobile_call_external_functions';
const WEEK_S = 7 * 24 * 3600;
const OWN_COURSES = [2, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** The tests' Moodle, which has no types of its own. */
const STAND_IN = new URL('../../tests/support/moodle/stand-in.ts', import.meta.url).href;
const WEEK = new URL('week.ts', STAND_IN).href;
interface Site {
  url: string;
  calls: string[];
  /** The functions that came inside a batch. */
  batched: string[];
  stop: () => void;
}
interface StandIn {
  startStandIn(site: object): Promise<Site>;
}

/** For each step, the name of every call that it cost. */
export type MoodleCalls = Map<string, string[]>;

/** One student sits one quiz through a new server, whose caches are all empty. */
export async function countMoodleCalls(folder: string): Promise<MoodleCalls> {
  const questions = Array.from({ length: QUESTIONS }, (_, n) => {
    const question = questionFor(n + 1);
    return { ...question, id: n + 1, type: 'multichoice', right: question.choices.slice(0, 1) };
  });
  const standIn = (await import(STAND_IN)) as StandIn;
  const moodle = await standIn.startStandIn({ quizzes: [{ questions }], serve });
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
  const timeclose = Math.floor(Date.now() / 1000) + WEEK_S;
  const quizzes = [...OWN_COURSES, ...OWN_COURSES].map((course) => ({
    course,
    timeclose,
    questions: [],
  }));
  const moodle = await ((await import(STAND_IN)) as StandIn).startStandIn({ quizzes, serve });
  ((await import(WEEK)) as { fillWeek: (site: Site) => void }).fillWeek(moodle);
  const server = await startServer(folder, { MOODLE_URL: moodle.url });
  const { call, leave } = await signIn(server.address, 'student');

  moodle.calls.length = 0;
  const [home] = await Promise.all([call<Home>('home'), call('categories')]);
  const failure = Object.values(home).find(({ error }) => error)?.error;
  if (failure) throw new Error(`A part of the first screen failed: ${failure.code}`);
  leave();
  await server.stop();
  moodle.stop();
  return {
    courses: home.courses.items?.length ?? 0,
    requests: moodle.calls.length,
    functions: moodle.batched.length + moodle.calls.filter((name) => name !== BATCH).length,
  };
}

async function serve(handle: RequestListener) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => void server.close() };
}
