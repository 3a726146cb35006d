import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_CONTENT } from '../../../server/startup/paths';
import { pathToId } from '../../../server/platforms/campus/content/ids';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { describeProblem } from '../../../server/platforms/campus/problems';
import { writeFolder } from '../../support/server/campus';

const Q = 'Q {T}';
const load = (files) => loadContent(writeFolder(files));
const problemsOf = (content) => content.problems.map(describeProblem);

/** Each module with the names above it. */
function outline({ categories, courses }) {
  const trail = (id) =>
    id ? [...trail(categories.get(id).parent), categories.get(id).displayName] : [];
  return [...courses.values()].flatMap((course) =>
    course.sections.flatMap((section) =>
      section.modules.map(({ type, displayName }) =>
        [...trail(course.categoryId), course.name, section.name, `${type} ${displayName}`].join(
          ' > ',
        ),
      ),
    ),
  );
}

test.each([
  [['Bones.gift'], ['Courses > General > General > quiz Bones']],
  [['course.yaml', 'Week 1/Bones.GIFT'], ['Courses > General > Week 1 > quiz Bones']],
  [['Anatomy/Bones.gift.txt'], ['Courses > Anatomy > General > quiz Bones']],
  [['Y1/Anatomy/Bones.txt'], ['Y1 > Anatomy > General > quiz Bones']],
  [['Y1/T1/Anatomy/Course.yml', 'Y1/T1/Anatomy/Arm/B.gift'], ['Y1 > T1 > Anatomy > Arm > quiz B']],
  [
    ['Y1/Dates.pdf', 'Y1/A/course.yaml', 'Y1/A/B.gift'],
    ['Y1 > A > General > quiz B', 'Y1 > General > General > resource Dates'],
  ],
  [
    ['A/course.yaml', 'A/S/Extra/a.pdf', 'A/S/Extra/More/b.pdf', 'A/S/Extra/B.gift'],
    ['Courses > A > S > folder Extra', 'Courses > A > S > quiz B'],
  ],
  [
    ['Week 10.pdf', 'week 2.pdf', 'Week 1.gift'],
    ['quiz Week 1', 'resource week 2', 'resource Week 10'].map(
      (m) => `Courses > General > General > ${m}`,
    ),
  ],
])('the files %j find their places', (paths, expected) => {
  const content = load(Object.fromEntries(paths.map((p) => [p, /\.ya?ml$/.test(p) ? '' : Q])));
  expect(outline(content)).toEqual(expected);
  expect(content.problems).toEqual([]);
});

test('an id holds no slash, and no two paths share one', () => {
  const paths = ['a/b', 'a~b', 'a!7eb', 'a~/b', 'a/~b', 'a%2Fb', 'a\\b', ''];
  const ids = paths.map(pathToId);
  expect(new Set(ids).size).toBe(paths.length);
  expect(ids.join()).not.toMatch(/[/\\%]/);
});

test('a second use of an id is reported and left out', () => {
  const content = load({ 'a.gift': Q, 'a.yaml': 'id: x', 'b.gift': Q, 'b.gift.yaml': 'id: x' });
  expect(content.quizzes.get('x').name).toBe('a');
  expect(problemsOf(content)).toEqual([
    'b.gift: The id "x" belongs to a.gift, so this module is left out.',
  ]);
});

test('settings are read as typed, however the file was saved', () => {
  const yaml = '\ufeffname: 2027\r\npassword: 007\r\nintro:\r\nopens: 2027-03-01 09:00 +02:00\r\n';
  const content = load({ 'a.gift': Q, 'a.pdf': '', 'A.YAML': Buffer.from(yaml, 'utf16le') });
  expect(content.problems).toEqual([]);
  expect(content.quizzes.get('a.gift')).toMatchObject({
    name: '2027',
    password: '007',
    opensAt: Date.parse('2027-03-01T07:00:00Z'),
    available: true,
  });
});

test.each([
  ['pasword: hunter2', 'Unknown key "pasword"'],
  ['attemptLimit: 0', 'attemptLimit must be a whole number above 0'],
  ['timeLimitMinutes: 1h', 'timeLimitMinutes must be a number'],
  ['opens: 2027-03-01 09:00', 'UTC offset'],
  ['opens: 2027-02-30 09:00 +02:00', 'UTC offset'],
  ['closes: 2027-03-01T09:00Z\nopens: 2027-03-02T09:00Z', 'later than opens'],
  ['password: #hunter2', 'only a comment'],
  ['password: [hunter2]', 'must be text'],
  ['password: *hunter2', 'must be text'],
  ['password: hunter2: x', 'not valid YAML'],
  ['name: Again', 'duplicate key'],
  ['id: a/b', 'only letters'],
])('the setting %j is reported by line, and closes its quiz', (line, cause) => {
  const content = load({ 'a.gift': Q, 'a.yaml': `name: Exam\n${line}\n` });
  expect(content.problems).toEqual([
    { file: 'a.yaml', line: 2, message: expect.stringContaining(cause) },
  ]);
  expect(content.problems[0].message).not.toContain('hunter2');
  expect(content.quizzes.get('a.gift').available).toBe(false);
});

test.each([
  ['password: x', 'belong to nothing'],
  ['type: url', 'needs a "link"'],
  ['type: url\nlink: javascript:alert(1)', 'link must be an http'],
  ['type: wiki', 'type must be'],
  ['- a list', 'Settings are lines'],
])('a YAML file by itself holding %j is reported', (yaml, cause) => {
  const content = load({ 'a.yaml': yaml });
  expect(problemsOf(content)).toEqual([expect.stringContaining(cause)]);
  expect(outline(content)).toEqual([]);
});

