/** Times Study's calls for a student with 10,000 questions, over HTTP to a server on SQLite. */

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Attempt } from '#contract/attempts';
import { TOKEN_HEADER } from '#contract/constants';
import type { ImportProgress, QuestionPage } from '#contract/study';
import type { TokenReply } from '#contract/users';
import { runRounds, serveRounds } from '../scripts/launch';
import { describeScrolling } from './phone/scrolling';

const QUIZZES = 100;
const QUESTIONS_A_QUIZ = 100;
const RUNS = 31;
const TARGET_MS = 50;
const DAY_MS = 86_400_000;
const timeZone = 'Africa/Cairo';

const ENGLISH = `patient presents with acute chronic pain swelling artery nerve vein muscle lesion
  renal hepatic cardiac pressure fever biopsy infusion receptor enzyme deficiency`.split(/\s+/);
const ARABIC = 'مَرِيض يُعَانِي أَلَم الشِّرْيَان الأَبْهَر العَصَب الكُلْيَة الكَبِد'.split(' ');

let seed = 1;
function words(from: string[], count: number): string {
  const next = () => from[(seed = (seed * 48_271) % 2_147_483_647) % from.length];
  return Array.from({ length: count }, next).join(' ');
}

function writeCampus(folder: string): string[] {
  return Array.from({ length: QUIZZES }, (_, quiz) => {
    const course = join(folder, `course-${quiz % 10}`);
    const questions = Array.from({ length: QUESTIONS_A_QUIZ }, (_, at) => {
      const from = at % 4 === 0 ? ARABIC : ENGLISH;
      const choices = [1, 2, 3, 4].map((n) => `${n === 1 ? '=' : '~'}${words(from, 3)} ${n}`);
      return `Case ${quiz}x${at} ${words(from, 35)}? {${choices.join(' ')} ####${words(from, 40)}}`;
    });
    mkdirSync(course, { recursive: true });
    writeFileSync(join(course, 'course.yaml'), '');
    writeFileSync(join(course, `${quiz}.gift`), questions.join('\n\n'));
    return `course-${quiz % 10}~${quiz}.gift`;
  });
}

const folder = mkdtempSync(join(tmpdir(), 'rounds-bench-'));
const quizIds = writeCampus(join(folder, 'content'));
const place = { cwd: folder, settings: { CONTENT_DIR: 'content' } };
await runRounds(['users', 'add', 'student'], place, 'student');
const { address, child, stop } = await serveRounds(place);

/** The time that the server's main thread has run. Only Linux tells it. */
function serverCpuMs(): number {
  const file = `/proc/${String(child.pid)}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8')) / 1e6 : NaN;
}

let token = '';
async function call<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await fetch(`${address}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { [TOKEN_HEADER]: token, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (response.status === 204 ? undefined : await response.json()) as Reply;
}

/** Takes the first choice each time, which is wrong about three times in four. */
async function sitEveryQuiz(): Promise<void> {
  ({ token } = await call<TokenReply>('moodle/auth', { username: 'student', password: 'student' }));
  ({ token } = await call<TokenReply>('users', { name: { en: ['A', 'B', 'C', 'D'] } }));
  for (const quiz of quizIds) {
    const { _id, data } = await call<Attempt>('attempts/start', { quiz });
    const answers = data.map(({ slot, question }) => ({
      slot,
      update: { chosen: question.choices[0]?._id },
    }));
    await call(`attempts/finish/${_id}`, { answers });
  }
  while ((await call<ImportProgress>('study/import', {})).waiting > 0);
}

/** Thirty days of 200 answers, a fifth of them wrong, so that memories differ as in real use. */
async function practiseForAMonth(): Promise<void> {
  for (let batch = 0; batch < 60; batch++) {
    const at = Date.now() - (30 - Math.floor(batch / 2)) * DAY_MS;
    const ids = await call<string[]>('study/scope/draw', { scope: {}, count: 100 });
    const reviews = ids.map((question, index) => ({
      id: `${batch}-${index}`,
      question,
      isRight: index % 5 > 0,
      at,
      timeZone,
    }));
    await call('study/reviews', { reviews });
  }
}

interface Measured {
  body?: object;
  hasTarget?: boolean;
  runs?: number;
}

async function measure(name: string, path: string, options: Measured = {}) {
  const { body, hasTarget = true, runs = hasTarget ? RUNS : 5 } = options;
  const times: number[] = [];
  let reply: { total?: number; length?: number } = {};
  const cpuBefore = serverCpuMs();
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    reply = await call(`study/${path}`, body);
    times.push(performance.now() - start);
  }
  const cpuMs = serverCpuMs() - cpuBefore;
  times.sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.floor(times.length * share)]?.toFixed(1));
  const verdict = at(0.5) < TARGET_MS ? 'met' : 'MISSED';
  return {
    call: name,
    found: reply.total ?? reply.length ?? '',
    'median ms': at(0.5),
    'p90 ms': at(0.9),
    // A busy machine changes it far less than it does the clock's time.
    'server CPU ms': Number((cpuMs / times.length).toFixed(1)),
    [`under ${TARGET_MS} ms`]: hasTarget ? verdict : '',
  };
}

