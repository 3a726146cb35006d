import { expect, test } from 'vitest';
import { refuse } from '../../support/moodle/refusal';
import { DAY_MS, NOW, weekOnMoodle } from './platforms';

const activityIn = (moodle, id) => moodle.activities.find((one) => one.id === id);

test.each(['4.1', '5.0'])('on Moodle %s, ten courses cost two requests', async (version) => {
  const { read, moodle } = await weekOnMoodle(version);
  const home = await read('home');
  expect(Object.values(home).map(({ error }) => error)).toEqual([null, null, null, null]);
  expect(home.courses.items).toHaveLength(10);
  expect(home.announcements.items).toHaveLength(9);
  expect(moodle.calls).toHaveLength(2);
  await Promise.all([read('categories'), read('home')]);
  expect(moodle.calls.length).toBeLessThanOrEqual(6);
});

test('a part that fails leaves the rest, and an ended session is not a part', async () => {
  const { read, moodle, student } = await weekOnMoodle();
  moodle.functions.mod_assign_get_assignments = () => refuse('dmlreadexception');
  const home = await read('home');
  expect(home.deadlines).toMatchObject({ items: null, error: { code: 'platform_error' } });
  expect([home.courses.items.length, home.announcements.items.length]).toEqual([10, 9]);
  moodle.users.student.token = 'reset';
  expect((await student.get('home')).body.code).toBe('session_ended');
});

test("a timed assignment's instructions and papers wait until its clock has started", async () => {
  const { read, moodle } = await weekOnMoodle();
  const report = moodle.activities.find(({ id }) => id === 42);
  Object.assign(report, { activity: '<p>Plot it.</p>', submissionattachments: 1 });
  const whole = { displayIntro: '<p>Two pages.</p><p>Plot it.</p>', attachments: [{}] };
  expect(await read('assignments/7-42')).toMatchObject(whole);
  report.timelimit = 3600;
  expect(await read('assignments/7-42')).toMatchObject({
    displayIntro: '<p>Two pages.</p>',
    attachments: [],
  });
  report.timestarted = moodle.now();
  expect(await read('assignments/7-42')).toMatchObject(whole);
});

test('an assignment shows its extension, or its work, grade and feedback', async () => {
  const { read, send, as, moodle } = await weekOnMoodle();
  expect(await read('assignments/7-42')).toMatchObject({
    isExtended: true,
    closesAt: NOW + 3 * DAY_MS,
    attachments: [{ name: 'template.pdf' }],
    handInLink: `${moodle.url}/mod/assign/view.php?id=42`,
  });
  const graded = await read('assignments/7-43');
  expect(graded).toMatchObject({
    status: 'done',
    submission: { displayText: '<p>My tracings.</p>', isLate: true },
    grade: { text: '17.00', outOf: 20 },
    feedback: { displayText: '<p>Clear.</p>' },
    handInLink: null,
  });
  const { address, file } = await send('downloads', { ref: graded.feedback.attachments[0].ref });
  expect(file).toMatchObject({ name: 'marked.pdf', size: 6 });
  expect((await as().get(address.replace('/api/', ''))).response.body).toBe('Marked');
});

test('grades go as far as Moodle shows them', async () => {
  const { read } = await weekOnMoodle();
  const book = await read('courses/7/grades');
  expect(book.rows).toMatchObject([
    { grade: { text: '17.00', outOf: 20 }, range: '0–20', displayFeedback: '<p>Clear.</p>' },
    { grade: { text: 'D', outOf: null } },
    { grade: null, displayFeedback: '' },
  ]);
  expect(book.total.grade).toEqual({ text: '30.00', outOf: 40 });
  expect(JSON.stringify(book)).not.toContain('13.37');
  expect(await read('grades')).toMatchObject([{ course: '7', grade: { text: '30.00' } }]);
  expect(await read('courses/9/grades')).toMatchObject({ isShown: false, rows: [] });
  expect((await read('courses/9/standing')).hasGrades).toBe(false);
});

