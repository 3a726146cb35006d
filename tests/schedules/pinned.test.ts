import { beforeAll, expect, test } from 'vitest';
import { installBrowser } from './browser';
import { campus } from './platforms';
import { play } from './play';
import { loadApp } from './tab';

const fate = (kind) => ({ kind, outMs: 10, backMs: 10, againMs: 10 });
const step = (type, seat, details = {}) => ({ type, seat, pauseMs: 100, ...details });

const apps = [];
beforeAll(async () => {
  installBrowser();
  while (apps.length < 3) apps.push(await loadApp());
});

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
