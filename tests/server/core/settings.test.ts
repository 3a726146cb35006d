import { expect, test } from 'vitest';
import { parseSettings } from '../../../server/startup/settings';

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

test('file hosts are https unless they say otherwise', () => {
  const MOODLE_FILE_HOSTS = 'S3.example.org, https://cdn.example/ http://10.0.0.5:9000,';
  expect(parseSettings({ MOODLE_FILE_HOSTS }).MOODLE_FILE_HOSTS).toEqual([
    'https://s3.example.org',
    'https://cdn.example',
    'http://10.0.0.5:9000',
  ]);
});

test.each([
  [{ MOODLE_MAX_CALLS: '0' }, 'MOODLE_MAX_CALLS must be a whole number from 1 to 1000.'],
  ...['*.example', 's3.example/bucket', 'ftp://s3.example', 's3.example:port'].map((hosts) => [
    { MOODLE_FILE_HOSTS: hosts },
    'MOODLE_FILE_HOSTS must be host names with commas between them, each without a path or a wildcard.',
  ]),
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