test('keys, settings, litter and the pictures of questions are never resources', () => {
  const content = load({
    'notes.txt': 'The set {a, b} has two members.',
    'data.xml': '<?xml version="1.0"?><survey><question type="open">Why? {}</question></survey>',
    'poster.png': 'poster',
    'a.gift': '<img src="Images/X Ray.PNG"> {T}\n\n<img src="broken.png"> {=a',
    'a.yaml': 'name: A',
    'images/x ray.png': 'x-ray',
    'broken.png': 'broken',
    'aiken.txt': 'Q\nA. x\nB. y\nANSWER: B',
    'export.XML': '<?xml version="1.0"?><quiz><question type="truefalse"/></quiz>',
    'a.gift.docx': 'PK\x03\x04',
    'empty.gift': '// nothing yet',
    'huge.gift': Buffer.alloc(5 * 2 ** 20 + 1, 'a'),
    ...Object.fromEntries(
      [
        '.env',
        '.git/config',
        'Thumbs.db',
        '__MACOSX/a',
        'a.gift~',
        'a.gift.bak',
        '~$a.docx',
        'README.md',
      ].map((path) => [path, Q]),
    ),
  });
  expect([...content.resources.keys()]).toEqual(['data.xml', 'notes.txt', 'poster.png']);
  expect([...content.quizzes.keys()]).toEqual(['a.gift', 'aiken.txt']);
  expect(problemsOf(content)).toEqual(
    [
      'a.gift:3: .*not closed',
      'a.gift.docx: .*plain text',
      'empty.gift: .*no questions',
      'export.XML:1: .*no text',
      'huge.gift: .*5 MB',
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('neither a link nor a picture path leads out of the folder', () => {
  const outer = writeFolder({
    'private.png': 'private',
    'site/a.gift': ['../private.png', 'link.png', '%2e%2e/private.png', 'a.gift']
      .map((src) => `<img src="${src}"> {T}`)
      .join('\n\n'),
  });
  symlinkSync(join(outer, 'private.png'), join(outer, 'site/link.png'));
  symlinkSync(outer, join(outer, 'site/up'));
  const content = loadContent(join(outer, 'site'));
  expect([content.pictures.size, content.resources.size, content.quizzes.size]).toEqual([0, 0, 0]);
  expect(problemsOf(content)).toEqual([
    ...Array(4).fill(expect.stringContaining('There is no picture')),
    ...Array(2).fill(expect.stringContaining('Links are not followed')),
  ]);
});

test('folders nested past the limit are reported', () => {
  const content = load({ [`${'d/'.repeat(13)}a.gift`]: Q });
  expect(problemsOf(content)).toEqual([expect.stringContaining('up to 12 deep')]);
});

test('the sample campus is sound, and shows every kind of module and question', () => {
  const { problems, courses, quizzes } = loadContent(SAMPLE_CONTENT);
  expect(problems).toEqual([]);
  const modules = [...courses.values()].flatMap((c) => c.sections).flatMap((s) => s.modules);
  const questions = [...quizzes.values()].flatMap((quiz) => quiz.questions);
  expect([...new Set(modules.map(({ type }) => type))].sort().join(' ')).toBe(
    'chat folder forum label other page quiz resource url',
  );
  expect([...new Set(questions.map(({ body }) => body.type))].sort().join(' ')).toBe(
    'cloze description dragimage dragwords essay gapselect markers match multichoice multiselect numerical ordering shortanswer truefalse',
  );
  for (const { introHtml } of quizzes.values()) expect(introHtml).toMatch(/model-written/i);
});

test('settings that Notepad has named .yaml.txt are in force, and are no resource', () => {
  const content = load({
    'A/course.yaml.txt': 'enrolmentKey: k',
    'A/Exam.gift': Q,
    'A/Exam.yaml.txt': 'password: p',
    'A/Resit.gift.txt': Q,
    'A/Resit.gift.YML.TXT': 'password: r',
    'A/Talk.yaml.txt': 'type: chat',
  });
  expect([content.problems, content.resources.size]).toEqual([[], 0]);
  expect(outline(content).at(-1)).toMatch(/chat Talk$/);
  expect([...content.quizzes.values()]).toMatchObject([
    { password: 'p', course: { enrolmentKey: 'k' } },
    { password: 'r' },
  ]);
});

test.each([
  [{ 'Final.yaml': 'password: p' }, 'the rules in Final.yaml'],
  [{ 'Final.yaml': 'available: false' }, 'the rules in Final.yaml'],
  [{ 'Final.yaml': 'pasword: p' }, 'the rules in Final.yaml'],
  [{ 'Final.yaml': 'password: p', 'Final.pdf': '' }, 'the rules in Final.yaml'],
  [{ 'Exam.yaml': '', 'Exam.yaml.txt': 'password: p' }, 'Keep one'],
  [{ 'Exam.yaml.rtf': '{\\rtf1 password: p}' }, 'plain text'],
])('beside %j, an exam is closed and its author told why', (files, cause) => {
  const content = load({
    ...files,
    'Exam.gift': Q,
    'Own.gift': Q,
    'Own.yaml': '',
    'W/Far.gift': Q,
  });
  const open = [...content.quizzes.values()].filter(({ available }) => available);
  expect(open.map(({ name }) => name).sort()).toEqual(['Far', 'Own']);
  expect(problemsOf(content)).toContainEqual(expect.stringMatching(`^Exam.*${cause}`));
});

test('settings with no quiz rules close no quiz', () => {
  const files = { 'Old.yaml': 'name: Old', 'Notes.pdf': '', 'Notes.yaml': 'available: false' };
  expect(load({ ...files, 'a.gift': Q }).quizzes.get('a.gift').available).toBe(true);
});
