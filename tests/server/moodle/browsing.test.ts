import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { vignette } from '../../support/moodle/questions';
import { serveOnLoopback } from '../../support/moodle/stand-in';
import { expectOk } from '../../support/server/test-server';

const picturePath = (html) =>
  `files?ref=${encodeURIComponent(/data-file="([^"]+)"/.exec(html)[1])}`;

test('a course shows its modules, restrictions and subsections', async () => {
  const { student, moodle } = await startMoodle();
  const [week, later, extras] = expectOk(await student.get('sections?course=2'));
  expect(week.modules).toMatchObject([
    { type: 'label', displayText: '<p>Bring a coat</p>', link: null },
    { type: 'resource' },
    { type: 'folder' },
    { type: 'page' },
    { type: 'url', link: 'https://atlas.example/?a=1&b=2' },
    { type: 'forum', displayName: 'Q & A', link: `${moodle.url}/mod/forum/view.php?id=15` },
    { type: 'other', link: `${moodle.url}/mod/assign/view.php?id=16` },
    { available: false, link: null, displayText: 'Available from <strong>1 May 2040</strong>' },
    { type: 'subsection', activity: extras._id },
  ]);
  expect(later).toMatchObject({
    available: false,
    displaySummary: expect.stringContaining('2040'),
  });
  expect([week.parent, extras.parent]).toEqual([null, week._id]);

  const [link, , , restricted] = week.modules.slice(4);
  expect(expectOk(await student.get(`urls/${link.activity}`)).to).toBe(link.link);
  expect((await student.get(`pages/${restricted.activity}`)).body.code).toBe(
    'activity_unavailable',
  );
});

test("a folder's files are told apart, and one that looks like an error is still a file", async () => {
  const { student } = await startMoodle();
  const [week] = expectOk(await student.get('sections?course=2'));
  const bodies = [];
  for (const { _id } of week.modules[2].resources) {
    bodies.push((await student.get(`resources/${_id}?download=true`)).response.body);
  }
  expect(bodies).toEqual(['Top notes', 'Old notes', '{"errorcode":"invalidtoken"}']);
});

test('a page comes without scripts or tokens, and Moodle hears that it was read', async () => {
  const { student, moodle } = await startMoodle();
  const { course, displayContent } = expectOk(await student.get('pages/2-13'));
  expect(course).toBe('2');
  expect(displayContent).not.toMatch(/alert|src=|token/);
  expect((await student.get(picturePath(displayContent))).response.body).toBe('A coat');
  expect(moodle.calls).toContain('mod_page_view_page');
});

test("a question's picture loads for its own student only", async () => {
  const { student, signIn } = await startMoodle({ quiz: { questions: [vignette] } });
  const path = picturePath((await beginAttempt(student)).attempt.data[0].question.displayText);
  const { response } = await student.get(path);
  expect([response.body, response.headers['content-type']]).toEqual(['A film', 'image/png']);
  expect((await (await signIn('other')).get(path)).body.code).toBe('not_found');
});

test('a ref that is not the path of a file is refused without a request', async () => {
  const { student, moodle } = await startMoodle();
  moodle.calls.length = 0;
  for (const ref of [
    `${moodle.url}/pluginfile.php/33/mod_page/content/1/coat.png`,
    '/33/mod_page/content/../../../../rest/server.php',
    '/33/mod_page/content/%2e%2e/x',
    '/33/mod_page/content/a%2F..%2Fb',
    '/33/mod_page/content/a\\b',
    '/33/mod_page/content/1/coat.png?preview=thumb',
    '/33/mod_page/content/%E0',
  ]) {
    expect((await student.get(`files?ref=${encodeURIComponent(ref)}`)).body.code, ref).toBe(
      'not_found',
    );
  }
  expect(moodle.calls).toEqual([]);
});

test('only pictures are served as pictures', async () => {
  const { student } = await startMoodle();
  expect((await student.get('files?ref=/32/mod_folder/content/1/notes.txt')).status).toBe(404);
});

test('a redirect is not followed, so the token goes nowhere else', async () => {
  const visits = [];
  const elsewhere = await serveOnLoopback((request, response) =>
    response.end(`${visits.push(request.url)}`),
  );
  const { student, moodle } = await startMoodle();
  moodle.intercept = ({ response }) => response.writeHead(307, { location: elsewhere.url }).end();
  for (const path of ['files?ref=/33/mod_page/content/1/coat.png', 'categories']) {
    expect((await student.get(path)).body.code).toBe('platform_error');
  }
  expect(visits).toEqual([]);
});

test('a course without self-enrolment is unavailable, and a hidden one is not listed', async () => {
  const { student } = await startMoodle();
  expect(expectOk(await student.get('courses?category=5'))).toMatchObject([
    { name: 'Pathology', enrollable: false },
  ]);
  expect((await student.get('sections?course=5')).body.code).toBe('course_unavailable');
  expect((await student.post('moodle/enrol/5')).body.code).toBe('enrolment_closed');
  expect((await student.post('moodle/enrol/6')).body.code).toBe('course_unavailable');
  expect((await student.get('courses/1')).body.code).toBe('not_found');
  expectOk(await student.post('moodle/enrol/2'));
});

test("browsing again asks Moodle nothing, and one student's view is not another's", async () => {
  const { student, moodle, signIn } = await startMoodle();
  const browse = (who) =>
    Promise.all(
      ['categories', 'courses?category=3', 'sections?course=2'].map((path) => who.get(path)),
    );
  await browse(student);
  moodle.calls.length = 0;
  await browse(student);
  expect(moodle.calls).toEqual([]);

  moodle.users.other.courses = [];
  expect((await browse(await signIn('other')))[2].body.code).toBe('course_unavailable');
});

test('a very large site is never asked for all of its courses at once', async () => {
  const { student, moodle } = await startMoodle();
  moodle.categories[0].coursecount = 5000;
  expect(expectOk(await student.get('categories/3')).courses).toEqual(['2']);
  expect(moodle.calls).not.toContain('core_course_get_courses_by_field');
  expect(expectOk(await student.get('courses?category=3'))).toHaveLength(3);
});
