import { expect, test } from 'vitest';
import { setPrivilege } from '../../../server/store/users';
import { beginAttempt, startMoodle, stopClock } from '../../support/moodle/portal';
import { nerve, SHORT } from '../../support/moodle/questions';
import { refusal } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from '../study/studying';
import { startClass } from './class';

const tap = (client, id) => client.post(`interactions?question=${id}&interaction=report`);

test('a report is closed once, its reporter told, and one made meanwhile stays open', async () => {
  const wait = stopClock();
  const site = await startClass({ 'A/q.gift': 'Veins have valves.{T}', 'A/q.yaml': 'id: quiz' });
  const { admin, salma, omar, get } = site;
  const { _id: id } = (await site.take('salma', ['True'])).data[0].question;
  await site.take('omar', ['True']);
  const explain = (reason) => salma.post(`reports/reason/${id}`, { reason });
  const reason = async () => expectOk(await salma.get(`reports/reason/${id}`)).reason;
  await tap(salma, id);
  expectOk(await explain(' Not <all> do. '));
  expect(await explain('x'.repeat(1001))).toMatchObject(refusal(400, 'invalid_request'));
  const [{ latestAt: upTo, ...seen }] = (await get('reports')).reports;
  expect(seen).toMatchObject({ reports: 1, students: 2, reasons: ['Not <all> do.'] });

  wait(1);
  await tap(omar, id);
  const close = () => admin.post(`admin/reports/close/${id}`, { outcome: 'dismissed', upTo });
  (await Promise.all([close(), close()])).forEach(expectOk);
  expect(await site.told('salma')).toMatchObject([
    { outcome: 'dismissed', stem: 'Veins have valves.' },
  ]);
  expect(await site.told('omar')).toEqual([]);
  await explain('Not <all> do.');
  await salma.post(`interactions/${id}?interaction=report&on=true`);
  expect(expectOk(await admin.get('reports'))).toMatchObject([{ reports: 1 }]);
  expect(await reason()).toBe('Not <all> do.');
  const tallyFor = async (student) =>
    expectOk(await student.post(`interactions/${id}?interaction=like`)).reported;
  expect(await tallyFor(salma)).toEqual({ count: 2, byMe: true, hasReason: true });
  expect(await tallyFor(omar)).toEqual({ count: 2, byMe: true });

  await tap(salma, id);
  await tap(salma, id);
  expect(await reason()).toBe('');
  expect((await get('reports')).reports).toMatchObject([{ reports: 2, reasons: [] }]);
});

const LONG = `Which nerve supplies the diaphragm? ${'A long history. '.repeat(30)}The end.`;

async function reportOnMoodle(quizzes, courses = [2]) {
  const wait = stopClock();
  const questions = [{ ...nerve, text: `<p>${LONG}</p>` }, ...SHORT.slice(1)];
  const site = await startMoodle({ quizzes: quizzes.map((quiz) => ({ questions, ...quiz })) });
  site.moodle.users.admin = { id: 100, username: 'admin', token: 'token100', courses };
  const admin = await site.signIn('admin');
  await setPrivilege(site.store, 'admin', 1000);
  const { _id: id } = expectOk(await (await beginAttempt(site.student)).finish()).data[0].question;
  expectOk(await site.student.post(`reports/reason/${id}`, { reason: 'Too long' }));

  /** Both routes go by one rule. */
  async function isShown() {
    const [whole, released] = [await admin.get('admin/reports'), await admin.get('reports')];
    const bodies = whole.response.body + released.response.body;
    expect(bodies).not.toMatch(/Phrenic|Vagus|C3/);
    expect(expectOk(released)).toHaveLength(expectOk(whole).reports.length);
    if (whole.body.withheld > 0) expect(bodies).not.toMatch(/diaphragm|Too long|Quiz/);
    return whole.body.reports.length > 0;
  }
  return { ...site, admin, id, wait, isShown };
}

test('on Moodle, nothing is shown of a quiz that the administrator could still sit', async () => {
  const { admin, student, moodle, id, isShown } = await reportOnMoodle([{ attempts: 2 }, {}]);
  const close = () =>
    admin.post(`admin/reports/close/${id}`, { outcome: 'resolved', upTo: Date.now() });
  expect(await isShown()).toBe(false);
  expect(await close()).toMatchObject(refusal(404, 'not_found'));

  const first = await beginAttempt(admin);
  expect(await isShown()).toBe(false);
  await first.finish();
  expect(await isShown()).toBe(true);
  moodle.quizzes[0].reviewrightanswer = 0;
  expect(await isShown()).toBe(false);
  await (await beginAttempt(admin)).finish();
  const [report] = expectOk(await admin.get('admin/reports')).reports;
  expect([report.displayText, report.reasons, report.question]).toEqual([
    LONG,
    ['Too long'],
    undefined,
  ]);
  expect(expectOk(await admin.get('reports'))[0].text).toHaveLength(241);

  // The second quiz turns out to ask the same question.
  await beginAttempt(student, '2');
  expect(await isShown()).toBe(false);
  moodle.quizzes[1].timeclose = Date.now() / 1000 - 60;
  expect(await isShown()).toBe(true);
  expectOk(await close());
  // Her attempt at it is still open, so her notice does not quote the question.
  expect(expectOk(await student.get('notices'))).toMatchObject([
    { content: { outcome: 'resolved', stem: '' } },
  ]);
  expect(await admin.get('admin/results')).toMatchObject(refusal(404, 'folder_needed'));
});

test("on Moodle, another course's reports are shown once that course is known", async () => {
  const { student, isShown } = await reportOnMoodle([{}], []);
  expect(await isShown()).toBe(false);
  await studyOf(student).importAll();
  expect(await isShown()).toBe(true);
});
