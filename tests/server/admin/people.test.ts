import { join } from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { expect, test, vi } from 'vitest';
import { writeFolder } from '../../support/server/campus';
import { startClass } from '../../support/server/class';
import { expectOk } from '../../support/server/test-server';

const codeOf = async (call) => (await call).body?.code;
const coursesOf = async (student) =>
  expectOk(await student.get('home')).courses.items.map(({ _id }) => _id);
const upload = (admin, text, query = '') =>
  admin.post(`admin/class-list?name=class.csv${query}`, Buffer.from(text), {
    'content-type': 'application/octet-stream',
  });
const finished = (admin) =>
  vi.waitFor(
    async () => {
      const { list } = expectOk(await admin.get('admin/class-list'));
      expect(list.stage).toBe('done');
      return list;
    },
    { timeout: 10_000 },
  );

/** Lets `count` passwords be hashed, and holds the next until the returned function is called. */
function holdHashing({ roster }, count) {
  const hash = roster.hashPassword;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = vi.spyOn(roster, 'hashPassword').mockImplementation(async (password) => {
    if (count-- <= 0) await released;
    return hash(password);
  });
  return { release, spy };
}

test('a class list is previewed, added once, enrolled, and its passwords handed out as text', async () => {
  const { admin, signIn, find, store } = await startClass();
  const csv = 'Username,Name,Password\n00123,=1+1,\nSalma,Salma,other\nnour,نور أحمد,her own one\n';
  const { list } = expectOk(await upload(admin, csv));
  expect(list.students.map(({ username, isNew, password }) => [username, isNew, password])).toEqual(
    [
      ['00123', true, null],
      ['salma', false, null],
      ['nour', true, null],
    ],
  );
  expect(await find('nour')).toEqual([]);

  const confirm = () =>
    admin.post(`admin/class-list/confirm/${list._id}`, { courses: ['anatomy'] });
  (await Promise.all([confirm(), confirm()])).forEach(expectOk);
  const { students } = await finished(admin);
  const { password } = students[0];
  expect(students.slice(1).map((one) => one.password)).toEqual([null, null]);
  for (const login of [['00123', password], ['salma'], ['nour', 'her own one']]) {
    expect(await coursesOf(await signIn(...login))).toEqual(['anatomy']);
  }
  expect((await find('نور احمد')).map(({ username }) => username)).toEqual(['nour']);
  const stored = JSON.stringify(await store.selectFrom('class_list_rows').selectAll().execute());
  expect(stored).not.toContain(password);

  const { response } = await admin.get('admin/class-list/passwords');
  expect((await readXlsxFile(response.rawPayload))[0].data).toEqual([
    ['Username', 'Password', 'Name'],
    ['00123', password, '=1+1'],
  ]);

  // Neither another upload nor a late Stop may lose the passwords.
  expect(await codeOf(upload(admin, 'Username\nzed'))).toBe('class_list_open');
  const close = async (stage) =>
    expectOk(await admin.post(`admin/class-list/close/${list._id}`, { stage })).list;
  expect((await close('adding')).students[0].password).toBe(password);
  expect(await close('done')).toBeNull();
  expect(await store.selectFrom('class_list_rows').selectAll().execute()).toEqual([]);
});

test('a faulty list names its lines and adds nobody, and an unusual column can be named', async () => {
  const { admin } = await startClass();
  expect(expectOk(await upload(admin, 'Username,Name\n,Nobody\n2.02E+11,Ali'))).toMatchObject({
    list: null,
    problems: [{ line: 2 }, { line: 3 }],
  });
  const [{ message }] = expectOk(await upload(admin, 'Handle\nzed')).problems;
  expect(message).toContain('name the column below');
  expect(expectOk(await upload(admin, 'Handle\nzed', '&column=Handle')).list.total).toBe(1);
  expect(await codeOf(upload(admin, 'x'.repeat(5 * 2 ** 20 + 1)))).toBe('request_too_large');
});

test('a list is hashed one password at a time, survives a restart, and can be stopped', async () => {
  const database = join(writeFolder(), 'rounds.sqlite');
  const first = await startClass({ database });
  const held = holdHashing(first.platform, 1);
  const { list } = expectOk(await upload(first.admin, 'Username\na1\na2\na3\na4\na5'));
  expectOk(await first.admin.post(`admin/class-list/confirm/${list._id}`, { courses: [] }));
  await vi.waitFor(() => expect(held.spy).toHaveBeenCalledTimes(2));
  await first.signIn('salma');
  expect(held.spy).toHaveBeenCalledTimes(2);
  const closing = first.app.close();
  await new Promise(setImmediate);
  held.release();
  await closing;

  const { admin, signIn, platform } = await startClass({ database });
  for (const { username, password } of (await finished(admin)).students) {
    await signIn(username, password);
  }
  expectOk(await admin.post(`admin/class-list/close/${list._id}`, { stage: 'done' }));

  const { release, spy } = holdHashing(platform, 1);
  const { _id } = expectOk(await upload(admin, 'Username\nb1\nb2\nb3')).list;
  expectOk(await admin.post(`admin/class-list/confirm/${_id}`, { courses: [] }));
  await vi.waitFor(() => expect(spy).toHaveBeenCalledTimes(2));
  const stopped = expectOk(await admin.post(`admin/class-list/close/${_id}`, { stage: 'adding' }));
  release();
  expect(stopped.list.students).toMatchObject([{ username: 'b1', password: expect.any(String) }]);
  await signIn('b1', stopped.list.students[0].password);
  expect(await platform.roster.has('b2')).toBe(false);
});