test('a hidden category and guest access open, and a hidden course says so', async () => {
  const { read, student, moodle, rowsOf } = await weekOnMoodle();
  expect(await read('courses/8')).toMatchObject({ name: 'Ethics', enrolled: true, trail: [] });
  expect(await read('courses/16')).toMatchObject({ enrolled: false, guestAccess: true });
  expect((await rowsOf(16))['Search exercise']).toMatchObject({
    dueAt: NOW + 5 * DAY_MS,
    status: null,
  });
  expect(await read('assignments/16-48')).toMatchObject({ status: null, handInLink: null });
  moodle.users.student.courses.push(6);
  for (const path of ['courses/6', 'courses/6/standing', 'courses/6/grades']) {
    expect((await student.get(path)).body.code).toBe('course_unavailable');
  }
  expect((await student.get('courses/3/standing')).body.code).toBe('not_enrolled');
});

test('saving for offline is no view, and a reported view completes', async () => {
  const { read, send, as, moodle, rowsOf } = await weekOnMoodle();
  expect((await read('courses/2/offline')).pages).toMatchObject([
    { course: '2', displayName: 'Lab rules' },
  ]);
  await as().get((await send('downloads', { resource: '7-41' })).address.replace('/api/', ''));
  const { displayContent } = await read('chapters/7-45-2');
  expect(displayContent).toContain('/45/mod_book/chapter/2/cuff.png');
  expect([...moodle.calls, ...moodle.batched].join()).not.toContain('_view_');
  expect((await rowsOf(7)).Lecture.completion).toMatchObject({ isDone: false, canTick: false });
  await send('views', { type: 'resource', id: '7-41' });
  expect((await rowsOf(7)).Lecture.completion.isDone).toBe(true);
});

test('a date for completion is on the first screen and on its row, until it is met', async () => {
  const { read, send, moodle, rowsOf } = await weekOnMoodle();
  activityIn(moodle, 45).expected = moodle.now() - 3600;
  const isListed = async () =>
    (await read('home')).deadlines.items.some(({ name }) => name === 'Manual');
  expect(await isListed()).toBe(true);
  expect((await rowsOf(7)).Manual).toMatchObject({ dueAt: NOW - 3_600_000, status: 'overdue' });
  await send('courses/7/completion', { module: '45', isDone: true });
  expect(await isListed()).toBe(false);
  expect((await rowsOf(7)).Manual.status).toBeNull();
});

test('a long backlog does not hide the latest overdue assignment', async () => {
  const { read, moodle } = await weekOnMoodle();
  const expected = moodle.now() - 15 * 24 * 3600;
  for (let id = 200; id < 260; id++) {
    moodle.activities.push({
      course: 8,
      id,
      instance: id,
      modname: 'page',
      name: 'Read',
      expected,
    });
  }
  expect((await read('home')).deadlines.items.map(({ name }) => name)).toContain('Worksheet');
});

test('what a teacher has changed is marked all through the next visit, and no longer', async () => {
  const { send, moodle, rowsOf, pass } = await weekOnMoodle();
  async function visit() {
    await send('views', { type: 'course', id: '7' });
    const rows = Object.values(await rowsOf(7)).filter(({ change }) => change);
    return rows.map(({ displayName, change }) => `${displayName}: ${change}`);
  }
  expect(await visit()).toEqual([]);
  pass(3600);
  activityIn(moodle, 44).intro = '<p>Show your working.</p>';
  moodle.activities.push({ course: 7, id: 49, instance: 149, modname: 'page', name: 'Errata' });
  await send('courses/7/completion', { module: '45', isDone: true });
  expect(await visit()).toEqual(['Worksheet: updated', 'Errata: new']);
  expect(await visit()).toHaveLength(2);
  pass(3600);
  expect(await visit()).toEqual([]);
});

test('each post is followed by its replies, and a thread opens only in its own forum', async () => {
  const { read, student, moodle } = await weekOnMoodle();
  const { posts } = await read('threads/7-47-47');
  expect(posts.map(({ _id, depth }) => `${_id} at ${depth}`)).toEqual([
    '1 at 0',
    '2 at 1',
    '4 at 2',
    '3 at 1',
  ]);
  expect(posts[1].replyLink).toBe(`${moodle.url}/mod/forum/post.php?reply=2`);
  for (const id of ['7-46-47', '7-47-999', 'nonsense']) {
    expect((await student.get(`threads/${id}`)).body.code).toBe('not_found');
  }
});
