import PQueue from 'p-queue';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answersOf, beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';

const PROCESS = 'mod_quiz_process_attempt';
const PICTURE = 'files?ref=/33/mod_page/content/1/coat.png';

/** Keeps Moodle's next call unanswered until `release`. `queued(n)` waits for n more behind it. */
async function holdNextCall(moodle, makeCall) {
  const release = await new Promise((resolve) => {
    moodle.intercept = ({ response, answer }) => {
      moodle.intercept = null;
      resolve(() => response.end(answer().body));
      return true;
    };
    makeCall();
  });
  const added = vi.spyOn(PQueue.prototype, 'add');
  moodle.calls.length = 0;
  const queued = (count) =>
    vi.waitUntil(() => added.mock.calls.length >= count, { interval: 5, timeout: 20_000 });
  return { release, queued };
}

/** Answers the next `times` calls of this name with `status`, after acting on them if `acts`. */
function turnAway(moodle, wanted, status, retryAfter, { times = 1, acts = false } = {}) {
  moodle.calls.length = 0;
  moodle.intercept = ({ name, response, answer }) => {
    if (name !== wanted || times-- <= 0) return false;
    if (acts) answer();
    return response.writeHead(status, { 'retry-after': retryAfter }).end('<h1>Busy</h1>');
  };
}

test('32 calls are in flight at once by default, and all the others follow', async () => {
  const { student, moodle } = await startMoodle();
  const added = vi.spyOn(PQueue.prototype, 'add');
  const held = [];
  moodle.intercept = ({ response, answer }) =>
    held.push(() => response.setHeader('content-type', 'image/png').end(answer().body));
  const replies = Array.from({ length: 40 }, () => student.get(PICTURE));
  await vi.waitUntil(() => added.mock.calls.length === 40 && held.length >= 32, 20_000);
  expect(added.mock.contexts[0]).toMatchObject({ pending: 32, size: 8 });
  moodle.intercept = null;
  for (const release of held) release();
  expect(new Set((await Promise.all(replies)).map(({ status }) => status))).toEqual(new Set([200]));
});

test('a save goes first, then an open attempt, then browsing, and an import last', async () => {
  const { student, moodle, signIn } = await startMoodle({ maxCalls: 1 });
  const other = await signIn('other');
  const [paper, otherPaper] = [await beginAttempt(student), await beginAttempt(other)];
  const { release, queued } = await holdNextCall(moodle, () => student.get('categories'));
  const replies = [student.post('study/import', { begin: 'all' }), student.get(PICTURE)];
  await queued(2);
  replies.push(otherPaper.read());
  await queued(4);
  replies.push(paper.save('diaphragm', 'Phrenic'));
  await queued(5);

  const order = [];
  moodle.intercept = ({ name }) => {
    const isImport = name === 'mod_quiz_get_quizzes_by_courses' && order.includes(name);
    order.push(isImport ? 'import' : name);
  };
  release();
  for (const reply of await Promise.all(replies)) expectOk(reply);
  expect(order.slice(0, 3)).toEqual([
    PROCESS,
    'mod_quiz_get_quizzes_by_courses',
    'mod_quiz_get_user_attempts',
  ]);
  expect(order.indexOf('/webservice/pluginfile.php')).toBeLessThan(order.indexOf('import'));
});

test('a save whose turn comes after the deadline is held back for the submit', async () => {
  const wait = stopClock();
  const quiz = { timelimit: 600, overduehandling: 'autoabandon' };
  const { student, moodle } = await startMoodle({ quiz, maxCalls: 1 });
  const paper = await beginAttempt(student);
  wait(590);
  const { release, queued } = await holdNextCall(moodle, () => student.get('categories'));
  const saved = paper.save('diaphragm', 'Phrenic');
  await queued(1);
  wait(12);
  release();
  expect((await saved).body.code).toBe('attempt_overdue');
  expect(moodle.calls).not.toContain(PROCESS);
  const given = { diaphragm: 'Phrenic', mitral: 'False', 'upper arm': 'Humerus' };
  expect(expectOk(await paper.finish(given))).toMatchObject({ status: 'finished', grades: 10 });
});

test('a download that is still being read holds up no other call', async () => {
  const { student, moodle } = await startMoodle({ maxCalls: 1 });
  const paper = await beginAttempt(student);
  let download;
  const sending = await new Promise((resolve) => {
    moodle.intercept = ({ response }) => {
      response.writeHead(200, { 'content-type': 'image/png' }).write('A');
      resolve(response);
      return true;
    };
    download = student.get(PICTURE);
  });
  moodle.intercept = null;
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  sending.end(' coat');
  expect((await download).response.body).toBe('A coat');
});

test.each([429, 503])('a read that meets a %d is repeated, but not for ever', async (status) => {
  const { student, moodle } = await startMoodle();
  const name = '/webservice/pluginfile.php';
  turnAway(moodle, name, status, '0', { times: 2 });
  expectOk(await student.get(PICTURE));
  turnAway(moodle, name, status, '0', { times: 9 });
  expect((await student.get(PICTURE)).body).toMatchObject({
    code: 'platform_unreachable',
    userMessage: 'Moodle is busy. Try again in a moment.',
  });
  expect(moodle.calls).toHaveLength(3);
});

test('a save is repeated after a 429, and never after a 503, which Moodle may have acted on', async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  turnAway(moodle, PROCESS, 429, '0');
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  expect(moodle.calls).toEqual([PROCESS, PROCESS]);

  turnAway(moodle, PROCESS, 503, '0', { acts: true });
  expect((await paper.save('mitral', 'True')).status).toBe(502);
  expect(moodle.calls).toEqual([PROCESS]);
  expectOk(await paper.save('mitral', 'False'));
  expect(answersOf(expectOk(await paper.read()))).toEqual(['Phrenic', 'False', null]);
});

test('a long pause in sign-ins is kept by everyone, and stops no save', async () => {
  const { student, moodle, as } = await startMoodle();
  const paper = await beginAttempt(student);
  turnAway(moodle, '/login/token.php', 429, '120');
  for (const username of ['student', 'other']) {
    const reply = await as().post('moodle/auth', { username, password: username });
    expect(reply.body.code).toBe('platform_unreachable');
  }
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  expect(moodle.calls).toEqual(['/login/token.php', PROCESS]);
});

test('every kind of request says that it is from Rounds', async () => {
  const agents = new Set();
  const intercept = ({ request }) => !agents.add(request.headers['user-agent']);
  const { student, as } = await startMoodle({ intercept });
  expectOk(await student.get(PICTURE));
  expectOk(await as().get('config'));
  expect([...agents]).toEqual(['Rounds/1 (Moodle web service client)']);
});

test('a save reads each of its rows once', async () => {
  const { student, store } = await startMoodle();
  const paper = await beginAttempt(student);
  const selects = vi.spyOn(store, 'selectFrom');
  onTestFinished(() => selects.mockRestore());
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  const tables = selects.mock.calls.flat().filter((table) => String(table).startsWith('moodle_'));
  expect(tables).toEqual(['moodle_attempts', 'moodle_slots', 'moodle_open_attempts']);
});
