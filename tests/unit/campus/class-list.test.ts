import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readClassList } from '../../../server/platforms/campus/class-list/class-list';

const LIST = readFileSync('tests/fixtures/campus/class-list.csv', 'utf8');
const STUDENTS = [
  { username: '0020241', password: '', name: 'Amira Hassan' },
  { username: '202410000123', password: 'tide-pool-7', name: 'Nassar, Karim' },
  { username: '20243', password: '', name: 'مريم أحمد' },
];
const read = (data, column?) => readClassList('list', Buffer.from(data), column);
const separatedBy = (sign) => LIST.replace(/,(?! )/g, sign);
const ARABIC = LIST.replace(/.*/, 'م,الرقم الجامعى,إسم الطالب,كلمة المرور');
const PAGE_1256 = new TextDecoder('windows-1256').decode(
  Uint8Array.from({ length: 256 }, (_, at) => at),
);

/** Each sheet is rows of text and numbers. */
function workbook(sheets, more = {}) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, 'ABCD'[column] + (at + 1))).join('')}</row>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

test.each([
  ['commas', LIST],
  ['semicolons and a hint for Excel', `sep=;\n${separatedBy(';')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le')],
  ['a byte-order mark and CRLF', `\ufeff${LIST.replaceAll('\n', '\r\n')}`],
  ['title rows', `Faculty of Medicine,,,\nCode,ANA101,,\n,,,\n${LIST}`],
  ['empty rows and a total', `${LIST.replaceAll('\n', '\n,,,\n\n')}4,,,\nTotal,3,,\n`],
  ['its headings and rows twice', LIST + LIST],
  ['Arabic headings in Windows-1256', [...ARABIC].map((letter) => PAGE_1256.indexOf(letter))],
  ['headings in both languages', LIST.replace('Student number', 'Student ID / رقم الطالب')],
  [
    'Arabic digits and guarded zeros',
    LIST.replace('0020241', '="0020241"').replace('20243', '٢٠٢٤٣'),
  ],
  [
    'the sheets of a workbook',
    workbook({
      A: [['Year 1'], [], ['Student ID', 'Name'], ['0020241', 'Amira Hassan']],
      B: [
        ['Username', 'Name', 'Password'],
        [202410000123, 'Nassar, Karim', 'tide-pool-7'],
        [20243, 'مريم أحمد'],
      ],
    }),
  ],
])('a list saved with %s gives the same students', async (_, data) => {
  expect(await read(data)).toMatchObject({ students: STUDENTS, problems: [] });
});

test.each([
  ['2.0241E+11,B,hunter2', 'losing digits'],
  ['"2,0241E+11",B,hunter2', 'losing digits'],
  ['"20,241",B,hunter2', 'turned a username'],
  ['#N/A,B,hunter2', 'turned a username'],
  ['????,B,hunter2', 'lost letters'],
  ['=1+1,B,hunter2', 'must start with'],
  [',B,hunter2', 'no username'],
  ['AMIRA,B,hunter2', 'on line 2 too'],
  ['b,B,1.2E+11', 'changed its password'],
  ['b,Nassar, Karim,hunter2', 'more cells'],
  ['b;B;hunter2', 'separator'],
  ['b,"B,hunter2\nc,C,x', 'not closed'],
  ['b,"B,hunter2\nc,C",x', 'not closed'],
])('the row %j is reported by line, without its password', async (row, cause) => {
  const { problems } = await read(`Username,Name,Password\namira,A,\n${row}\n`);
  expect(problems).toEqual([{ file: 'list', line: 3, message: expect.stringContaining(cause) }]);
  expect(problems[0].message).not.toContain('hunter2');
});

test('a theme is not taken for rows, and zeros that a format puts in front are kept', async () => {
  const parts = {
    'xl/theme/theme1.xml': '<a:theme><a:fillToRect l="50000" t="-80000" r="50000"/></a:theme>',
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>',
  };
  expect(await read(workbook({ A: [['Student ID'], [7]] }, parts))).toMatchObject({
    students: [{ username: '00007' }],
    problems: [],
  });
});

test('two columns of equal claim need --column', async () => {
  const list = 'Student ID,Student code\n1,a\n';
  expect((await read(list)).problems).toMatchObject([
    { line: 1, message: expect.stringContaining('--column') },
  ]);
  expect((await read(list, 'student code')).students).toMatchObject([{ username: 'a' }]);
});

const numbered = { A: [['Student ID'], [7]] };
test.each([
  ['no headings', 'amira,secret\n', 'row of headings'],
  ['only headings', 'Username\n', 'no students'],
  ['too many rows', `Username\n${'a\n'.repeat(20_001)}`, '20000 rows'],
  ['too many bytes', Buffer.alloc(5 * 2 ** 20 + 1), '5 MB'],
  ['the old Excel format', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .xlsx'],
  ['a damaged workbook', workbook(numbered).subarray(0, 200), 'damaged'],
  ['a rounded number', workbook({ A: [['Student ID'], [2024100001234560]] }), 'losing digits'],
  [
    'a far-off cell',
    workbook(numbered, { 'xl/worksheets/sheet0.xml': '<row><c r="XFD1048576"><v>1</v></c></row>' }),
    'too large',
  ],
])('a list with %s is refused', async (_, data, cause) => {
  expect((await read(data)).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test.each([
  ['Pass/Fail', '', 'Passwords are generated'],
  ['Pass', '', 'Passwords are generated'],
  ['Password', 'Fail', 'Passwords are from the column "Password"'],
])(
  'a column headed %s gives the password %j, and a note says so',
  async (heading, password, words) => {
    const { students, notes } = await read(`Student ID,Name,Mark,${heading}\n7,Omar,40,Fail\n`);
    expect(students).toMatchObject([{ password }]);
    expect(notes).toContainEqual({
      file: 'list',
      line: 1,
      message: expect.stringContaining(words),
    });
  },
);

const CLASS = 'Username,Name\namira,Amira\npage,Page\nomar,\n';

test.each([
  'Number of students: 2,',
  'Number of students,2',
  'Printed 25 Dec 2026,',
  'Page 1 of 1,',
  'Signature,',
  'عدد الطلاب: ٢,',
])('the footer %j is passed over with a note', async (footer) => {
  const { students, problems, notes } = await read(CLASS + footer);
  expect([students.map(({ username }) => username), problems]).toEqual([
    ['amira', 'page', 'omar'],
    [],
  ]);
  expect(notes.at(-1)).toMatchObject({ line: 5, message: 'Passed over, as no student.' });
});

test.each([`${CLASS}Group B,`, `${CLASS}2,`, 'Username\na\nb\nc\nDr Samir Fouad'])(
  'the odd last row of %j is reported',
  async (list) => {
    expect((await read(list)).problems).toMatchObject([
      { line: 5, message: expect.stringContaining('unlike the other') },
    ]);
  },
);

test.each(['list.docx', 'List.PDF', 'photo.jpg'])(
  '%s is said to be no spreadsheet',
  async (name) => {
    const { problems } = await readClassList(name, Buffer.from('%PDF'));
    expect(problems).toMatchObject([{ message: expect.stringContaining('not a spreadsheet') }]);
  },
);
