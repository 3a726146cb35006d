import { expect, test } from 'vitest';
import { answersOf, beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';

/** A ten-minute attempt with its first answer saved. */
async function beginTimed(overduehandling, site = {}) {
  const wait = stopClock();
  const server = await startMoodle({ quiz: { timelimit: 600, overduehandling }, ...site });
  const paper = await beginAttempt(server.student);
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  return { ...server, paper, wait };
}

test.each([-7_200_000, 300_000])(
  "the deadline is right when Moodle's clock is %d ms ahead",
  async (clockAheadMs) => {
    const { attempt } = (await beginTimed('autosubmit', { clockAheadMs })).paper;
    expect(Math.abs(attempt.deadline - attempt.serverTime - 600_000)).toBeLessThan(1000);
  },
);

test.each([
  ['arrival', 0],
  ['reply', 0],
  ['arrival', 300_000],
  ['reply', -300_000],
])(
  'slow calls dated at %s leave the deadline alone, with Moodle %d ms ahead',
  async (at, clockAheadMs) => {
    const { moodle, paper, wait } = await beginTimed('autosubmit', { clockAheadMs });
    moodle.intercept = ({ response }) => {
      wait(9);
      if (at === 'reply') response.setHeader('date', new Date(moodle.now() * 1000).toUTCString());
    };
    expect(expectOk(await paper.read()).deadline).toBe(paper.attempt.deadline);
  },
);

test("a cached picture's old date does not move the deadline", async () => {
  const { moodle, student, paper, wait } = await beginTimed('autosubmit');
  moodle.intercept = ({ name, response }) => {
    if (name.includes('pluginfile')) response.setHeader('date', new Date(0).toUTCString());
    else wait(3);
  };
  expectOk(await student.get('files?ref=/33/mod_page/content/1/coat.png'));
  expect(expectOk(await paper.read()).deadline).toBe(paper.attempt.deadline);
});

test.each(['autosubmit', 'graceperiod', 'autoabandon'])(
  'with %s, nothing that the app asks at zero spoils the submission',
  async (handling) => {
    const { student, paper, wait } = await beginTimed(handling);
    wait(599);
    expect((await paper.save('mitral', 'False')).body.code).toBe('attempt_overdue');
    wait(3);
    expectOk(await student.get('quizzes/1'));
    expectOk(await student.get('attempts?quiz=1'));
    expect(answersOf(expectOk(await paper.read()))).toEqual(['Phrenic', null, null]);

    const review = expectOk(await paper.finish({ mitral: 'False', 'upper arm': 'Humerus' }));
    expect(review).toMatchObject({ status: 'finished', grades: 10 });
  },
);

test('a submission at zero gets through after a save whose reply was lost', async () => {
  const { moodle, paper, wait } = await beginTimed('autoabandon');
  moodle.intercept = ({ answer, response }) => answer() && response.destroy();
  await paper.save('mitral', 'True');
  moodle.intercept = null;
  wait(601);
  const given = { diaphragm: 'Phrenic', mitral: 'False', 'upper arm': 'Humerus' };
  expect(expectOk(await paper.finish(given))).toMatchObject({ status: 'finished', grades: 10 });
});

test('an overdue attempt can be submitted but not changed', async () => {
  const { student, paper, wait } = await beginTimed('graceperiod');
  wait(700);
  expect((await paper.save('mitral', 'False')).body.code).toBe('attempt_overdue');
  expect((await beginAttempt(student)).attempt).toMatchObject({ status: 'overdue', number: 1 });
  const review = expectOk(await paper.finish({ mitral: 'False' }));
  expect(review).toMatchObject({ status: 'finished', grades: 3.33 });
  expect(answersOf(review)).toEqual(['Phrenic', null, null]);
});

test.each(['autoabandon', 'graceperiod'])(
  'with %s, one left too long has no grade',
  async (handling) => {
    const { student, paper, wait } = await beginTimed(handling);
    wait(2000);
    const abandoned = { state: 1, status: 'abandoned', grades: null, finishedAt: null };
    expect(expectOk(await student.get('attempts?quiz=1'))).toMatchObject([abandoned]);
    expect(expectOk(await paper.read())).toMatchObject(abandoned);
  },
);

test.each([
  ['autosubmit', 'attempt_closed'],
  ['graceperiod', 'attempt_overdue'],
])('with %s, a save that Moodle drops after the limit was cut is %s', async (handling, code) => {
  const { moodle, paper, wait } = await beginTimed(handling);
  moodle.quizzes[0].timelimit = 60;
  wait(200);
  expect((await paper.save('mitral', 'False')).body).toMatchObject({ code, params: { quiz: '1' } });
  expect(answersOf(expectOk(await paper.read()))).toEqual(['Phrenic', null, null]);
});

test('extra time from the teacher is honoured', async () => {
  const { moodle, paper, wait } = await beginTimed('autosubmit');
  moodle.quizzes[0].timelimit = 900;
  wait(610);
  expectOk(await paper.save('mitral', 'False'));
  const { deadline, serverTime } = expectOk(await paper.read());
  expect(deadline - serverTime).toBe(290_000);
});

test('an attempt at a quiz that closes is submitted, and can still be reviewed', async () => {
  const wait = stopClock();
  const { student } = await startMoodle({ quiz: { timeclose: Date.now() / 1000 + 300 } });
  const paper = await beginAttempt(student);
  expect(paper.attempt.deadline - paper.attempt.serverTime).toBe(300_000);
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  wait(400);
  const ended = { status: 'finished', grades: 3.33, reviewable: true };
  expect(expectOk(await paper.read())).toMatchObject(ended);
  expect(expectOk(await student.get('attempts?quiz=1'))).toMatchObject([ended]);
});

test('a submission made in time is not abandoned because Moodle is slow', async () => {
  const { moodle, paper, wait } = await beginTimed('autoabandon');
  wait(590);
  moodle.intercept = ({ name, answer, response }) => {
    if (name !== 'mod_quiz_get_attempt_access_information') return false;
    const { body } = answer();
    wait(12);
    return response.writeHead(200, { date: new Date().toUTCString() }).end(body);
  };
  const review = expectOk(await paper.finish({ mitral: 'False', 'upper arm': 'Humerus' }));
  expect(review).toMatchObject({ status: 'finished', grades: 10 });
});

test.each([
  ['both', true],
  ['only the first', false],
])('two saves fail, Moodle took %s, and a submission at zero keeps the rest', async (_, took) => {
  const { moodle, paper, wait } = await beginTimed('autosubmit');
  moodle.intercept = ({ answer, response }) => answer() && response.destroy();
  await paper.save('mitral', 'False');
  if (!took) moodle.intercept = ({ response }) => response.destroy();
  await paper.save('diaphragm', 'Vagus');
  moodle.intercept = null;
  wait(601);
  const given = { diaphragm: 'Accessory', mitral: 'False', 'upper arm': 'Humerus' };
  expect(answersOf(expectOk(await paper.finish(given)))).toEqual(Object.values(given));
});

test('a submission at the old deadline leaves the attempt open for the extra time', async () => {
  const { moodle, paper, wait } = await beginTimed('autosubmit');
  moodle.quizzes[0].timelimit = 900;
  wait(601);
  const open = expectOk(await paper.finish({}, { isTimeUp: true }));
  expect([open.status, open.deadline - open.serverTime]).toEqual(['inProgress', 299_000]);
  wait(299);
  expect(expectOk(await paper.finish({}, { isTimeUp: true })).status).toBe('finished');
});

test.each([
  ['at zero', 'autosubmit', 601, true],
  ['later than a site is sure to allow', 'autosubmit', 640, false],
  ['after the attempt ended', 'autosubmit', 700, false],
  ['in the grace period', 'graceperiod', 700, false],
])('a submission %s vouches for its answers only if sure', async (_, handling, seconds, took) => {
  const { moodle, paper, wait } = await beginTimed(handling);
  moodle.quizzes[0].reviewattempt = 0;
  wait(seconds);
  const finish = async () => expectOk(await paper.finish({ mitral: 'False' }, { isTimeUp: true }));
  const { status, data, tookAnswers = false } = await finish();
  expect([status, data, tookAnswers]).toEqual(['finished', [], took]);
  expect((await finish()).tookAnswers).toBeUndefined();
});

test('a submission that Moodle ended just before does not vouch for its answers', async () => {
  const { moodle, paper, wait } = await beginTimed('autosubmit');
  moodle.quizzes[0].reviewattempt = 0;
  wait(601);
  moodle.intercept = ({ name }) => {
    if (name === 'mod_quiz_process_attempt') moodle.attempts[0].state = 'finished';
    return false;
  };
  expect(expectOk(await paper.finish({ mitral: 'False' })).tookAnswers).toBe(false);
});
