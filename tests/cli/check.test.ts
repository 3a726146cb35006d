import { expect, test } from 'vitest';
import { workIn } from './rounds';

const files = {
  'site/good.gift': 'One <img src="p.png"> {T}\n\nTwo {=a ~b}',
  'site/p.png': 'picture',
  'site/A/bad.gift': 'One {T}\n\nTwo {~a ~b}',
};

test('a sound file passes', async () => {
  expect(await workIn(files).run('check site/good.gift')).toEqual({
    code: 0,
    stdout: '2 questions, 0 problems.\n',
    stderr: '',
  });
});

test('a broken question fails the check, by file and line', async () => {
  expect(await workIn(files).run('check site/A/bad.gift')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^site\/A\/bad.gift:3: .*marked right.*\n1 question, 1 problem.\n$/,
    ),
  });
});

test('--json gives the count and the problems of a whole folder', async () => {
  const { code, stdout } = await workIn(files).run('check site --json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    questions: 3,
    problems: [{ file: 'site/A/bad.gift', line: 3, message: expect.any(String) }],
    notes: [],
  });
});

test('a note is printed and listed, and the check still passes', async () => {
  const { run } = workIn({ 'site/q.gift': 'One {T}', 'site/q.yaml': 'password: sesame #1' });
  expect(await run('check site')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^site\/q.yaml:1: Note: password .*\n1 question, 0 problems.\n$/),
  });
  const { code, stdout } = await run('check site --json');
  expect([code, JSON.parse(stdout).notes]).toEqual([
    0,
    [{ file: 'site/q.yaml', line: 1, message: expect.not.stringContaining('sesame') }],
  ]);
});

test('a path that does not exist is named', async () => {
  expect(await workIn().run('check nowhere')).toMatchObject({
    code: 1,
    stderr: 'nowhere could not be read: there is no such file or folder.\n',
  });
});
