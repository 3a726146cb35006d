import { describe, expect, test } from 'vitest';
import { DAY_MS, NOW, platforms } from './platforms';

const outline = (items) =>
  items
    .filter(({ course }) => course === '7')
    .map(({ name, kind, at, status }) => [name, kind, (at - NOW) / DAY_MS, status]);

describe.each(platforms)('a week on %s', (_name, start) => {
  test('the first screen follows a quiz from its deadline to its grade', async () => {
    const { read, send, rowsOf } = await start();
    const home = await read('home');
    expect(home.attempts).toEqual({ items: [], error: null });
    expect(home.courses.items).toContainEqual({
      _id: '7',
      name: 'Physiology',
      progress: 0,
      isPast: false,
    });
    expect(outline(home.deadlines.items)).toEqual([
      ['Worksheet', 'due', -10, 'overdue'],
      ['Quiz', 'closes', 2, 'todo'],
      ['Lab report', 'due', 3, 'todo'],
    ]);
    expect(home.deadlines.items[1].target).toEqual({ type: 'quiz', id: '1' });

    const { _id } = await send('attempts/start', { quiz: '1' });
    expect((await read('home')).attempts.items).toMatchObject([
      { _id, quizName: 'Quiz', courseName: 'Physiology', deadline: NOW + 2 * DAY_MS },
    ]);
    expect((await rowsOf(7)).Quiz.status).toBe('started');

    await send(`attempts/finish/${_id}`, {});
    const after = await read('home');
    expect(after.attempts.items).toEqual([]);
    expect(outline(after.deadlines.items).map(([name]) => name)).toEqual([
      'Worksheet',
      'Lab report',
    ]);
    expect((await rowsOf(7)).Quiz.status).toBe('done');
  });

  test('the agenda has its period and what is overdue, and refuses an endless one', async () => {
    const { read, student } = await start();
    const { items } = await read(`agenda?from=${NOW}&to=${NOW + 7 * DAY_MS}`);
    expect(outline(items)).toEqual([
      ['Worksheet', 'due', -10, 'overdue'],
      ['Quiz', 'closes', 2, 'todo'],
      ['Lab report', 'due', 3, 'todo'],
      ['Practical', 'event', 4, null],
    ]);
    expect(items.at(-1).displayText).toContain('Laboratory 2');
    for (const query of [`from=0&to=${NOW}`, `from=${NOW}&to=0`, 'from=monday']) {
      expect((await student.get(`agenda?${query}`)).body.code).toBe('invalid_request');
    }
  });

  test('an announcement is new until it has been shown, and not merely fetched', async () => {
    const { read, send } = await start();
    const latest = async () => (await read('home')).announcements.items[0];
    const { _id, forum, ...news } = await latest();
    expect(news).toMatchObject({
      title: 'The midterm has moved',
      excerpt: 'It is two days later.',
    });
    expect((await read(`forums/${forum}`)).threads).toMatchObject([{ _id }]);
    expect((await read(`threads/${_id}`)).posts[0].displayMessage).toMatch(/<\w+>two days</);
    expect((await latest()).isNew).toBe(true);
    await send('views', { type: 'thread', id: _id });
    expect((await latest()).isNew).toBe(false);
  });

  test('a tick shows at once, may be repeated or undone, and is refused on a quiz', async () => {
    const { read, send, student, rowsOf } = await start();
    const { Manual, Quiz } = await rowsOf(7);
    const tick = (isDone) => send('courses/7/completion', { module: Manual._id, isDone });
    await tick(true);
    await tick(true);
    expect((await rowsOf(7)).Manual.completion).toMatchObject({ isDone: true, canTick: true });
    expect(
      (await read('home')).courses.items.find(({ _id }) => _id === '7').progress,
    ).toBeGreaterThan(0);
    await tick(false);
    expect((await read('courses/7/standing')).progress).toBe(0);
    const refused = await student.post('courses/7/completion', { module: Quiz._id, isDone: true });
    expect(refused.body.code).toBe('invalid_request');
  });

  test('a book, a brief and a search open', async () => {
    const { read, student, rowsOf } = await start();
    const { Manual, 'Lab report': report } = await rowsOf(7);
    expect([Manual.opensAs, report.opensAs]).toEqual(['book', 'assignment']);
    const { chapters } = await read(`books/${Manual.activity}`);
    expect(chapters).toMatchObject([
      { title: 'Pressure', isSubchapter: false },
      { title: 'Sounds', isSubchapter: true },
    ]);
    expect((await read(`chapters/${chapters[1]._id}`)).displayContent).toMatch(/^\s*<p>Listen\./);
    expect((await student.get(`chapters/${chapters[1]._id}0`)).body.code).toBe('not_found');
    expect((await student.get(`books/${report.activity}`)).body.code).toBe('not_found');
    expect(await read(`assignments/${report.activity}`)).toMatchObject({
      displayIntro: expect.stringContaining('Two pages.'),
      dueAt: NOW + 3 * DAY_MS,
      submission: null,
    });
    expect(await read('search/courses?search=PHYSIOLOGY&page=0')).toMatchObject({
      courses: expect.arrayContaining([expect.objectContaining({ _id: '7', enrolled: true })]),
    });
    expect(await read('search/courses?search=%25zz')).toEqual({ total: 0, courses: [] });
  });

  test("a listed file's address needs no header, opens nothing else, and runs out", async () => {
    const { read, send, as, student, pass } = await start();
    const { items, size } = await read('courses/7/offline');
    expect(items.map(({ type }) => type).sort()).toEqual(['book', 'resource']);
    expect(size).toBe(items[0].size + items[1].size);
    const file = items.find(({ type }) => type === 'resource');
    expect(file).toMatchObject({ name: 'cycle.pdf', size: 17 });

    const { address } = await send('downloads', { resource: file._id });
    const path = address.replace('/api/', '');
    const ticket = path.split('ticket=')[1];
    const claims = Buffer.from(ticket.split('.')[1], 'base64url').toString();
    expect(address + claims).not.toMatch(new RegExp(`token11|${student.token}`));
    expect((await as().get(path)).response.body).toBe('The cardiac cycle');
    expect((await as().get(path, { range: 'bytes=4-10' })).response.body).toBe('cardiac');
    expect((await as(ticket).get('home')).status).toBe(401);
    pass(16 * 60);
    expect((await as().get(path)).status).toBe(401);
  });
});