test('a reset or disabling ends sessions and half-finished sign-ins at once', async () => {
  const { admin, as, authenticate, signIn, idOf } = await startClass();
  const tryPassword = (password) =>
    codeOf(as().post('moodle/auth', { username: 'salma', password }));
  const id = await idOf('salma');
  async function expectSignedOutBy(password, act) {
    const [phone, halfway] = [
      await signIn('salma', password),
      await authenticate('salma', password),
    ];
    const reply = expectOk(await act());
    expect(await codeOf(phone.post('users/sync'))).toBe('session_ended');
    expect(await codeOf(as().get(`moodle/auth?token=${halfway.token}`))).toBe('session_ended');
    return reply;
  }
  const omar = await signIn('omar');

  const { password } = await expectSignedOutBy('salma', () =>
    admin.post(`admin/people/reset/${id}`),
  );
  expect(await tryPassword('salma')).toBe('invalid_credentials');
  const setDisabled = (isDisabled) => admin.post(`admin/people/change/${id}`, { isDisabled });
  await expectSignedOutBy(password, () => setDisabled(true));
  expect(await tryPassword(password)).toBe('account_disabled');
  expect(await tryPassword('a guess')).toBe('invalid_credentials');
  expect(expectOk(await admin.get('admin/people?only=disabled')).total).toBe(1);
  expectOk(await setDisabled(false));
  await signIn('salma', password);
  expectOk(await omar.get('home'));

  expectOk(await admin.post(`admin/people/reset/${await idOf('amira')}`));
  expectOk(await admin.get('announcements'));
});

test('the last administrator stays, even when two remove each other at once', async () => {
  const { admin, signIn, idOf } = await startClass();
  const [amiraId, omarId] = [await idOf('amira'), await idOf('omar')];
  const change = (by, id, wanted) => codeOf(by.post(`admin/people/change/${id}`, wanted));
  expect(await change(admin, amiraId, { isAdmin: false })).toBe('last_administrator');
  await change(admin, omarId, { isAdmin: true, isDisabled: true });
  expect(await change(admin, amiraId, { isDisabled: true })).toBe('last_administrator');

  await change(admin, omarId, { isDisabled: false });
  const omar = await signIn('omar');
  await Promise.all([
    change(admin, omarId, { isAdmin: false }),
    change(omar, amiraId, { isAdmin: false }),
  ]);
  const left = await Promise.all([admin, omar].map((one) => one.get('announcements')));
  expect(left.map(({ status }) => status).sort()).toEqual([204, 403]);
});

test('a join link makes and enrols accounts, within limits, until it is withdrawn', async () => {
  const { admin, as, signIn, store } = await startClass();
  const create = (courses) => admin.post('admin/join-links', { courses });
  await Promise.all([create(['anatomy']), create(['anatomy'])]);
  expect(await codeOf(create(['nowhere']))).toBe('course_unavailable');
  const [link, ...others] = expectOk(await admin.get('admin/join-links'));
  expect(others).toEqual([]);
  expect(expectOk(await as().get(`join/${link._id}`))).toEqual({ courses: ['Anatomy'] });

  const joinAs = (username, password = 'a long one') =>
    codeOf(as().post(`join/${link._id}`, { username, password }));
  expect(await Promise.all([joinAs('Nour'), joinAs('nour')])).toEqual([undefined, undefined]);
  expect(await coursesOf(await signIn('nour', 'a long one'))).toEqual(['anatomy']);
  expect(await joinAs('salma')).toBe('username_taken');
  expect(await coursesOf(await signIn('salma'))).toEqual([]);
  await joinAs('salma', 'salma');
  expect(await coursesOf(await signIn('salma'))).toEqual(['anatomy']);
  expect(await joinAs('=cmd')).toBe('username_refused');
  expect(await joinAs('zed', 'short')).toBe('password_too_short');
  expect(expectOk(await admin.get('admin/join-links'))[0].joined).toBe(1);

  await store.updateTable('counters').set({ count: 300 }).where('name', 'like', 'join:%').execute();
  expect(await joinAs('zed')).toBe('too_many_requests');
  expectOk(await admin.post(`admin/join-links/withdraw/${link._id}`));
  expect(await joinAs('zed')).toBe('join_link_closed');
});
