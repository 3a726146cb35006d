import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';

function beginInMoodle(moodle, preflightdata = []) {
  moodle.functions.mod_quiz_start_attempt(moodle.users.student, { quizid: 1, preflightdata });
}

test.each([
  ['sequential', { navmethod: 'sequential' }],
  ['immediateFeedback', { preferredbehaviour: 'immediatefeedback' }],
  ['immediateFeedback', { preferredbehaviour: 'interactive' }],
  ['network', { rules: ['ipaddress'] }],
  ['secureWindow', { rules: ['securewindow'] }],
  ['safeExamBrowser', { rules: ['seb'] }],
  ['other', { rules: ['proctoring'] }],
  ['other', { preferredbehaviour: 'deferredcbm' }],
])('the rule %s (%j) sends the student to Moodle with no attempt used', async (rule, quiz) => {
  const { student, moodle } = await startMoodle({ quiz });
  const link = `${moodle.url}/mod/quiz/view.php?id=501`;
  const refusal = { code: 'quiz_rule_unsupported', params: { quiz: '1', link } };
  expect(expectOk(await student.get('quizzes/1'))).toMatchObject({
    unsupportedRules: [rule],
    link,
  });
  expect((await student.post('attempts/start', { quiz: '1' })).body).toMatchObject(refusal);
  expect(moodle.attempts).toEqual([]);

  beginInMoodle(moodle);
  const update = { slot: 3, update: { written: 'Humerus' } };
  expect((await student.get('attempts/1')).body).toMatchObject(refusal);
  expect((await student.post('attempts/update/1', update)).body).toMatchObject(refusal);
  expect((await student.post('attempts/finish/1')).body).toMatchObject(refusal);

  moodle.functions.mod_quiz_process_attempt(moodle.users.student, {
    attemptid: 1,
    finishattempt: '1',
  });
  // Of a sequential quiz, Moodle's review holds only the pages that were reached.
  expect(expectOk(await student.get('attempts/1')).data).toHaveLength(
    rule === 'sequential' ? 1 : 3,
  );
});

test('a rule that the teacher has just added counts at once', async () => {
  const { student, moodle } = await startMoodle();
  expectOk(await student.get('quizzes/1'));
  moodle.quizzes[0].navmethod = 'sequential';
  expect((await student.post('attempts/start', { quiz: '1' })).body.code).toBe(
    'quiz_rule_unsupported',
  );
});

test('the last allowed attempt can be continued', async () => {
  const { student } = await startMoodle({ quiz: { attempts: 1 } });
  await beginAttempt(student);
  expect(expectOk(await student.get('quizzes/1'))).toMatchObject({ attemptLimit: 1, refusals: [] });
});

test("an attempt begun on Moodle's page asks for the password before it opens", async () => {
  const { student, moodle } = await startMoodle({ quiz: { password: 'aorta' } });
  beginInMoodle(moodle, [{ name: 'quizpassword', value: 'aorta' }]);
  expect((await student.get('attempts/1')).body).toMatchObject({
    code: 'quiz_password_needed',
    params: { quiz: '1' },
  });
  const wrong = await student.post('attempts/start', { quiz: '1', password: 'vein' });
  expect(wrong.body.code).toBe('quiz_password_wrong');
  expectOk(await (await beginAttempt(student, '1', 'aorta')).save('mitral', 'False'));
  expect(moodle.attempts).toHaveLength(1);
});

test('a password that is changed during an attempt is asked for again', async () => {
  const { student, moodle } = await startMoodle({ quiz: { password: 'aorta' } });
  const paper = await beginAttempt(student, '1', 'aorta');
  moodle.quizzes[0].password = 'atrium';
  expect((await paper.save('mitral', 'False')).body.code).toBe('quiz_password_needed');
  const resumed = await student.post('attempts/start', { quiz: '1' });
  expect(resumed.body.code).toBe('quiz_password_needed');
  await beginAttempt(student, '1', 'atrium');
  expectOk(await paper.save('mitral', 'False'));
});

test('a password is stored sealed, and goes with the questions when the attempt ends', async () => {
  const { student, store } = await startMoodle({ quiz: { password: 'aorta' } });
  const rowsOf = (table) => store.selectFrom(table).selectAll().execute();
  const paper = await beginAttempt(student, '1', 'aorta');
  const [{ sealed_password }] = await rowsOf('moodle_open_attempts');
  expect(sealed_password).toMatch(/^v1\./);
  expect(sealed_password).not.toContain('aorta');
  expectOk(await paper.finish());
  expect([await rowsOf('moodle_open_attempts'), await rowsOf('moodle_slots')]).toEqual([[], []]);
});
