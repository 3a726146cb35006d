import { expect, onTestFinished, test } from 'vitest';
import { BEHAVIOUR_LEVEL } from '#contract/quizzes';
import { API_LEVEL } from '#contract/constants';
import { questionTypes } from '#contract/question-types';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { bile, nerve } from '../../support/moodle/questions';
import { expectOk } from '../../support/server/test-server';

const at = (level) => ({ 'x-rounds-level': String(level) });
const typesOf = ({ data }) => data.map(({ question }) => question.type);

/** Makes something that every client knows pass for a novelty. */
function bringAtLevelOne(table, name) {
  const was = table[name];
  table[name] = 1;
  onTestFinished(() => void (table[name] = was));
}

test('a type above the level comes as unsupported, in Study too, and keeps its answer', async () => {
  bringAtLevelOne(questionTypes.gapselect, 'level');
  const { student, moodle } = await startMoodle({ quiz: { questions: [bile, nerve] } });
  const { attempt, finish } = await beginAttempt(student);
  expect(typesOf(attempt)).toEqual(['unsupported', 'multichoice']);
  expect(attempt.data[0].question).toMatchObject({
    choices: [],
    parts: [],
    displayText: '<p>Bile is made in the _____ and kept in the _____.</p>',
    link: expect.stringContaining(`${moodle.url}/mod/quiz/attempt.php`),
  });

  const whole = expectOk(await student.get('attempts/1', at(1)));
  expect(typesOf(whole)).toEqual(['gapselect', 'multichoice']);
  expect(typesOf(expectOk(await student.get('attempts/1', at(99))))).toEqual(typesOf(whole));
  const { _id, parts } = whole.data[0].question;
  const update = { placed: { [parts[0]._id]: parts[0].choices[0] } };
  expectOk(await student.post('attempts/update/1', { slot: 1, update }, at(1)));

  expect(typesOf(expectOk(await finish()))).toEqual(['unsupported', 'multichoice']);
  await student.post('study/import', { begin: 'all' });
  const studied = async (headers?) =>
    expectOk(await student.get(`study/questions/${_id}`, headers)).question;
  expect(await studied()).toMatchObject({ type: 'unsupported', parts: [] });
  expect(await studied()).not.toHaveProperty('key');
  expect(await studied(at(1))).toMatchObject({ type: 'gapselect', ...update, key: { placed: {} } });
  const offline = async (headers?) =>
    typesOf({ data: expectOk(await student.get('study/due/offline?timeZone=UTC', headers)) });
  expect(await offline()).toEqual(['multichoice']);
  expect((await offline(at(1))).sort()).toEqual(['gapselect', 'multichoice']);
});

test("no type or behaviour is above the app's own level", () => {
  const levels = [...Object.values(questionTypes).map(({ level }) => level), BEHAVIOUR_LEVEL];
  expect(Math.max(...levels)).toBeLessThanOrEqual(API_LEVEL);
});

test('a malformed level is named in the refusal', async () => {
  const { student, moodle } = await startMoodle();
  for (const level of ['', 'two', '1.5', '-1', '1, 2']) {
    expect(await student.post('attempts/start', { quiz: '1' }, at(level))).toMatchObject({
      status: 400,
      body: { userMessage: 'x-rounds-level: expected a whole number, such as 1.' },
    });
  }
  expect(moodle.attempts).toEqual([]);
});
