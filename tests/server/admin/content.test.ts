import { expect, test, vi } from 'vitest';
import { refusal } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { startEditing } from './editor';

const SETTINGS = {
  name: 'Anatomy',
  summary: '',
  enrolment: 'open',
  enrolmentKey: '',
  available: true,
};
const SHEET = 'Question,A,B,Answer\nWhich bone?,Ulna,Radius,B\n';

test('a course is made once, whatever it is called, and its settings are held to their version', async () => {
  const site = await startEditing();
  const create = (id, name, category) =>
    site.post('courses', { id: id.repeat(12), category, settings: { ...SETTINGS, name } });
  for (let sent = 0; sent < 2; sent++)
    expectOk(await create('a', '../تشريح: 1/2', { name: 'Year 2' }));
  expectOk(await create('b', 'a', { id: 'Y' }));
  expectOk(await create('c', 'CON', { name: 'year 2' }));
  expect(site.paths()).toEqual([
    'Y/A/course.yaml',
    'Y/a 2/course.yaml',
    'Year 2/Untitled/course.yaml',
    'Year 2/category.yaml',
    'Year 2/تشريح 1 2/course.yaml',
  ]);
  const id = 'a'.repeat(12);
  expect(expectOk(await site.salma.get(`courses/${id}`)).name).toBe('../تشريح: 1/2');

  const { version } = await site.get(`courses/${id}`);
  const settings = {
    ...SETTINGS,
    enrolment: 'self',
    enrolmentKey: '#007',
    summary: 'Bones: *all*',
  };
  for (let sent = 0; sent < 2; sent++)
    expectOk(await site.post(`courses/${id}`, { version, settings }));
  expect(await site.post(`courses/${id}`, { version, settings: SETTINGS })).toMatchObject(
    refusal(409, 'edit_conflict'),
  );
  expect((await site.get(`courses/${id}`)).settings).toEqual(settings);
  expect(await site.salma.get(`sections?course=${id}`)).toMatchObject(refusal(401, 'not_enrolled'));
});

test('a lecture arrives in pieces, replaces another only when asked to, and can be removed', async () => {
  const site = await startEditing({
    'Y/A/q.txt': 'Is it? {T}',
    'Y/A/Atlas.yaml': 'type: url\nlink: https://example.org/',
  });
  const id = 'abcdef123456';
  const received = async (offset, text) =>
    expectOk(await site.sendPiece(id, offset, text)).received;
  expect([await received(0, 'ab'), await received(0, 'ab'), await received(9, 'z')]).toEqual([
    2, 2, 2,
  ]);
  const early = await site.post(`uploads/${id}/lecture`, {
    course: 'course',
    section: '',
    name: 'a.pdf',
    size: 3,
  });
  expect(early).toMatchObject(refusal(409, 'upload_incomplete'));

  const long = 'lecture '.repeat(50_000);
  const first = await site.upload('lecture', '../../Heart?.pdf', long, { section: 'Week 1' });
  expectOk(first);
  expectOk(await first.again());
  const download = async () =>
    (await site.salma.get('resources/Y~A~Week 1~Heart.pdf?download=true')).response.body;
  expect(await download()).toBe(long);

  const second = await site.upload('lecture', 'heart.PDF', 'newer', { section: 'week 1' });
  expect(second).toMatchObject(refusal(409, 'name_taken'));
  expectOk(await second.again({ replaces: second.body.params.version }));
  expect([await download(), ...site.previous()]).toEqual(['newer', long]);

  for (const name of ['course.yaml', 'q.yml.txt', 'q.txt', 'Atlas.pdf', 'notes.bak', '..']) {
    expect(await site.upload('lecture', name, 'text'), name).toMatchObject(
      refusal(400, 'name_refused'),
    );
  }
  const [{ _id, version }] = await site.listed('files');
  expect(await site.post(`files/${_id}/remove`, { version: 'older' })).toMatchObject(
    refusal(409, 'edit_conflict'),
  );
  expectOk(await site.post(`files/${_id}/remove`, { version }));
  expect(site.paths()).toEqual(['Y/A/Atlas.yaml', 'Y/A/course.yaml', 'Y/A/q.txt']);
});

test('a download that holds keys is pointed out and can be made a quiz, and none can be uploaded', async () => {
  const site = await startEditing({
    'Y/A/Exams/Final.csv': SHEET,
    'Y/A/Exams/Final.yaml': 'name: Final',
    'Y/A/notes.md': '# Bones',
  });
  expect((await site.admin.get('admin/content')).body.courses).toMatchObject([
    { files: 2, likelyPapers: 1 },
  ]);
  const [notes, paper] = await site.listed('files');
  expect([notes.looksLikePaper, paper.looksLikePaper]).toEqual([false, true]);
  expect(await site.upload('lecture', 'Other.csv', SHEET)).toMatchObject(
    refusal(409, 'holds_keys'),
  );

  const { _id } = expectOk(await site.post(`files/${paper._id}/paper`, { version: paper.version }));
  expect(await site.salma.get(`resources/${paper._id}?download=true`)).toMatchObject({
    status: 404,
  });
  expectOk(await (await site.open(_id)).publish());
  expect(site.paths()).toEqual([
    'Y/A/Exams/Final.xml',
    'Y/A/Exams/Final.xml.yaml',
    'Y/A/course.yaml',
    'Y/A/notes.md',
  ]);
});

test('no course goes with its last loose file', async () => {
  const site = await startEditing({ 'Final.csv': SHEET, 'Y/B/a.pdf': 'a', 'Y/B/Week/b.pdf': 'b' });
  const [{ _id, version }] = (await site.get('courses/Y~B')).sections[0].files;
  expectOk(await site.post(`files/${_id}/remove`, { version }));
  expect((await site.get('courses/Y~B')).sections).toMatchObject([{ name: 'Week' }]);

  const [paper] = (await site.get('courses/~')).sections[0].files;
  const draft = await site.open(
    expectOk(await site.post(`files/${paper._id}/paper`, { version: paper.version }))._id,
  );
  expect(draft).toMatchObject({
    course: { _id: '~' },
    rules: { available: 'false' },
    items: [{ isBroken: false }],
  });
});

test('a read-only folder can be looked at, and says why it cannot be changed', async () => {
  const site = await startEditing({ 'Y/A/q.gift': 'Is it? {T}' });
  vi.spyOn(site.platform.folder, 'isWritable').mockResolvedValue(false);
  const draft = await site.openQuiz();
  expect(draft.folder).toEqual({ location: site.folder, isWritable: false });
  expect(await draft.mend(0, { stem: 'Is it not?' })).toMatchObject(
    refusal(409, 'folder_read_only'),
  );
  expect(await site.sendPiece('abcdef123456', 0, 'a')).toMatchObject(
    refusal(409, 'folder_read_only'),
  );
});
