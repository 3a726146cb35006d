import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { percentile, type Phase } from './arrivals';
import { QUESTIONS } from './campus';
import type { FirstScreenCost, MoodleCalls } from './moodle-calls';
import { SAMPLE, type ReminderCost } from './reminders';
import type { Run, Scenario } from './scenario';

export const MAX_SAVE_P99_MS = 100;
const MAX_MEGABYTES = 400;
export const MAX_FIRST_SCREEN_REQUESTS = 6;
const CLASS = 2000;
const HEADINGS = ['requests', 'errors', 'a second', 'p50 ms', 'p99 ms', 'max ms', 'CPU ms each'];

export function describeMethod(scenario: Scenario, folder: string): string {
  const { students, startSeconds, rate, saveSeconds } = scenario;
  return `${students} students start a ${QUESTIONS}-question quiz within ${startSeconds} s, then save ${rate} answers a second for ${saveSeconds} s.

One \`rounds serve\` on the campus platform and SQLite, logging each request, on loopback.
Students are signed in beforehand, and each has a connection. Requests leave at random moments
whether or not earlier ones were answered, and are timed from the moment they were due. At the end
the server is killed with SIGKILL, and a new one is asked for every answer that was acknowledged.

Machine: ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown make'}, shared with the load generator; Node ${process.version}
Before the run: load average ${(loadavg()[0] ?? 0).toFixed(1)}; flushing a write to disk takes ${timeFlush(folder).toFixed(2)} ms`;
}

export function describeRun(run: Run): string {
  const misses = findMisses(run);
  const firstError = [...run.starts.errors, ...run.saves.errors][0];
  return [
    row('', HEADINGS),
    row('Starts', figuresOf(run.starts)),
    row('Saves', figuresOf(run.saves)),
    `  Found after the kill: ${run.kept} of ${run.acknowledged} acknowledged saves`,
    `  Server's peak memory: ${run.peakMegabytes.toFixed(0)} MB resident; database: ${run.databaseMegabytes.toFixed(0)} MB`,
    `  The generator's own lateness, included above: p99 ${percentile(run.saves.delaysMs, 99).toFixed(1)} ms`,
    ...(firstError ? [`  First error: ${firstError}`] : []),
    misses.length > 0
      ? `  MISSED: ${misses.join('; ')}`
      : `  Met: p99 of saves under ${MAX_SAVE_P99_MS} ms, no error, nothing lost, under ${MAX_MEGABYTES} MB`,
  ].join('\n');
}

/** A figure that could not be measured is NaN, and so a miss. */
export function findMisses({ starts, saves, kept, acknowledged, peakMegabytes }: Run): string[] {
  const targets = {
    [`p99 of saves under ${MAX_SAVE_P99_MS} ms`]:
      percentile(saves.latenciesMs, 99) < MAX_SAVE_P99_MS,
    'no error': starts.errors.length + saves.errors.length === 0,
    'nothing lost': kept === acknowledged,
    [`under ${MAX_MEGABYTES} MB`]: peakMegabytes < MAX_MEGABYTES,
  };
  return Object.entries(targets).flatMap(([target, isMet]) => (isMet ? [] : target));
}

export function describeCalls(steps: MoodleCalls): string {
  const line = (step: string, calls: string[]) =>
    `  ${step.padEnd(22)}${String(calls.length).padStart(4)}`;
  return [
    `Moodle calls for one student's ${QUESTIONS}-question quiz, counted at a stand-in, with cold caches`,
    ...[...steps].map(([step, calls]) => `${line(step, calls)}  ${[...new Set(calls)].join(', ')}`),
    line('In all', [...steps.values()].flat()),
  ].join('\n');
}

export function describeFirstScreen({ courses, requests, functions }: FirstScreenCost): string {
  const verdict = requests > MAX_FIRST_SCREEN_REQUESTS ? 'MISSED' : 'Met';
  return `The first screen of a student with ${courses} courses, category cards included, with cold caches
  ${requests} requests to Moodle, which run ${functions} of its functions
  ${verdict}: at most ${MAX_FIRST_SCREEN_REQUESTS} requests`;
}

export function describeReminders(cost: ReminderCost): string {
  const forClass = (count: number) => Math.round((count / SAMPLE) * CLASS).toLocaleString('en');
  return `A day of reminders for ${CLASS} students with ten courses, every kind on, scaled from ${SAMPLE} of them
  ${forClass(cost.requests)} requests to Moodle, which run ${forClass(cost.functions)} of its functions
  ${forClass(cost.busiestHour)} of those requests in the busiest hour
  ${forClass(cost.messages)} messages`;
}

function figuresOf({ latenciesMs, errors, seconds, serverCpuMs }: Phase): string[] {
  const count = latenciesMs.length;
  return [
    String(count),
    String(errors.length),
    (count / seconds).toFixed(0),
    ...[50, 99, 100].map((percent) => percentile(latenciesMs, percent).toFixed(1)),
    (serverCpuMs / count).toFixed(2),
  ];
}

function row(name: string, cells: string[]): string {
  const padded = cells.map((cell, n) => cell.padStart((HEADINGS[n]?.length ?? 0) + 3));
  return `  ${name.padEnd(6)}${padded.join('')}`;
}

/** The median time that this disk takes to make a small write durable. */
function timeFlush(folder: string): number {
  const file = openSync(join(folder, 'flushed'), 'w');
  const times = Array.from({ length: 51 }, () => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  times.sort((a, b) => a - b);
  return percentile(times, 50);
}
