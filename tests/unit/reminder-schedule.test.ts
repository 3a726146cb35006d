import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../server/durations';
import { createSchedule } from '../../server/services/reminders/schedule';
import { reminderChange } from '../support/telegram/reminders';

const CAIRO = 'Africa/Cairo';
const at = (time) => Date.parse(`2027-03-${time}:00+02:00`);
const clockAt = (time) => new Date(time).toLocaleTimeString('en-GB', { timeZone: CAIRO });
const scheduleOf = (user, changes?) => createSchedule(user, reminderChange(changes), CAIRO);

test('a deadline in the night is told before quiet hours, and one after them when they end', () => {
  const timesOf = (time) =>
    scheduleOf('salma')
      .remindersOf({ _id: 'quiz', at: at(time) }, at('01T00:00'))
      .map((one) => clockAt(one.at).slice(0, 2));
  expect(timesOf('05T02:00')).toEqual(['22', '07']);
  expect(timesOf('05T07:15')).toEqual(['22', '07']);
  expect(timesOf('05T08:00')).toEqual(['07', '07']);
  expect(timesOf('05T23:59')).toEqual(['22', '07']);
});

test('whatever the quiet hours, nothing falls in them, and a reminder comes before its deadline', () => {
  const hour = fc.integer({ min: 0, max: 23 });
  const clock = (hours) => `${String(hours % 24).padStart(2, '0')}:00`;
  const later = fc.integer({ min: 2 * DAY_MS, max: 3 * DAY_MS });
  const property = fc.property(fc.string(), hour, hour, later, (user, from, length, ahead) => {
    const schedule = scheduleOf(user, { quietFrom: clock(from), quietUntil: clock(from + length) });
    const [now, deadline] = [at('01T00:00'), at('01T00:00') + ahead];
    for (const reminder of schedule.remindersOf({ _id: 'quiz', at: deadline }, now)) {
      expect(schedule.isQuiet(reminder.at)).toBe(false);
      expect(deadline - reminder.at).toBeGreaterThanOrEqual(30 * MINUTE_MS);
    }
    expect(schedule.nextPoll(deadline)).toBeGreaterThan(deadline);
    expect(schedule.isQuiet(schedule.nextPoll(deadline))).toBe(false);
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});

test("a class's polls are spread over the hour", () => {
  const now = at('01T12:00');
  const perMinute = new Array(60).fill(0);
  for (let user = 0; user < 2000; user++) {
    const poll = scheduleOf(`user ${user}`, { quiet: false }).nextPoll(now);
    perMinute[Math.floor(((poll - now) % HOUR_MS) / MINUTE_MS)]++;
  }
  expect(Math.max(...perMinute)).toBeLessThan(60);
});

test('the nudge keeps to the clock when summer time begins', () => {
  const schedule = scheduleOf('salma');
  const [latest] = schedule.nudges(Date.parse('2027-04-30T18:05:00+03:00'));
  expect([latest.name, clockAt(latest.at)]).toEqual(['study 2027-04-30', '18:00:00']);
});
