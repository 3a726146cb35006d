import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createAccounts } from '../../../server/platforms/campus/accounts';
import { loadContent, readContent } from '../../../server/platforms/campus/content/load-content';
import { surveyFolder } from '../../../server/platforms/campus/content/survey';
import { DOUBT_MS, openLiveCampus } from '../../../server/platforms/campus/live-campus';
import { writeFolder } from '../../support/server/campus';
import { sit, stopClock } from '../../support/server/student';
import { startServer } from '../../support/server/test-server';

async function follow(files) {
  const folder = join(
    writeFolder(
      Object.fromEntries(Object.entries(files).map(([path, data]) => [`site/${path}`, data])),
    ),
    'site',
  );
  const passwordCost = { N: 16, r: 1, p: 1 };
  const printed = [];
  let campus;
  const server = await startServer(async ({ store }) => {
    await createAccounts(store, passwordCost).add('student', 'student');
    campus = await openLiveCampus({
      store,
      folder,
      passwordCost,
      report: (line) => printed.push(line),
    });
    return { platform: campus.platform };
  });
  const student = await server.signIn('student');
  return {
    folder,
    printed,
    student,
    look: campus.refresh,
    settle: () => campus.refresh().then(campus.refresh),
    write: (path, data) => writeFileSync(join(folder, path), data),
    start: (quiz) => student.post('attempts/start', { quiz }),
  };
}

test("an editor's save reaches new attempts, and an open one keeps its questions", async () => {
  const { folder, student, write, settle } = await follow({ 'q.gift': 'Old {T}' });
  const open = await sit(student, 'q.gift');
  write('.q.gift.tmp', 'New <img src="p.png"> {F}');
  write('p.png', 'picture');
  renameSync(join(folder, '.q.gift.tmp'), join(folder, 'q.gift'));
  await settle();
  expect(await open.finish(['True'])).toMatchObject({
    grades: 1,
    data: [{ question: { text: 'Old' } }],
  });
  expect((await sit(student, 'q.gift')).question(1).text).toBe('New');
});

test('nothing is taken up while files are still arriving', async () => {
  const { write, look, start } = await follow({ 'q.gift': 'Q {T}' });
  for (const text of ['One {T}', 'One {T}\n\nTwo {T}']) {
    write('new.gift', text);
    await look();
    expect((await start('new.gift')).status).toBe(404);
  }
  await look();
  expect((await start('new.gift')).body.data).toHaveLength(2);
});

test('only new problems are printed', async () => {
  const { write, settle, printed } = await follow({ 'a.gift': 'Q {T}\n\nBad {' });
  write('b.gift', 'Q {T}\n\n\nBad {');
  await settle();
  await settle();
  expect(printed).toEqual(
    [/^a.gift:3/, /^b.gift:4/, /Problems: 2/].map((line) => expect.stringMatching(line)),
  );
});

test('a folder that goes, or comes back empty, never empties the site', async () => {
  const wait = stopClock();
  const { folder, write, settle, start, printed } = await follow({ 'q.gift': 'Q {T}' });
  rmSync(folder, { recursive: true });
  await settle();
  mkdirSync(folder);
  write('course.yaml', '');
  await settle();
  wait(DOUBT_MS);
  await settle();
  expect((await start('q.gift')).status).toBe(200);
  expect(printed).toEqual(
    [/could not be read/, /nothing to show/].map((line) => expect.stringMatching(line)),
  );

  write('back.gift', 'Q {T}');
  await settle();
  expect((await start('back.gift')).status).toBe(200);
});

test('the loss of most files is believed only once it has lasted', async () => {
  const wait = stopClock();
  const { folder, settle, start } = await follow({
    'a.gift': 'Q {T}',
    'b.gift': 'Q {T}',
    'c.gift': 'Q {T}',
  });
  for (const name of ['b.gift', 'c.gift']) rmSync(join(folder, name));
  await settle();
  expect((await start('b.gift')).status).toBe(200);
  wait(DOUBT_MS);
  await settle();
  expect((await start('c.gift')).status).toBe(404);
});

test('an exam does not lose its password to a copy that stalls', async () => {
  stopClock();
  const { write, settle, start } = await follow({ 'q.gift': 'Q {T}', 'q.yaml': 'password: x' });
  write('q.yaml', '');
  await settle();
  expect((await start('q.gift')).body.code).toBe('quiz_password_needed');
});

test('a folder that is read again opens only what has changed, and equals a fresh reading', async () => {
  const folder = writeFolder({
    'A/course.yaml': 'summary: "![](shared.png)"',
    'A/shared.png': 'one',
    'A/shows.gift': 'Shown <img src="shared.png"> {T}',
    'A/lacks.gift': 'Sound {T}\n\nLacking <img src="late.png"> {T}',
    'A/paper.md': '1. Which nerve?\n\na) Radial\nb) Ulnar\n\nAnswer: b',
    'B/other.gift': 'Other {T}',
  });
  const write = (path, data) => writeFileSync(join(folder, path), data);
  let survey;
  const read = async () => readContent((survey = await surveyFolder(folder, survey)));
  const bodyIn = ({ quizzes }) => quizzes.get('B~other.gift').questions[0].body;
  const untouched = bodyIn(await read());
  const edits = [
    () => write('A/shared.png', 'another'),
    () => write('A/late.png', 'late'),
    () => write('A/paper.yaml', 'type: quiz'),
    () => write('A/shows.yaml', 'id: renamed\npasword: x'),
    () => write('A/shows.yaml', 'id: again\npassword: x'),
    () => write('A/course.yaml', 'name: No picture now'),
    () => write('A/shows.gift', 'Plain {F}'),
    () => rmSync(join(folder, 'A/late.png')),
    () => rmSync(join(folder, 'A/paper.yaml')),
    () => renameSync(join(folder, 'A'), join(folder, 'C')),
  ];
  for (const edit of edits) {
    edit();
    const content = await read();
    expect(content, String(edit)).toEqual(loadContent(folder));
    expect(bodyIn(content)).toBe(untouched);
  }
});
