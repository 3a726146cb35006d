import '../../support/postgres/instead-of-sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SIGN_IN_RATE, STUDENT_RATE } from '../../../server/http/rate-limit';
import { createInboxMessenger } from '../../../server/messengers/inbox/inbox';
import { migrations } from '../../../server/store/migrations';
import { openPostgres } from '../../../server/store/postgres';
import { startExplainerSite } from '../../support/explainer/explainer-site';
import { query } from '../../support/postgres/admin';
import { createDatabase, EMPTY } from '../../support/postgres/databases';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, refusal, sit, stopTime } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { redeem, startTelegramSite, until } from '../../support/telegram/telegram-site';

/** Two servers, each with its own pool and memory, on one database. */
async function startTwo({ task, parts }) {
  const options = { files: { 'q.gift': BASIC_QUIZ }, database: task.id, parts };
  return [await startCampus(options), await startCampus(options)];
}

/** Makes `count` calls at once, turn and turn about. */
const atOnce = (count, among, call) =>
  Promise.all(Array.from({ length: count }, (_, n) => call(among[n % among.length], n)));
const withStatus = (replies, wanted) => replies.filter(({ status }) => status === wanted);

describe('across two servers', () => {
  test('starts at once make one attempt, and writes from one revision have one winner', async ({
    task,
  }) => {
    const sites = await startTwo({ task });
    const { token } = await sites[0].signIn('student');
    const papers = await atOnce(6, sites, (site) => sit(site.as(token), 'q.gift'));
    expect(new Set(papers.map(({ id }) => id)).size).toBe(1);

    const replies = await atOnce(12, papers, (paper, n) =>
      paper.answer(3, `${n}`, { revision: 0 }),
    );
    expect(withStatus(replies, 409)).toHaveLength(11);
    const written = `${replies.findIndex(({ status }) => status === 200)}`;
    expect((await papers[1].reload()).data[2]).toMatchObject({ written, revision: 1 });

    const blind = await atOnce(12, papers, (paper, n) => paper.answer(3, `again ${n}`));
    expect(new Set(blind.map((reply) => expectOk(reply).revision)).size).toBe(12);
  });

  test('a class starts, submits and reviews a shuffled quiz at once', async ({ task }) => {
    const users = ['a', 'b', 'c', 'd', 'e', 'f'];
    const questions = Array.from({ length: 150 }, (_, n) => `Question ${n} {T}`).join('\n\n');
    const files = { 'q.gift': questions, 'q.yaml': 'shuffleQuestions: true' };
    const options = { files, users, database: task.id };
    const sites = [await startCampus(options), await startCampus(options)];
    const students = await atOnce(users.length, sites, (site, n) => site.signIn(users[n]));

    const papers = await Promise.all(students.map((student) => sit(student, 'q.gift')));
    await Promise.all(papers.map((paper) => paper.finish(['True'])));
    const again = await sit(students[0], 'q.gift');
    await again.finish();
    await atOnce(8, [papers[0], again], (paper) => paper.reload());

    const latest = sites[0].store
      .selectFrom('study_answers')
      .selectAll()
      .where('is_latest', '=', 1);
    expect(await latest.execute()).toHaveLength(users.length * 150);
  });

  test('wrong passwords count towards one limit', async ({ task }) => {
    const guess = { username: 'student', password: 'wrong' };
    const sites = await startTwo({ task });
    const replies = await atOnce(30, sites, (site) => site.as().post('moodle/auth', guess));
    expect([401, 429].map((status) => withStatus(replies, status).length)).toEqual([10, 20]);
  });

  test('sign-ins from one address count towards one rate', async ({ task }) => {
    const wait = stopTime();
    const sites = await startTwo({ task });
    const flood = (count) => atOnce(count, sites, (site) => site.as().post('moodle/auth', {}));
    expect(withStatus(await flood(2 * SIGN_IN_RATE.burst), 400)).toHaveLength(
      SIGN_IN_RATE.burst + SIGN_IN_RATE.perSecond,
    );
    wait(1000);
    expect(withStatus(await flood(40), 400)).toHaveLength(2 * SIGN_IN_RATE.perSecond);
  });

  test('a student who floods one is refused by the other', async ({ task }) => {
    stopTime();
    const [first, second] = await startTwo({ task });
    const student = await first.signIn('student');
    await atOnce(STUDENT_RATE.burst, [student], () => student.get('categories'));
    const elsewhere = [second.as(student.token)];
    const replies = await atOnce(100, elsewhere, (there) => there.get('categories'));
    expect(withStatus(replies, 200)).toHaveLength(STUDENT_RATE.perSecond);
    expect(replies).toContainEqual(expect.objectContaining({ status: 429 }));
  });

  test('one of them polls Telegram, and a code redeemed on both links once', async ({ task }) => {
    const first = await startTelegramSite({ database: task.id });
    const second = await startTelegramSite({ database: task.id, bot: first.bot });
    await until(() => first.bot.callsTo('getMe').length === 2);
    const students = [await first.authenticate('salma'), await second.authenticate('omar')];

    const code = await first.bot.addUser().getCode();
    const replies = await atOnce(6, students, (student) => redeem(student, code));
    expect(withStatus(replies, 200)).toHaveLength(1);
    expect(first.bot.callsTo('deleteWebhook')).toHaveLength(1);
    expect(first.bot.conflicts).toBe(0);
  });

  test('an explanation asked of both is written once', async ({ task }) => {
    const first = await startExplainerSite({ database: task.id });
    const second = await startExplainerSite({ database: task.id, service: first.service });
    const students = [await first.reviewer('salma'), await second.reviewer('omar')];
    expect(withStatus(await atOnce(6, students, (student) => student.ask()), 200)).toHaveLength(6);
    expect(first.service.requests).toHaveLength(1);
  });

  test('inbox messages sent at once all arrive', async ({ task }) => {
    const parts = ({ store }) => ({ messenger: createInboxMessenger(store) });
    const sites = await startTwo({ task, parts });
    const { token } = await sites[0].authenticate('student');
    await atOnce(8, sites, (site) => site.as(token).post('inbox/start').then(expectOk));
    expect(expectOk(await sites[1].as(token).get('inbox'))).toHaveLength(16);
  });
});

