import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOfDay, localDay, nextDueDay } from '../../../server/services/study/schedule';

const recall = fc.record({ day: fc.integer({ min: 20_000, max: 20_400 }), isRight: fc.boolean() });

test('the next day follows the last, whatever the order of reviews and their repeats', () => {
  const holds = fc.property(fc.array(recall, { minLength: 1, maxLength: 12 }), (history) => {
    const due = nextDueDay(history);
    expect(due).toBeGreaterThan(Math.max(...history.map(({ day }) => day)));
    expect(nextDueDay([...history.toReversed(), ...history])).toBe(due);
  });
  fc.assert(holds, { seed: 7, numRuns: 100 });
});

test.each([
  ['2027-01-10T21:59:59Z', 'Africa/Cairo', '2027-01-10'],
  ['2027-01-10T22:00:00Z', 'Africa/Cairo', '2027-01-11'],
  ['2027-07-10T21:00:00Z', 'Africa/Cairo', '2027-07-11'],
  ['2027-01-01T03:00:00Z', 'America/New_York', '2026-12-31'],
])('%s in %s is on %s', (time, zone, date) => {
  expect(dateOfDay(localDay(Date.parse(time), zone))).toBe(date);
});
