import { expect, test } from 'vitest';
import { beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { ONLY_JUST_AFTER } from '../../support/moodle/quiz-functions';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, RIGHT, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';

const UNTIL_CLOSED = 0x11100;
const ONCE_CLOSED = 0x10;
const timeclose = Date.parse('2027-03-02T09:00:00Z') / 1000;

test.each([
  ['everything is always shown', {}, true],
  ['everything is shown after the close too', { timeclose }, true],
  ['right answers are never shown', { reviewrightanswer: 0 }, true],
  ['right answers come only after the close', { timeclose, reviewrightanswer: ONCE_CLOSED }, true],
  ['it would end at a close that is not set', { reviewattempt: UNTIL_CLOSED }, true],
  ['it ends at the close', { timeclose, reviewattempt: UNTIL_CLOSED }, false],
  ['it ends after two minutes', { reviewattempt: ONLY_JUST_AFTER }, false],
  ['right answers go after two minutes', { reviewrightanswer: ONLY_JUST_AFTER }, false],
  ['marks go at the close', { timeclose, reviewmarks: UNTIL_CLOSED }, false],
  ['feedback goes at the close', { timeclose, reviewgeneralfeedback: UNTIL_CLOSED }, false],
  ['there is none', { reviewattempt: 0 }, false],
])('whether a Moodle review lasts, when %s', async (_, quiz, reviewIsLasting) => {
  stopClock();
  const paper = await beginAttempt((await startMoodle({ quiz })).student);
  expect(expectOk(await paper.finish())).toMatchObject({ reviewIsLasting });
});

test('a review that a closed quiz still shows lasts', async () => {
  const wait = stopClock();
  const quiz = { timeclose: Date.now() / 1000 + 600, reviewrightanswer: UNTIL_CLOSED };
  const paper = await beginAttempt((await startMoodle({ quiz })).student);
  expect(expectOk(await paper.finish()).reviewIsLasting).toBe(false);
  wait(601);
  expect(expectOk(await paper.read()).reviewIsLasting).toBe(true);
});

test('a campus review lasts', async () => {
  const { signIn } = await startCampus({ files: { 'Bones.gift': BASIC_QUIZ } });
  const paper = await sit(await signIn('student'), 'Bones.gift');
  expect((await paper.finish(RIGHT)).reviewIsLasting).toBe(true);
});
