import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import type { Attempt, AttemptSummary } from '#contract/attempts';
import type { Course } from '#contract/catalogue';
import type { Quiz } from '#contract/quizzes';
import { runRounds } from '../scripts/launch';
import { CHROMIUM_ARGS, findChromium, NO_CHROMIUM } from '../tests/support/chromium';
import { serveCampus, writeQuiz } from './load/campus';
import { startServer } from './load/server';
import { signIn, type Student } from './load/student';
import { timeDriver } from './phone/driver';
import {
  comeBack,
  moodlePages,
  roundsPages,
  SHORT_QUIZ_LENGTH,
  walk,
  type Journey,
  type Pages,
  type Site,
} from './phone/journeys';
import { CONDITIONS, openPhone } from './phone/phone';
import { describePictures } from './phone/pictures';
import { median, printJourneys, printTaps } from './phone/report';
import { timeMoodleTaps, timeTaps } from './phone/taps';

const { MOODLE_TEST_URL, MOODLE_TEST_USERNAME, MOODLE_TEST_PASSWORD, MOODLE_TEST_QUIZ } =
  process.env;
const { MOODLE_TEST_SHORT_QUIZ: shortQuiz } = process.env;
const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const STUDENT = 'student';

async function startCampus(folder: string) {
  mkdirSync(join(folder, 'courses'), { recursive: true });
  for (const count of [10, SHORT_QUIZ_LENGTH, 100, 200])
    writeFileSync(join(folder, 'courses', `${count}.gift`), writeQuiz(count));
  const tomorrow = new Date(Date.now() + 24 * 3_600_000).toISOString().slice(0, 10);
  writeFileSync(join(folder, 'courses', 'due.gift'), writeQuiz(1));
  writeFileSync(join(folder, 'courses', 'due.yaml'), `closes: ${tomorrow} 23:00 +00:00`);
  const settings = { CONTENT_DIR: 'courses' };
  await runRounds(['users', 'add', STUDENT], { cwd: folder, settings }, STUDENT);
  return serveCampus(folder);
}

async function finishOpenAttempts({ call }: Student, quiz: string): Promise<void> {
  const attempts = await call<AttemptSummary[]>(`attempts?quiz=${quiz}`);
  for (const { _id } of attempts.filter(({ state }) => !state))
    await call(`attempts/finish/${_id}`, {});
}

async function measureJourneys(
  browser: Browser,
  address: string,
  account: Omit<Site, 'category' | 'course'>,
) {
  const student = await signIn(address, account.username, account.password);
  const { course } = await student.call<Quiz>(`quizzes/${account.quiz}`);
  const { category } = await student.call<Course>(`courses/${course}`);
  const site = { ...account, course, category };

  const moodleTaps: number[] = [];
  async function run(pages: Pages): Promise<Journey> {
    await finishOpenAttempts(student, site.quiz);
    await finishOpenAttempts(student, site.shortQuiz);
    const phone = await openPhone(browser);
    const first = await walk(phone, pages, site).finally(phone.close);
    const installed = await openPhone(browser, { mayInstall: true });
    try {
      const later = await comeBack(installed, pages, site);
      if (!pages.isInstallable) moodleTaps.push(...(await timeMoodleTaps(installed)));
      return { ...first, ...later };
    } finally {
      await installed.close();
    }
  }
  const [rounds, moodle]: [Journey[], Journey[]] = [[], []];
  // Turn about, so that whatever else the machine does falls on both.
  for (let turn = 0; turn < RUNS; turn++) {
    rounds.push(await run(roundsPages(address, site)));
    if (MOODLE_TEST_URL) moodle.push(await run(moodlePages(MOODLE_TEST_URL, site)));
  }
  await finishOpenAttempts(student, site.quiz).finally(student.leave);
  printJourneys(rounds, moodle);
  if (MOODLE_TEST_URL) console.log(`Tap to paint in Moodle: ${median(moodleTaps).toFixed(0)} ms.`);
  const bare = await openPhone(browser);
  const driverMs = await timeDriver(bare, roundsPages(address, site)).finally(bare.close);
  console.log(`The driver's own share of answering in Rounds: ${(driverMs / 1000).toFixed(1)} s.`);
}

async function measureTaps(
  browser: Browser,
  address: string,
  questions: number,
): Promise<number[]> {
  const { call, token, leave } = await signIn(address, STUDENT);
  const { _id } = await call<Attempt>('attempts/start', { quiz: `${questions}.gift` }).finally(
    leave,
  );
  const phone = await openPhone(browser);
  await phone.signInWith(token);
  await phone.page.goto(`${address}/attempts/${_id}`);
  return timeTaps(phone, questions).finally(phone.close);
}

async function measureTimes(browser: Browser, folder: string): Promise<void> {
  const campus = await startCampus(join(folder, 'campus'));
  try {
    if (
      MOODLE_TEST_URL &&
      MOODLE_TEST_USERNAME &&
      MOODLE_TEST_PASSWORD &&
      MOODLE_TEST_QUIZ &&
      shortQuiz
    ) {
      const portal = await startServer(join(folder, 'portal'), { MOODLE_URL: MOODLE_TEST_URL });
      const account = {
        username: MOODLE_TEST_USERNAME,
        password: MOODLE_TEST_PASSWORD,
        quiz: MOODLE_TEST_QUIZ,
        shortQuiz,
      };
      await measureJourneys(browser, portal.address, account).finally(() => portal.stop());
    } else if (MOODLE_TEST_URL) {
      throw new Error('Also set the other four MOODLE_TEST_ settings in docs/figures.md.');
    } else {
      await measureJourneys(browser, campus.address, {
        username: STUDENT,
        password: STUDENT,
        quiz: '100.gift',
        shortQuiz: `${SHORT_QUIZ_LENGTH}.gift`,
      });
    }
    printTaps(
      await measureTaps(browser, campus.address, 10),
      await measureTaps(browser, campus.address, 200),
    );
  } finally {
    await campus.stop();
  }
}

const executablePath = findChromium();
if (!executablePath) throw new Error(NO_CHROMIUM);
const { width, megabitsPerSecond, roundTripMs, cpuSlowdown } = CONDITIONS;
console.log(
  `${width} px, ${megabitsPerSecond} Mbit/s, ${roundTripMs} ms round trip, ${cpuSlowdown}x CPU slowdown. ` +
    `Medians of ${RUNS}, on ${cpus().length} cores at a load of ${loadavg()[0]?.toFixed(1) ?? '?'}.`,
);

const folder = mkdtempSync(join(tmpdir(), 'rounds-bench-'));
const browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
try {
  if (process.argv[2] !== 'pictures') await measureTimes(browser, folder);
  console.log(await describePictures(browser, join(folder, 'pictures')));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
