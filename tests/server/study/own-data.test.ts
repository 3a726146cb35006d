import { expect, test } from 'vitest';
import { createInboxMessenger } from '../../../server/messengers/inbox/inbox';
import { addNotice } from '../../../server/store/notices';
import { claimSent } from '../../../server/store/reminders';
import { beginAttempt } from '../../support/moodle/portal';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, sit } from '../../support/server/student';
import { expectOk, PROFILE } from '../../support/server/test-server';
import { reminderChange } from '../../support/telegram/reminders';
import { planDraft } from './planning';
import { afterShortQuiz, studyOf } from './studying';

/** Tables that hold nothing about any one student. Every other must be filled below, and emptied. */
const IMPERSONAL = [
  'announcements',
  'campus_pictures',
  'campus_quiz_versions',
  'campus_version_pictures',
  'explanations',
  'facts',
  'join_links',
  'locks',
  'question_sets',
  'question_stems',
  'rates',
  'telegram_files',
];

const files = {
  'Anatomy/course.yaml': 'id: anatomy\nenrolment: self',
  'Anatomy/Limb.gift': BASIC_QUIZ,
  'Anatomy/Limb.yaml': 'id: limb',
  'Anatomy/Drill.gift': 'Veins have valves. {T}\n\nArteries have none. {T}',
  'Anatomy/Drill.yaml': 'id: drill\nfeedback: immediate\nnavigation: sequential',
  'Anatomy/News.yaml': 'id: news\ntype: announcement\ntext: Hi\nposted: today-1 09:00 +02:00',
  'Anatomy/Terms.yaml': 'id: terms\ntype: page\ntext: Medial',
};
const explainer = {
  async *explain() {
    yield 'Because.';
  },
};

async function countRows(store) {
  const counts = {};
  for (const { name } of await store.introspection.getTables()) {
    if (IMPERSONAL.includes(name)) continue;
    let query = store.selectFrom(name).selectAll();
    // These count wrong passwords and bursts under a digest, name nobody, and run out in minutes.
    if (name === 'counters') {
      query = query.where('name', 'not like', 'sign-in:%').where('name', 'not like', 'rate:%');
    }
    counts[name] = (await query.execute()).length;
  }
  return counts;
}

const filled = (counts) => Object.keys(counts).filter((table) => counts[table] > 0);

function startSite(users) {
  const parts = ({ store }) => ({ messenger: createInboxMessenger(store), explainer });
  return startCampus({ files, users, parts });
}

/** Checks an answer in a sequential quiz, and leaves a retry of it open. */
async function drill(student) {
  const post = async (path, body) =>
    expectOk(await student.post(path, body, { 'x-rounds-level': '1' }));
  const { _id, data } = await post('attempts/start', { quiz: 'drill' });
  const update = { chosen: data[0].question.choices[0]._id };
  const { revision } = await post(`attempts/update/${_id}`, { slot: 1, update });
  await post(`attempts/act/${_id}`, {
    slot: 1,
    action: 'check',
    step: data[0].behaviour.step,
    revision,
  });
  await post(`attempts/finish/${_id}`, {});
  const retry = await post('attempts/automate', { quiz: 'drill' });
  await post(`attempts/update/${retry._id}`, { slot: 1, update });
}

/** Rows that last only while a file is on its way. */
async function interruptTransfers(campus, portal) {
  const { id: user_id } = await campus.selectFrom('users').select('id').executeTakeFirst();
  const send = { user_id, resource_id: 'notes', id: 'send', expires_at: 0 };
  await campus.insertInto('telegram_sends').values(send).execute();
  const open = await portal
    .selectFrom('moodle_open_attempts')
    .select(['account_id', 'attempt_id'])
    .executeTakeFirst();
  const piece = { ...open, slot: 1, upload_id: 'photo', start: 0, size: 1, content: 'AA==' };
  await portal.insertInto('moodle_upload_pieces').values(piece).execute();
}

/** A notice, a read announcement and an uploaded class list. */
async function administer(store, student, user_id) {
  await addNotice(store, user_id, { type: 'essayMarked', quizName: 'Limb', attempt: 'a' });
  const news = { id: user_id, title: 'Hi', text: '', revision: 1, posted_at: 0 };
  await store.insertInto('announcements').values(news).execute();
  expectOk(await student.post(`notices/read/${news.id}`));
  const list = { id: user_id, user_id, file_name: 'class.csv', notes: '[]', expires_at: 0 };
  await store.insertInto('class_lists').values(list).execute();
  const row = { list_id: list.id, position: 0, username: 'omar', name: '' };
  await store.insertInto('class_list_rows').values(row).execute();
}

