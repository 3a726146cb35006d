import { afterEach, expect, test, vi } from 'vitest';
import { byDay, sortDeadlines, standingOf } from '../../../src/domain/agenda';
import { matchCourses } from '../../../src/domain/course-search';
import { courseTone } from '../../../src/domain/course-tone';
import { HOUR_MS, MINUTE_MS, readDay, writeDay } from '../../../src/domain/days';
import { setLanguage } from '../../../src/messages';
import { formatWhen } from '../../../src/messages/when';

const DAY_MS = 24 * HOUR_MS;
const noon = () => new Date(2026, 2, 2, 12).getTime();
const item = (at, fields = {}) => ({ kind: 'due', status: 'todo', at, endsAt: null, ...fields });

afterEach(async () => {
  vi.unstubAllEnvs();
  await setLanguage('en');
});

test('a time is put in words that never promise more of it than there is', async () => {
  const cases = [
    ['closes', 59_000, 'Closes in under a minute', 'يُغلق بعد لحظات'],
    ['closes', 119_000, 'Closes in 1 minute', 'يُغلق بعد دقيقة'],
    ['due', 179 * MINUTE_MS, 'Due in 2 hours', 'موعده بعد ساعتين'],
    ['due', 13 * HOUR_MS, 'Due tomorrow', 'موعده غدًا'],
    ['closes', 3 * DAY_MS, 'Closes in 3 days', 'يُغلق بعد 3 أيام'],
    ['opens', 11 * DAY_MS, 'Opens in 11 days', 'يُفتح بعد 11 يومًا'],
    ['event', 20 * DAY_MS, 'Starts in 2 weeks', 'يبدأ بعد أسبوعين'],
    ['due', -DAY_MS, 'Was due yesterday', 'كان موعده أمس'],
    ['closes', -100 * DAY_MS, 'Closed 3 months ago', 'أُغلق منذ 3 أشهر'],
  ];
  const said = () => cases.map(([kind, gap]) => formatWhen(kind, noon() + gap, noon()));
  expect(said()).toEqual(cases.map((row) => row[2]));
  const late = noon() + 11 * HOUR_MS;
  expect(formatWhen('due', late + 2 * HOUR_MS, late)).toBe('Due in 2 hours');
  await setLanguage('ar');
  expect(said()).toEqual(cases.map((row) => row[3]));
});

test("days are the device's own, also where a change of the clocks skips midnight", () => {
  vi.stubEnv('TZ', 'Africa/Cairo');
  const from = readDay('2026-04-23');
  const times = ['04-23T21:59', '04-23T22:00', '04-24T20:59', '04-24T21:00', '04-25T21:00'];
  const items = times.map((time) => item(Date.parse(`2026-${time}Z`)));
  const underWay = item(from - DAY_MS, { endsAt: from + HOUR_MS });
  const days = byDay([item(from - 1), underWay, ...items], from, 3);
  expect(days.map((day) => [writeDay(day.start), day.items])).toEqual([
    ['2026-04-23', [underWay, items[0]]],
    ['2026-04-24', [items[1], items[2]]],
    ['2026-04-25', [items[3]]],
  ]);
  for (const text of ['', 'soon', '2026-02-30', '1969-01-01', '9999-01-01'])
    expect(readDay(text), text).toBeUndefined();
});

test('a copy from the device is read by the time now', () => {
  const cases = [
    [item(2), null],
    [item(1), 'overdue'],
    [item(0, { status: 'started' }), 'overdue'],
    [item(0, { status: 'done' }), 'done'],
    [item(0, { status: null }), null],
    [item(0, { kind: 'closes' }), 'missed'],
    [item(2, { kind: 'closes', status: 'overdue' }), null],
    [item(0, { kind: 'opens', status: 'overdue' }), null],
  ];
  expect(cases.map(([one]) => standingOf(one, 1))).toEqual(cases.map((row) => row[1]));
});

test('old work does not crowd out the week ahead, and what has closed is left out', () => {
  const inDays = (...days) => days.map((day) => item(noon() + day * DAY_MS));
  const firstOf = (items) => sortDeadlines(items, noon()).first;
  expect(firstOf(inDays(-9, -8, -7, -6, 1, 2, 3, 4, 20))).toEqual(inDays(-8, -7, -6, 1, 2, 3, 4));
  expect(firstOf(inDays(1, 10, 11, 12))).toEqual(inDays(1, 10, 11));
  expect(sortDeadlines([item(noon() - 1, { kind: 'closes' })], noon()).all).toEqual([]);
});

test('a search forgives case, order, accents and Arabic spellings', () => {
  const courses = ['Anatomy (Year 1)', 'Sjögren', 'علم الأَدْوِيَة'].map((name) => ({ name }));
  const found = (search) => matchCourses(courses, search).map((one) => courses.indexOf(one));
  expect(['1) ANAT', 'sjogren', 'الادويه', 'anat 2', '.*'].map(found)).toEqual([
    [0],
    [1],
    [2],
    [],
    [],
  ]);
});

test('courses that are numbered in a row differ in colour', () => {
  const ids = ['1297', '1298', '1299', '1300', '1301', '1302', '1303'];
  expect(new Set(ids.map(courseTone)).size).toBe(ids.length);
});