try {
  await sitEveryQuiz();
  const { total } = await call<QuestionPage>('study/questions');
  const search = (text: string) => `questions?search=${encodeURIComponent(text)}`;
  const [due, offline] = [`due?timeZone=${timeZone}`, `due/offline?timeZone=${timeZone}`];
  const untimed = { hasTarget: false };
  const rows = [
    await measure('Search, a common word', search('artery')),
    await measure('Search, three words', search('renal biopsy fever')),
    await measure('Search, one result', search('57x31')),
    await measure('Search, no result', search('zebra')),
    await measure('Search, Arabic', search('الابهر')),
    await measure('List, last page', `questions?page=${QUIZZES - 1}`),
    await measure('Due queue', due),
    await measure('Progress', 'overview', untimed),
    await measure('Offline copy of the queue', offline, untimed),
  ];

  await practiseForAMonth();
  const scope = {
    courses: ['course-0', 'course-1', 'course-2'],
    quizzes: quizIds.slice(50),
    only: ['wrong', 'noted', 'unpractised'],
  };
  rows.push(
    await measure('Session, the courses to pick from', 'outline'),
    await measure('Session, a count of everything', 'scope/count', { body: { scope: {} } }),
    await measure('Session, a count of a mixed scope', 'scope/count', { body: { scope } }),
    await measure('Session, a draw of 200', 'scope/draw', { body: { scope, count: 200 } }),
  );

  const date = new Date(Date.now() + 60 * DAY_MS).toISOString().slice(0, 10);
  const plan = { name: 'Finals', date, dailyLimit: 200, timeZone };
  const plans = `plans?timeZone=${timeZone}`;
  await call('study/plans/finals', { ...plan, coverage: {} });
  rows.push(
    await measure('Plan for everything, first read', plans, { ...untimed, runs: 1 }),
    await measure('Plan for everything, readiness', plans),
    await measure("Plan for everything, the day's load", due),
    await measure('Plan for everything, offline copy', offline, untimed),
  );
  await call('study/plans/finals', { ...plan, coverage: { quizzes: quizIds.slice(0, 50) } });
  rows.push(await measure("Plan for half, the day's load", due));
  console.log(
    `${total} questions, ${RUNS} runs of each call with a target, Node ${process.version}`,
  );
  console.table(rows);
  console.log(await describeScrolling(`${address}/study`, token));
  const load = loadavg()[0]?.toFixed(1) ?? '';
  console.log(`Load over the last minute: ${load}, on ${availableParallelism()} cores.`);
} finally {
  await stop();
  rmSync(folder, { recursive: true, force: true });
}
