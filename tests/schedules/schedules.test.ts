import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { installBrowser } from './browser';
import { campus, moodle } from './platforms';
import { play } from './play';
import { schedules, schedulesUnder } from './schedule';
import { loadApp } from './tab';

const { npm_lifecycle_event: SCRIPT, SCHEDULES, SEED = 2027, SHRINK } = process.env;
/** Shared between the two platforms. */
const COUNT = Number(SCHEDULES ?? (SCRIPT === 'test:schedules' ? 1000 : 100));
const EACH_MS = 10_000;

const apps = [];
beforeAll(async () => {
  installBrowser();
  while (apps.length < 3) apps.push(await loadApp());
});

const platforms = [
  ['the campus', campus, Number(SEED)],
  ['Moodle', moodle, Number(SEED) + 1],
];

/** Gives what the schedules met with, since those that got nowhere would keep every promise too. */
async function playAll(platform, arbitrary, runs) {
  const met = new Set();
  const keepsItsPromises = fc.asyncProperty(arbitrary, async (schedule) => {
    for (const outcome of (await play(platform, apps, schedule)).outcomes) met.add(outcome);
  });
  await fc.assert(keepsItsPromises, { ...runs, unbiased: true, endOnFailure: !SHRINK });
  return [...met].sort();
}

test.each(platforms)(
  `on %s, every answer arrives or the student is told, in ${COUNT / 2} schedules`,
  { timeout: SHRINK ? 0 : COUNT * EACH_MS },
  async (_, platform, seed) => {
    expect(await playAll(platform, schedules, { seed, numRuns: COUNT / 2 })).toEqual([
      'another account',
      'conflict',
      'refusal',
      'server crash',
      'success',
    ]);
  },
);

const PROMISES = {
  checks: ['no Check is counted twice', 'check'],
  pages: ['no answer is lost at a turn', 'turn'],
} as const;

describe.each(['checks', 'pages'] as const)('with %s', (rule) => {
  const [promise, outcome] = PROMISES[rule];
  const numRuns = Math.ceil(COUNT / 12);
  test.each(platforms)(
    `on %s, ${promise}, in ${numRuns} schedules`,
    { timeout: SHRINK ? 0 : COUNT * EACH_MS },
    async (_, platform, seed) => {
      const met = await playAll(platform, schedulesUnder(rule), { seed, numRuns });
      expect(met).toEqual(expect.arrayContaining([outcome, 'refusal']));
    },
  );
});

test.each(platforms)(
  'on %s, a schedule plays out the same way twice',
  async (_, platform, seed) => {
    const [schedule] = fc.sample(schedules, { seed, numRuns: 1, unbiased: true });
    const { trace } = await play(platform, apps, schedule);
    expect((await play(platform, apps, schedule)).trace).toEqual(trace);
  },
);

describe('schedules that once broke a promise', () => {
  const fate = (kind) => ({ kind, outMs: 10, backMs: 10, againMs: 10 });
  const step = (type, seat, details = {}) => ({ type, seat, pauseMs: 100, ...details });

  test('a tab that finds the attempt ended does not leave another showing an older answer', async () => {
    const { trace } = await play(campus, apps, {
      // The tap reaches the platform, but neither tab hears so before the attempt is closed.
      steps: [step('tap', 1, { slot: 2, choice: 0 }), step('closeAttempt', 0, { pauseMs: 6000 })],
      lastSteps: [step('look', 0)],
      browserFates: ['delivered', 'delivered', 'replyHangs', 'replyHangs', 'delivered'].map(fate),
      moodleFates: [fate('delivered')],
      tabLagMs: 10,
      minutes: 0,
    });
    const beforeHealing = trace.join('\n').split('everything heals')[0];
    expect(beforeHealing).toContain('phone0 is told: Reviewing attempt 1.');
    expect(beforeHealing).not.toContain('phone1 is told');
  });

  test('a tap just before log-out is not sent by whoever comes next', async () => {
    const { trace } = await play(campus, apps, {
      steps: [step('tap', 0, { slot: 2, choice: 0, pauseMs: 10 }), step('lendDevice', 0)],
      lastSteps: [],
      browserFates: [fate('delivered')],
      moodleFates: [fate('delivered')],
      tabLagMs: 10,
      minutes: 0,
    });
    const [beforeHealing] = trace.join('\n').split('everything heals');
    expect(beforeHealing).not.toContain('phone0 attempts/update');
    expect(trace.join('\n')).toContain('platform: slot 2 holds "False"');
  });
});