async function doEverything({ authenticate, as, store }, name) {
  const newcomer = await authenticate(name);
  const { code } = expectOk(await newcomer.post('inbox/start')).findLast(({ code }) => code);
  const chat = expectOk(await newcomer.get(`telegram?password=${code}`));
  const { token } = expectOk(await newcomer.post('users', { ...PROFILE, telegram: chat._id }));
  const student = as(token);
  await student.post('inbox/start');
  expectOk(await student.post('reminders', reminderChange({ study: true })));
  await student.post('moodle/enrol/anatomy');
  expectOk(await student.post('views', { type: 'course', id: 'anatomy' }));
  expectOk(await student.post('views', { type: 'thread', id: 'news' }));
  expectOk(await student.post('courses/anatomy/completion', { module: 'terms', isDone: true }));
  const review = await (await sit(student, 'limb')).finish(['Radial']);
  const { _id } = review.data[0].question;
  const mark = { attempt_id: review._id, slot: 3, mark: 1, comment: '', marked_at: 0 };
  await store.insertInto('campus_marks').values(mark).execute();
  await student.post(`interactions?question=${_id}&interaction=like`);
  expectOk(await student.get(`ask/explanation/${_id}`));
  const study = studyOf(student);
  await study.importAll();
  await study.note(_id, `A note by ${name}`);
  await study.send(study.review(_id, true));
  expectOk(await student.post('study/plans/midterm', planDraft()));
  expectOk(await student.post('study/daily-limit', { dailyLimit: 30 }));
  await study.get('outline');
  await study.due();
  const sitting = { scope: {}, count: 2, minutes: 5, timeZone: 'UTC' };
  const mock = expectOk(await student.post('study/mocks', sitting));
  expectOk(await student.post(`study/mocks/times/${mock._id}`, { clock: 'phone', times: [900] }));
  await drill(student);
  const user = store.selectFrom('users').select('id').where('username', '=', name);
  await claimSent(store, (await user.executeTakeFirst()).id, ['news'], Date.now());
  await administer(store, student, (await user.executeTakeFirst()).id);
  return student;
}

test('deleting an account empties every table of it, on either platform', async () => {
  const campus = await startSite(['salma']);
  const salma = await doEverything(campus, 'salma');
  const portal = await afterShortQuiz();
  await beginAttempt(portal.student);
  await interruptTransfers(campus.store, portal.store);
  const [onCampus, onMoodle] = [await countRows(campus.store), await countRows(portal.store)];
  const untried = Object.keys(onCampus).filter((table) => !onCampus[table] && !onMoodle[table]);
  expect(untried).toEqual([]);

  expectOk(await salma.post('users/delete', { username: ' Salma ' }));
  expectOk(await portal.student.post('users/delete', { username: 'student' }));
  expect(filled(await countRows(campus.store))).toEqual([]);
  expect(filled(await countRows(portal.store))).toEqual([]);

  expect((await salma.get('study/overview')).body.code).toBe('session_ended');
  await expect(campus.authenticate('salma')).rejects.toThrow('invalid_credentials');
  expect(portal.moodle.attempts).toHaveLength(2);
});

test("a classmate's data is untouched, and a wrong name deletes nothing", async () => {
  const site = await startSite(['salma', 'omar']);
  await doEverything(site, 'omar');
  const omarsRows = await countRows(site.store);
  const salma = await doEverything(site, 'salma');
  expect((await salma.post('users/delete', { username: 'omar' })).status).toBe(400);
  expectOk(await salma.post('users/delete', { username: 'salma' }));
  expect(await countRows(site.store)).toEqual({ ...omarsRows, campus_accounts: 1 });
});

test("the download has the student's own data, no secret and nobody else's", async () => {
  const site = await startSite(['salma', 'omar']);
  await doEverything(site, 'omar');
  const { body, response } = await (await doEverything(site, 'salma')).get('users/data');
  expect(response.headers['content-disposition']).toContain('rounds-data.json');
  expect(body.user).toMatchObject({ username: 'salma', profile: PROFILE });
  expect([body.grades.length, body.questions.length]).toEqual([1, 3]);
  expect(body.records.study_notes).toMatchObject([{ note: 'A note by salma' }]);
  expect(Object.keys(body.records).filter((table) => body.records[table].length === 0)).toEqual([]);
  expect(response.body).not.toMatch(/omar|password_hash|credential|"layout"/);

  // These are in `user`, `grades` and `questions`, or are working state that runs out.
  const elsewhere =
    /^(users|campus_accounts|study_(quizzes|attempts|answers|responses|questions|contents))$/;
  // These are given as `answer_revisions` and `seen_questions`.
  const packed = ['packed_revisions', 'seen_sets'];
  const passing = ['class_list_rows', 'counters', 'telegram_codes'];
  const missing = filled(await countRows(site.store)).filter(
    (table) =>
      !(table in body.records) &&
      !elsewhere.test(table) &&
      ![...passing, ...packed].includes(table),
  );
  expect(missing).toEqual([]);
});
