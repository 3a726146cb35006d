import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../server/startup/sample-accounts';
import { writeFolder } from '../support/server/campus';
import { workIn } from './rounds';

const LIST = 'Year 1\nStudent number;Name;Password\n007;=1+1;\n008;Karim;tide-pool-7\n009;مريم;\n';
const rowsOf = (csv) => parse(csv, { columns: true, bom: true });

test('a class is imported once, with passwords that a spreadsheet opens safely', async () => {
  const { run } = workIn({ 'list.csv': LIST });
  const first = await run('users import list.csv');
  const password = expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('Added: 3.') });
  expect(rowsOf(first.stdout)).toEqual([
    { username: '007', password, name: "'=1+1" },
    { username: '009', password, name: 'مريم' },
  ]);
  expect(await run('users import list.csv')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('Added: 0. Already there and left as they were: 3.'),
  });
});

test('an imported student signs in, and sees a quiz that is added while serving', async () => {
  const CONTENT_DIR = writeFolder({ 'a.gift': 'Q {T}' });
  const { run, serve } = workIn({ 'list.csv': 'Username,Password\n008,tide-pool-7\n' });
  await run('users import list.csv');
  const { call, stop } = await serve({ CONTENT_DIR });
  writeFileSync(join(CONTENT_DIR, 'b.txt'), 'New?\nA. yes\nB. no\nANSWER: A');
  const { token } = await call('moodle/auth', { username: '008', password: 'tide-pool-7' });
  const session = await call('users', SAMPLE_ACCOUNTS[0].profile, token);
  await expect
    .poll(() => call('attempts/start', { quiz: 'b.txt' }, session.token), {
      timeout: 40_000,
      interval: 500,
    })
    .toMatchObject({ data: [{ question: { text: 'New?' } }] });
  const { code, stdout, stderr } = await stop();
  expect([code, stderr]).toEqual([0, '']);
  const [, ...log] = stdout.trim().split('\n');
  expect(log.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'warn', msg: expect.stringContaining('Read the changes') },
  ]);
}, 90_000);

test('one bad row imports nobody, and says so', async () => {
  const { run } = workIn({ 'bad.csv': `${LIST}2.0241E+11;Omar;\n`, 'list.csv': LIST });
  expect(await run('users import bad.csv')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/bad.csv:6: .*losing digits.*\nNobody was imported.\n$/),
  });
  expect(rowsOf((await run('users import list.csv --dry-run')).stdout)).toHaveLength(3);
});

test('lost passwords can be issued again', async () => {
  const { run, serve } = workIn({ 'list.csv': 'Username\namira\n' });
  const [lost] = rowsOf((await run('users import list.csv')).stdout);
  const [issued] = rowsOf((await run('users import list.csv --reset-passwords')).stdout);
  const { call } = await serve();
  expect(await call('moodle/auth', lost)).toMatchObject({ code: 'invalid_credentials' });
  expect(await call('moodle/auth', issued)).toHaveProperty('token');
});
