import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

const BATCH = 'tool_mobile_call_external_functions';
const OWN_COURSES = [2, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** The tests' Moodle, which has no types of its own. */
const STAND_IN = new URL('../../tests/support/moodle/stand-in.ts', import.meta.url).href;
const WEEK = new URL('week.ts', STAND_IN).href;
interface Site {
  url: string;
  calls: string[];
  /** The functions that came inside a batch. */
  batched: string[];
  users: Record<string, object>;
  stop: () => void;
}
interface StandIn {
  startStandIn(site: object): Promise<Site>;
}

export async function startMoodle(quizzes: object[]): Promise<Site> {
  return ((await import(STAND_IN)) as StandIn).startStandIn({ quizzes, serve });
}

/** A site whose `student` has ten courses, with two open quizzes in each. */
export async function startWeek(closesAt: (quiz: number) => number): Promise<Site> {
  const quizzes = [...OWN_COURSES, ...OWN_COURSES].map((course, index) => ({
    course,
    timeclose: Math.floor(closesAt(index) / 1000),
    questions: [],
  }));
  const site = await startMoodle(quizzes);
  ((await import(WEEK)) as { fillWeek: (site: Site) => void }).fillWeek(site);
  return site;
}

export function countCalls({ calls, batched }: Site) {
  const alone = calls.filter((name) => name !== BATCH);
  return { requests: calls.length, functions: batched.length + alone.length };
}

async function serve(handle: RequestListener) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => void server.close() };
}
