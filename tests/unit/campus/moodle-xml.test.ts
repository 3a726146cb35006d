import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sanitise } from '../../../server/html/sanitise';
import { htmlToText } from '../../../server/html/text';
import { loadQuestionFile } from '../../../server/platforms/campus/content/question-file';
import { writeFolder } from '../../support/server/campus';

const EVERY_TYPE = readFileSync('tests/fixtures/campus/every-type.xml', 'utf8');
const read = (data, name = 'q.xml') => loadQuestionFile(join(writeFolder({ [name]: data }), name));
const question = (type, rest = '', stem = 'Q') =>
  `<question type="${type}"><name><text>N</text></name><questiontext format="html"><text>${stem}</text></questiontext>${rest}</question>`;
const GOOD = question('essay', '', 'Good');
const among = (xml) => read(`<quiz>\n${GOOD}\n${xml}\n${GOOD}\n</quiz>`);

test('every type that the app shows is read, and numbers stay as they were typed', () => {
  const { questions, problems } = read(EVERY_TYPE);
  expect(problems).toEqual([]);
  expect(questions.map(({ body }) => body.type).join(' ')).toBe(
    'description multichoice multiselect truefalse shortanswer numerical match gapselect essay',
  );
  expect(questions[0].stemHtml).toBe('<p>Read <strong>carefully</strong>.</p>');
  expect(questions[1].body.options.map(({ html }) => html)).toEqual([
    '007',
    '1.50',
    'Na &lt; K &amp; Cl',
  ]);
  expect(questions[5].body.accepted[0].range.label).toBe('7.40 ± 0.05');
});

const toWindows1256 = (text) => {
  const page = new TextDecoder('windows-1256').decode(
    Uint8Array.from({ length: 256 }, (_, at) => at),
  );
  return Buffer.from([...text].map((letter) => page.indexOf(letter)));
};

test.each([
  ['a byte-order mark and CRLF', `\ufeff${EVERY_TYPE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${EVERY_TYPE}`, 'utf16le')],
  ['Windows-1256 under a UTF-8 label', toWindows1256(EVERY_TYPE)],
  ['character references', EVERY_TYPE.replace(/[ء-ي]/g, (letter) => `&#${letter.charCodeAt(0)};`)],
  ["Word's quotes", EVERY_TYPE.replace(/ (type|format|fraction)="([^"]*)"/g, ' $1=“$2”')],
  ['a bare ampersand', EVERY_TYPE.replace('&amp;', '&')],
  ['a plain DOCTYPE', EVERY_TYPE.replace('<quiz>', '<!DOCTYPE quiz SYSTEM "quiz.dtd"><quiz>')],
])('a file with %s reads like a clean one', (_, data) => {
  expect(read(data, 'Q.XML')).toEqual(read(EVERY_TYPE));
});

test.each([
  [question('calculated'), '"N" is of type "calculated"'],
  [question('constructor'), 'cannot run'],
  [question('essay', '<hidden>1</hidden>'), 'hidden'],
  [question('essay', '<attachmentsrequired>1</attachmentsrequired>'), 'attached file'],
  [question('essay', '', 'pH < 7'), '&lt;'],
  [question('essay', '', '<b>Bold</b>'), 'CDATA'],
  [question('essay', '<answer>'), '<answer> is not closed'],
  [question('essay', '<a>'.repeat(30)), '20 deep'],
  [question('essay', '', '&lt;div>'.repeat(300)), '200 deep'],
  [question('essay', '', 'a'.repeat(100_001)), 'longer than'],
  [question('essay', '', '&lt;img src="@@PLUGINFILE@@/a.png">'), 'no picture'],
  [question('essay').replace('</question>', ''), '<question> is not closed'],
  [question('essay').replace('<question ', '<qestion '), 'does not start with'],
  [question('numerical', '<answer fraction="100"><text>five</text></answer>'), 'not a number'],
  [question('truefalse', '<answer fraction="100"><text>maybe</text></answer>'), 'true or false'],
  [question('gapselect', '<selectoption><text>a</text></selectoption>', '[[2]]'), 'gap [[2]]'],
])('faulty question %# is named by line, and its neighbours load', (xml, cause) => {
  const { questions, problems } = among(xml);
  expect(problems).toEqual([{ file: 'q.xml', line: 3, message: expect.stringContaining(cause) }]);
  expect(questions.map(({ stemHtml }) => stemHtml)).toEqual(['Good', 'Good']);
});

test.each([
  '<a href="@@PLUGINFILE@@/stenosis.mp3">stenosis.mp3</a>',
  '<audio controls><source src="@@PLUGINFILE@@/stenosis.mp3">stenosis.mp3</audio>',
])('author and student are both told of missing audio, whose name stays secret: %s', (html) => {
  const { questions, problems } = among(question('essay', '', `<![CDATA[Listen. ${html}]]>`));
  expect(htmlToText(sanitise(questions[1].stemHtml))).toBe(
    'Listen. [Audio belongs here, but cannot be played.]',
  );
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('Audio') }]);
});

test('a numerical question with units asks for the number alone', () => {
  const units = '<units><unit><multiplier>1</multiplier><unit_name>mg</unit_name></unit></units>';
  const { questions, problems } = among(
    question('numerical', `<answer fraction="100"><text>5</text></answer>${units}`),
  );
  expect(questions[1].stemHtml).toContain('number alone, in mg');
  expect(problems).toMatchObject([{ message: expect.stringContaining('Units') }]);
});

test.each(['', GOOD.slice(0, 60), '<!-- '])('a file that is cut short says so', (end) => {
  const { questions, problems } = read(`<quiz>\n${GOOD}\n${end}`);
  expect(questions).toHaveLength(1);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringMatching(/ends too soon/) }]);
});

test('entities are refused, and never expanded', () => {
  const doctype = '<!DOCTYPE quiz [\n<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>';
  expect(read(`${doctype}<quiz>${question('essay', '', '&b;')}</quiz>`)).toMatchObject({
    questions: [],
    problems: [{ line: 2, message: expect.stringContaining('Entities') }],
  });
  expect(among(question('essay', doctype, '&b;')).questions).toHaveLength(2);
});

test("an embedded picture has its own limit, apart from its question's", () => {
  const withPicture = (bytes) =>
    among(
      question('essay', '', '&lt;img src="@@PLUGINFILE@@/a.png">').replace(
        '</questiontext>',
        `<file name="a.png">${Buffer.alloc(bytes).toString('base64')}</file></questiontext>`,
      ),
    ).problems;
  expect(withPicture(200_000)).toEqual([]);
  expect(withPicture(5 * 2 ** 20 + 1)).toMatchObject([
    { message: expect.stringContaining('5 MB') },
  ]);
});
