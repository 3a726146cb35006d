import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from './studying';

test("an attempt's own mistakes can be practised with no import, whatever a later one got right", async () => {
  const { student } = await startMoodle();
  const study = studyOf(student);
  const sit = async (answers) => expectOk(await (await beginAttempt(student)).finish(answers));
  const mistakesOf = ({ _id }) =>
    study.get('practice', { attempt: _id, only: 'wrong', count: 200 });

  const first = await sit({ diaphragm: 'Vagus', mitral: 'False', 'upper arm': 'Humerus' });
  const [diaphragm, mitral] = first.data.map(({ question }) => question._id);
  expect(await mistakesOf(first)).toEqual([diaphragm]);
  expect((await study.open(diaphragm)).status).toBe(200);

  const second = await sit({ diaphragm: 'Phrenic', mitral: 'True', 'upper arm': 'Humerus' });
  expect(await mistakesOf(first)).toEqual([diaphragm]);
  expect(await mistakesOf(second)).toEqual([mitral]);
  expect(await mistakesOf({ _id: 'unknown' })).toEqual([]);

  await beginAttempt(student);
  expect(await mistakesOf(first)).toEqual([]);
});
