import { expect, test } from 'vitest';
import { isBlank, readAnswer } from '#contract/answers';
import { startMoodle } from '../../support/moodle/portal';
import { beat, IN_PARTS } from '../../support/moodle/questions';
import { sitAttempt } from '../../support/moodle/sitting';
import { someAnswer } from '../../support/moodle/some-answer';
import { expectOk } from '../../support/server/test-server';

const answersIn = ({ data }) => data.map((entry) => readAnswer(entry.question.type, entry));

test.each(['4.1', '4.5', '5.0'])(
  'answers in parts are saved, changed at the submit and reviewed on Moodle %s',
  async (version) => {
    const { student } = await startMoodle({ version, quiz: { questions: IN_PARTS } });
    const { attempt, send, read, finish } = await sitAttempt(student);
    const updates = (turn) =>
      attempt.data.map(({ slot, question }) => ({ slot, update: someAnswer(question, turn) }));
    const given = (turn) => updates(turn).map(({ update }) => update);
    expect(answersIn(attempt).every(isBlank)).toBe(true);

    for (const update of updates(0)) expectOk(await send('update', update));
    expect(answersIn(expectOk(await read()))).toEqual(given(0));

    const review = expectOk(await finish(updates(1)));
    expect(answersIn(review)).toEqual(given(1));
    const keyless = review.data.filter(({ question }) => !question.key);
    expect(keyless.map(({ question }) => question.type)).toEqual(['dragimage']);
  },
);

test('an untouched ordering question is not sent with the submit', async () => {
  const { student, moodle } = await startMoodle({ quiz: { questions: [beat] } });
  const { finish } = await sitAttempt(student);
  const review = expectOk(await finish([{ slot: 1, update: { ordered: [] } }]));
  expect(answersIn(review)).toEqual([{ ordered: [] }]);
  expect(moodle.attempts[0].slots[0].steps).toEqual([{}]);
});
