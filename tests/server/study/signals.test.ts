import { expect, test } from 'vitest';
import { setPrivilege } from '../../../server/store/users';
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

test('administrators see the most reported questions, with no choice or key', async () => {
  const { pick, join, store, student } = await startClass();
  const report = (client, id) => client.post(`interactions?question=${id}&interaction=report`);
  const { _id: nerve } = await pick('a', 'Phrenic');
  await report(await join('a'), nerve);
  const { attempt } = await beginAttempt(student);
  for (const { question } of attempt.data.slice(0, 2)) await report(student, question._id);

  expect((await student.get('reports')).body.code).toBe('admins_only');
  const admin = await join('admin');
  await setPrivilege(store, 'admin', 1000);
  const { body, response } = await admin.get('reports');
  expect(body).toMatchObject([
    { text: 'Which nerve supplies the diaphragm?', quizName: 'Quiz', reports: 2, students: 2 },
    { text: 'The mitral valve has three cusps.', reports: 1 },
  ]);
  expect(response.body).not.toMatch(/Phrenic|Vagus|False|C3/);
});
