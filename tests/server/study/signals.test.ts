import { expect, test } from 'vitest';
import { beginAttempt, labelled, startMoodle, stopClock } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from './studying';

/** A Moodle on which any name can sign in. */
async function startClass() {
  const wait = stopClock();
  const site = await startMoodle();
  function join(username) {
    const id = 100 + Object.keys(site.moodle.users).length;
    site.moodle.users[username] ??= { id, username, token: `token${id}`, courses: [2] };
    return site.signIn(username);
  }
  async function pick(username, diaphragm) {
    wait(1);
    const paper = await beginAttempt(await join(username));
    return expectOk(await paper.finish({ diaphragm })).data[0].question;
  }
  return { ...site, join, pick };
}

test('shares show once five have answered, and count only first tries', async () => {
  const { pick, join } = await startClass();
  for (const name of ['a', 'b', 'c']) await pick(name, 'Phrenic');
  await pick('blank', null);
  await pick('d', 'Vagus');
  expect((await pick('d', 'Phrenic')).classShares).toBeUndefined();

  const { classShares, choices, _id } = await pick('e', 'Vagus');
  const shares = ['Phrenic', 'Vagus', 'Accessory'].map(
    (label) => classShares.shares[labelled(choices, label)],
  );
  expect([classShares.students, shares]).toEqual([5, [0.6, 0.4, 0]]);
  const study = studyOf(await join('a'));
  await study.importAll();
  expect(expectOk(await study.open(_id)).question.classShares).toEqual(classShares);
});

test('there are no shares in an open attempt, nor where the key is hidden', async () => {
  const { pick, student, moodle } = await startClass();
  for (const name of ['a', 'b', 'c', 'd', 'e']) await pick(name, 'Phrenic');
  moodle.quizzes[0].reviewrightanswer = 0;
  const paper = await beginAttempt(student);
  expect(JSON.stringify(paper.attempt)).not.toContain('classShares');
  expect((await paper.finish({ diaphragm: 'Vagus' })).response.body).not.toContain('classShares');
});
