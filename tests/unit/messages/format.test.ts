import { expect, test } from 'vitest';
import {
  formatCountdown,
  formatDateTime,
  formatDuration,
  formatFileSize,
  formatGrade,
} from '../../../src/messages/format';

test.each([
  [new Date(2026, 2, 2, 14, 5), /^Monday,? 2 March 2026\D+2:05\spm$/],
  [new Date(2026, 10, 1, 0, 0), /^Sunday,? 1 November 2026\D+12:00\sam$/],
  [new Date(2026, 10, 1, 12, 30), /\D12:30\spm$/],
])('a date has its day first and a 12-hour clock (%#)', (date, words) => {
  expect(formatDateTime(date.getTime())).toMatch(words);
});

test.each([
  [-5, '0 seconds', '0:00'],
  [1000, '1 second', '0:01'],
  [59_600, '1 minute', '1:00'],
  [3_605_000, '1 hour, 5 seconds', '1:00:05'],
  [183_845_000, '2 days, 3 hours, 4 minutes, 5 seconds', '51:04:05'],
])('%d ms is "%s", or %s on a timer', (ms, words, timer) => {
  expect([formatDuration(ms), formatCountdown(ms)]).toEqual([words, timer]);
});

test.each([
  [10, 2, '10'],
  [20 / 3, 2, '6.67'],
  [20 / 3, 0, '7'],
  [-0.001, 2, '0'],
])('the grade %d to %d places is %s', (grade, decimals, shown) => {
  expect(formatGrade(grade, decimals)).toBe(shown);
});

test.each([
  [1, '1 kB'],
  [2_450_001, '2.5 MB'],
])('%d bytes are %s', (bytes, words) => {
  expect(formatFileSize(bytes)).toBe(words);
});
