import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startCampus, writeFolder } from '../../support/server/campus';
import { refusal, sit } from '../../support/server/student';

async function visit(files) {
  const site = await startCampus({ files, users: ['student', 'other'] });
  return { ...site, student: await site.signIn('student') };
}

const COURSE = {
  'A/S/q.gift': 'Q {T}',
  'A/S/n.pdf': 'notes',
  'A/S/u.yaml': 'type: url\nlink: https://example.org/',
  'A/S/p.yaml': 'type: page\ntext: "**Hello**"',
};
const INSIDE = [
  'quizzes/A~S~q.gift',
  'attempts?quiz=A~S~q.gift',
  'resources/A~S~n.pdf',
  'resources/A~S~n.pdf?download=true',
  'urls/A~S~u.yaml',
  'pages/A~S~p.yaml',
];
const pictureIn = (html) => `files?ref=${/data-file="(\w+)"/.exec(html)[1]}`;

test('a student goes from years, in order of grade, down to a quiz with its trail', async () => {
  const { student } = await visit({
    'a/category.yaml': 'name: Year 2\ngrade: 2',
    'b/category.yaml': 'name: Year 1\ngrade: 1',
    'b/Term 1/Anatomy/course.yaml': 'id: anatomy\nsummary: The *body*',
    'b/Term 1/Anatomy/Bones.gift': 'Q {T}\n\nR {F}\n\nEssay {}',
  });
  expect((await student.get('categories')).body).toMatchObject([
    { displayName: 'Year 1', children: ['b~Term 1'] },
    { displayName: 'Year 2' },
  ]);
  expect((await student.get('courses?category=b~Term%201')).body).toMatchObject([
    { _id: 'anatomy', summary: '<p>The <em>body</em></p>', enrolled: true },
  ]);
  const [{ modules }] = (await student.get('sections?course=anatomy')).body;
  expect(
    (await student.get(`quizzes/${encodeURIComponent(modules[0].activity)}`)).body,
  ).toMatchObject({
    name: 'Bones',
    courseName: 'Anatomy',
    grades: 2,
    trail: [{ displayName: 'Year 1' }, { displayName: 'Term 1' }],
  });
  expect((await student.get('categories/none')).body.userMessage).toBe(
    'This category does not exist.',
  );
});

test.each([
  ['A/course.yaml', 'enrolment: self', refusal(401, 'not_enrolled')],
  ['A/course.yaml', 'available: false', refusal(403, 'course_unavailable')],
  ['A/S/section.yaml', 'available: no', refusal(403, 'activity_unavailable')],
])('with %s saying %j, nothing inside opens', async (path, yaml, refused) => {
  const { student } = await visit({ ...COURSE, 'A/course.yaml': '', [path]: yaml });
  for (const inside of INSIDE) expect(await student.get(inside), inside).toMatchObject(refused);
  expect(await student.post('attempts/start', { quiz: 'A~S~q.gift' })).toMatchObject(refused);
  expect((await student.get('sections?course=A')).response.body).not.toContain('example.org');
});

test('an unavailable course is listed, but takes no enrolment', async () => {
  const { student } = await visit({ 'A/course.yaml': 'available: false' });
  expect((await student.get('courses?category=~')).body).toMatchObject([{ enrollable: false }]);
  expect(await student.post('moodle/enrol/A')).toMatchObject(refusal(403, 'course_unavailable'));
});

test('enrolling, twice even, opens the course to that student alone', async () => {
  const { student, signIn } = await visit({ ...COURSE, 'A/course.yaml': 'enrolment: self' });
  expect((await student.post('moodle/enrol/A')).status).toBe(204);
  expect((await student.post('moodle/enrol/A')).status).toBe(204);
  for (const inside of INSIDE) expect((await student.get(inside)).status, inside).toBe(200);
  expect((await (await signIn('other')).get('courses/A')).body).toMatchObject({
    enrolled: false,
    sections: [],
  });
});

