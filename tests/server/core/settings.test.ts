import { expect, test } from 'vitest';
import { parseSettings } from '../../../server/cli/settings';

test('a setting that is missing or blank has its default', () => {
  expect(parseSettings({ PORT: ' ', MOODLE_URL: '' })).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    DATA_DIR: './data',
    MAINTENANCE: false,
  });
});

test('settings are tidied', () => {
  expect(
    parseSettings({ PORT: '8080 ', MAINTENANCE: '1', MOODLE_URL: 'https://m.example/lms/' }),
  ).toMatchObject({
    PORT: 8080,
    MAINTENANCE: true,
    MOODLE_URL: 'https://m.example/lms',
  });
});

test.each([
  [{ PORT: '70000' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ MAINTENANCE: 'soon' }, 'MAINTENANCE must be true or false.'],
  [{ SECRET: 'hunter2' }, 'SECRET must be at least 32 characters long.'],
  [
    { FORGOT_PASSWORD_URL: 'javascript:x' },
    'FORGOT_PASSWORD_URL must be an http:// or https:// address.',
  ],
  [
    { MOODLE_URL: 'https://m.example', CONTENT_DIR: 'courses' },
    'MOODLE_URL cannot be set together with CONTENT_DIR; choose one.',
  ],
])('%j is refused by name, without its value', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(expect.objectContaining({ message }));
});