test('servers that start at once on an empty database migrate it once', async () => {
  const url = await createDatabase(EMPTY);
  const stores = await atOnce(4, [url], (address) => openPostgres(address));
  await Promise.all(stores.map((store) => store.destroy()));
  const done = await query(url, 'select name from kysely_migration order by name');
  expect(done.map(({ name }) => name)).toEqual(Object.keys(migrations));
});

test('two installs can keep to two schemas of one database', async () => {
  const url = new URL(await createDatabase());
  await query(url.href, "create schema second; insert into facts values ('first', 'only')");
  url.searchParams.set('options', '-c search_path=second');
  const store = await openPostgres(url.href);
  onTestFinished(() => store.destroy());
  expect(await store.selectFrom('facts').selectAll().execute()).toEqual([]);
});

test('a database that cannot hold Arabic, or that a newer Rounds wrote, is refused', async () => {
  const latin = await createDatabase("template template0 encoding 'LATIN1' locale 'C'");
  await expect(openPostgres(latin)).rejects.toThrow('its encoding is LATIN1');
  const newer = await createDatabase();
  await query(newer, "insert into kysely_migration values ('999-next', '2099-01-01')");
  await expect(openPostgres(newer)).rejects.toThrow('If a newer Rounds wrote it');
});

test('NUL characters and huge numbers get the answers that they get on SQLite', async () => {
  const site = await startCampus({ files: { 'q.gift': BASIC_QUIZ } });
  const student = await site.signIn('student');
  const paper = await sit(student, 'q.gift');
  expectOk(await paper.answer(3, 'a\0b', { writeId: '\0' }));
  expect((await paper.reload()).data[2].written).toBe('a\0b');

  const update = { slot: 2 ** 40, update: { written: 'x' } };
  const stranger = { username: 'student\0', password: 'student' };
  expect([
    await student.post(`attempts/update/${paper.id}`, update),
    await student.get(`attempts/${paper.id}%00`),
    await site.as().post('moodle/auth', stranger),
  ]).toMatchObject([
    refusal(400, 'invalid_answer'),
    refusal(401, 'attempt_refused'),
    refusal(401, 'invalid_credentials'),
  ]);
});
