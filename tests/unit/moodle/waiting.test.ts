import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClock } from '../../../server/platforms/moodle/site/clock';
import { createDispatcher } from '../../../server/platforms/moodle/site/dispatcher';
import { createStudentCache } from '../../../server/platforms/moodle/site/student-cache';
import { Priority, withPriority } from '../../../server/platforms/priority';

const START = Date.parse('2027-03-01T09:00:00Z');

beforeEach(() => {
  vi.useFakeTimers({ now: START, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
});

/** A site that takes one call at a time, and gives these replies in turn and then plain ones. */
function siteWith({ replies = [], takesMs = 0 }) {
  const sentAt = [];
  vi.stubGlobal('fetch', async (_address, { signal }) => {
    sentAt.push((Date.now() - START) / 1000);
    if (takesMs) await new Promise((resolve) => setTimeout(resolve, takesMs));
    signal.throwIfAborted();
    return new Response(null, replies.shift());
  });
  const options = { url: 'https://moodle.example', timeoutMs: 15_000, maxCalls: 1 };
  const send = createDispatcher({ ...options, clock: createClock() });
  const call = () =>
    send('/a.php', { isRead: true }, ({ status }) => status).catch(({ code }) => code);
  return { sentAt, call };
}

test("queueing is not counted in a call's time, and has a limit of its own", async () => {
  const { call, sentAt } = siteWith({ takesMs: 14_000 });
  const results = Promise.all(Array.from({ length: 6 }, call));
  await vi.runAllTimersAsync();
  expect(await results).toEqual([200, 200, 200, 200, 200, 'platform_unreachable']);
  expect(sentAt).toEqual([0, 14, 28, 42, 56]);
});

test.each([
  [429, { 'retry-after': '7' }, 7],
  [503, { 'retry-after': '7' }, 7],
  [503, { 'retry-after': 'Mon, 01 Mar 2027 09:00:05 GMT' }, 5],
  [
    429,
    { 'retry-after': 'Mon, 01 Mar 2027 11:00:04 GMT', date: 'Mon, 01 Mar 2027 11:00:00 GMT' },
    4,
  ],
  [429, { 'retry-after': 'Mon, 01 Mar 2027 08:00:00 GMT' }, 0],
  [429, { 'retry-after': '86400' }, 30],
  [429, { 'retry-after': 'soon' }, 1],
  [429, {}, 1],
])('after a %d with %j, it and the save behind it wait %d s', async (status, headers, seconds) => {
  const { call, sentAt } = siteWith({ replies: [{ status, headers }] });
  const results = withPriority(Priority.answers, () => Promise.all([call(), call()]));
  await vi.runAllTimersAsync();
  expect(await results).toEqual([200, 200]);
  expect(sentAt).toEqual([0, seconds, seconds]);
});

test('a save does not wait for a load that background work began', async () => {
  const cache = createStudentCache(1000);
  const get = (load) => cache.get({ credential: 'token' }, 'key', load);
  void withPriority(Priority.background, () => get(() => new Promise(() => undefined)));
  expect(await withPriority(Priority.answers, () => get(async () => 'own'))).toBe('own');
});

test('once a quick call has set the clock, no slow call moves it, wherever it was dated', () => {
  const calls = fc.array(fc.tuple(fc.nat(15_000), fc.nat(100)));
  const property = fc.property(fc.integer({ min: -1e7, max: 1e7 }), calls, (aheadMs, slow) => {
    const clock = createClock();
    function call(ms, percent) {
      const sentAt = Date.now();
      vi.setSystemTime(sentAt + ms);
      clock.observe(new Date(sentAt + (ms * percent) / 100 + aheadMs).toUTCString(), sentAt);
    }
    call(0, 0);
    const settled = clock.aheadMs();
    expect(Math.abs(settled - aheadMs)).toBeLessThan(2000);
    for (const [ms, percent] of slow) call(ms + 2000, percent);
    expect(clock.aheadMs()).toBeGreaterThanOrEqual(Math.min(settled, aheadMs));
    if (settled !== 0) expect(clock.aheadMs()).toBe(settled);
  });
  fc.assert(property, { seed: 11 });
});