test('an enrolment key must be right, and cannot be guessed at for ever', async () => {
  const { student, signIn } = await visit({ 'A/course.yaml': 'enrolmentKey: 0042' });
  const enrol = (client, key?) => client.post('moodle/enrol/A', { key });
  expect(await enrol(student)).toMatchObject(refusal(403, 'enrolment_key_needed'));
  for (let guess = 0; guess < 10; guess++) {
    expect(await enrol(student, '42')).toMatchObject(refusal(403, 'enrolment_key_wrong'));
  }
  expect(await enrol(student, '0042')).toMatchObject(refusal(429, 'too_many_requests'));
  expect((await enrol(await signIn('other'), '٠٠٤٢ ')).status).toBe(204);
});

test('a file with an awkward name downloads whole, under that name', async () => {
  const name = 'ملخص 100% #1 ~ a+b?.pdf';
  const bytes = Buffer.from([0x25, 0, 0xff, 0x0d, 0x0a]);
  const { student } = await visit({ [name]: bytes });
  const [{ modules }] = (await student.get('sections?course=~')).body;
  const path = `resources/${encodeURIComponent(modules[0].activity)}`;
  expect((await student.get(path)).body.file).toEqual({
    name,
    mimeType: 'application/pdf',
    size: 5,
  });
  const { response } = await student.get(`${path}?download=true`);
  expect(response.rawPayload).toEqual(bytes);
  expect(decodeURIComponent(response.headers['content-disposition'].split("''")[1])).toBe(name);
  expect(response.headers['content-security-policy']).toContain('sandbox');
});

test('only listed files download, and not once swapped for a link or deleted', async () => {
  const { student, folder } = await visit({
    'a.pdf': 'a',
    'b.pdf': 'b',
    'q.gift': 'Q {T}',
    'q.yaml': '',
  });
  rmSync(join(folder, 'a.pdf'));
  rmSync(join(folder, 'b.pdf'));
  symlinkSync(join(writeFolder({ private: 'private' }), 'private'), join(folder, 'b.pdf'));
  for (const id of ['a.pdf', 'b.pdf', 'q.gift', 'q.yaml', '..%2Fprivate']) {
    expect(await student.get(`resources/${id}?download=true`), id).toMatchObject(
      refusal(404, 'not_found'),
    );
  }
});

test("a question's picture opens once it is asked, and its feedback's after submitting", async () => {
  const { student, signIn, folder } = await visit({
    'q.gift': '<img src="scaphoid.png" alt="X-ray"> {T####<img src="labelled.png">}',
    'scaphoid.png': 'plain',
    'labelled.png': 'labelled',
  });
  const other = await signIn('other');
  const sitting = await sit(student, 'q.gift');
  writeFileSync(join(folder, 'scaphoid.png'), 'edited');
  const { displayText } = sitting.question(1);
  expect(displayText).not.toContain('scaphoid');
  expect((await student.get(pictureIn(displayText))).response.body).toBe('plain');
  expect((await other.get(pictureIn(displayText))).status).toBe(404);

  const feedback = pictureIn((await sitting.finish()).data[0].question.displayGeneralFeedback);
  await sit(other, 'q.gift');
  expect((await student.get(feedback)).response.body).toBe('labelled');
  expect((await other.get(feedback)).status).toBe(404);
});

test("a page's picture opens only for those who can open the page", async () => {
  const { student, signIn } = await visit({
    'A/course.yaml': 'enrolment: self',
    'A/p.yaml': 'type: page\ntext: "![Map](map.svg)"',
    'A/map.svg': '<svg/>',
  });
  await student.post('moodle/enrol/A');
  const picture = pictureIn((await student.get('pages/A~p.yaml')).body.displayContent);
  expect((await student.get(picture)).response.headers['content-type']).toBe('image/svg+xml');
  expect((await (await signIn('other')).get(picture)).status).toBe(404);
});

test('text that only looks like a picture reference is just text', async () => {
  const { student } = await visit({ 'q.gift': 'What does data-file="abc" do? {T}' });
  expect((await sit(student, 'q.gift')).question(1).text).toBe('What does data-file="abc" do?');
});
