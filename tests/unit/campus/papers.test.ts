import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { readPaper } from '../../../server/platforms/campus/content/read-paper';
import { writeFolder } from '../../support/server/campus';
import { summarise, toDocx, word } from '../../support/server/papers';

const { line, run, table, picture } = word;
const SHEET = readFileSync('tests/fixtures/campus/bank.xlsx');
const read = (content, name = 'paper.txt') => readPaper({ name, bytes: Buffer.from(content) });

/** Each question as "stem | choices | keys", or as its problem and place. */
function outline({ questions, problems }) {
  const place = ({ code, line }) => `${code} at ${line}`;
  const lines = questions.map(({ draft, problems: [problem] }) => {
    if (!draft) return place(problem);
    const { stem, choices, keys } = summarise(draft);
    return [stem, choices.join(', '), keys.join(', ')].join(' | ');
  });
  return [...lines, ...problems.map(place)];
}

const MEDIAL = 'Which bone is medial? | Radius, Ulna | Ulna';
const LATERAL = 'Which bone is lateral? | Radius, Ulna | Radius';
const both = (write) => `${write(1, 'medial', 'B', 'Ulna')}\n${write(2, 'lateral', 'A', 'Radius')}`;
const bare = (number, side) => `${number}. Which bone is ${side}?\na) Radius\nb) Ulna`;
const marked = (mark) => both((n, side, _, key) => bare(n, side).replace(key, mark(key)));

test.each([
  ['letters', both((n, side, letter) => `${bare(n, side)}\nAns: (${letter})`)],
  ['words', both((n, side, _, key) => `${bare(n, side)}\nThe correct answer is ${key}.`)],
  ['stars', marked((key) => `${key} *`)],
  ['ticks', marked((key) => `${key} ✅`)],
  ['bold', marked((key) => `**${key}**`)],
  [
    'a list of keys',
    `Anatomy final\nSection A\n${both(bare)}\n-----\nAnswers: 1-b, 2-a\nGood luck`,
  ],
  [
    'numbers that start again',
    `Arm\n${bare(1, 'medial')}\nForearm\n${bare(1, 'lateral')}\nKey\nArm\n1. b\nForearm\n1. a`,
  ],
  [
    'one line each',
    both(
      (n, side, letter) => `Q${n}: Which bone is ${side}? a) Radius b) Ulna (Answer: ${letter})`,
    ),
  ],
  [
    'a page header',
    `Anatomy, June 2026\n${both((n, side, letter) => `${bare(n, side).replace('b)', `Page ${n}\nAnatomy, June 2026\nb)`)}\nAnswer: ${letter}`)}`,
  ],
  [
    'Telegram',
    both(
      (n, side, letter) =>
        `Bank, [3/12/2026 10:1${n} PM]\n📌 Q${bare(n, side)}\nAnswer: ||${letter}||\n`,
    ),
  ],
  [
    'WhatsApp',
    both(
      (n, side, letter) => `[12/03/2026, 10:15:0${n}] Bank: ${bare(n, side)}\nAnswer: ${letter}`,
    ),
  ],
  [
    'a quiz bot',
    both(
      (n, side, _, key) =>
        `[${n}/2] Which bone is ${side}?\n🔘 Radius\n🔘 Ulna\n✅ Answer: ${key}\n`,
    ),
  ],
  [
    "Moodle's review",
    both(
      (n, side, _, key) =>
        `Question ${n}\nCorrect\nMark 1.00 out of 1.00\nFlag question\nWhich bone is ${side}?\nSelect one:\na. Radius\nb. Ulna\nFeedback\nThe correct answer is: ${key}`,
    ),
  ],
  [
    'pasted rows',
    `Question\tA\tB\tAnswer\n${both((_, side, letter) => `Which bone is ${side}?\tRadius\tUlna\t${letter}`)}`,
  ],
  [
    'bank.csv',
    `Bank\nم;السؤال;أ;ب;الإجابة\n${both((n, side, _, key) => `${n};Which bone is ${side}?;Radius;Ulna;${key}`)}${'\n;;;;'.repeat(20_000)}`,
  ],
  [
    'bank.md',
    `# Bones\n${both((n, side, letter) => `### Question ${n}\nWhich bone is ${side}?\n\n- **A.** Radius\n- **B.** Ulna\n\n<details><summary>Answer</summary>${letter}</details>\n\n---`)}`,
  ],
])('a paper with %s reads as a clean one', (name, text) => {
  expect(outline(read(text, name.includes('.') ? name : undefined))).toEqual([MEDIAL, LATERAL]);
});

test.each([
  [
    '١- أيها عظم طويل؟\nأ) الفخذ\nب) الرضفة\nجـ) العضد\nالإجابة: أ، ج',
    'أيها عظم طويل؟ | الفخذ, الرضفة, العضد | الفخذ, العضد',
  ],
  ['٣- الكبد يفرز الإنسولين. ( خطأ )', 'الكبد يفرز الإنسولين. |  | False'],
  ['1. The ulna is medial.\nTrue *\nFalse', 'The ulna is medial. | True, False | True'],
  [
    '1. Medial:\na) Radius    c) Femur\nb) Ulna    d) Tibia\nAnswer: b',
    'Medial: | Radius, Ulna, Femur, Tibia | Ulna',
  ],
  [
    '1- A man has thirst and has lost weight. Where does the\nmissing hormone come from?\na- Liver\nb- The islets of\nLangerhans\nAnswer: b',
    'A man has thirst and has lost weight. Where does the missing hormone come from? | Liver, The islets of Langerhans | The islets of Langerhans',
  ],
])('%j is read', (text, expected) => {
  expect(outline(read(text))).toEqual([expected]);
});

test('statements need no numbers if each ends in its key', () => {
  expect(outline(read('Bones\nThe ulna is medial. (T)\nThe radius is medial. (F)'))).toEqual([
    'The ulna is medial. |  | True',
    'The radius is medial. |  | False',
  ]);
});

test('what is ambiguous is reported at its place, and the rest is read', () => {
  const text = `${both(bare)}\n${bare(3, 'long')}\n${bare(4, 'short')} *\nKey\n1. B\n3. E\n4. A\n5. A`;
  expect(outline(read(text))).toEqual([
    MEDIAL,
    'no_key at 4',
    'unclear_key at 15',
    'conflicting_keys at 10',
    'stray_key at 17',
  ]);
});

test('a number among numbers means what the other keys of its sheet plainly do', () => {
  const second = (key) =>
    outline(read(`Question,A,B,C,Key\nBone?,Ulna,Vein,Nerve,${key}\nLungs?,4,3,2,2`, 'a.csv'))[1];
  expect(['Ulna', '1', 'A'].map(second)).toEqual([
    'Lungs? | 4, 3, 2 | 2',
    'Lungs? | 4, 3, 2 | 3',
    'unclear_key at 3',
  ]);
});

const DOCUMENT = toDocx(
  line(run('Mid-year paper', '<w:b/>')),
  line(run('Which cell makes H') + run('2', '<w:vertAlign w:val="subscript"/>') + run('O'), 0),
  line(picture()),
  line('Any', 1),
  line(run('Na', '<w:b/>') + run('+', '<w:b/><w:vertAlign w:val="superscript"/>'), 1),
  line(run('Which bone is medial?') + run(' Ulna', '<w:vanish/>'), 0),
  line('Radius', 1),
  line(run('Ul', '<w:highlight w:val="yellow"/>') + run('na'), 1),
  line('أيها عظم؟', 0),
  line('الكبد', 2),
  line('الزند', 2),
  line('Which is long?', 0),
  table(['a) Femur', 'c) Talus'], ['b) Patella', 'd) Incus']),
  line('Which are long?', 0),
  ...['Femur', 'Ulna'].map((bone) => line(run(bone, '<w:b/>'), 1)),
  line('Talus', 1),
  line(run('Which is shown?') + picture('lost'), 0),
  line('Femur *', 1),
  line('Ulna', 1),
  table(['Q', '3', '4'], ['Answer', 'ب', 'A']),
);

test('a Word document keeps its pictures and raised text, and loses the marks of its keys', () => {
  const paper = read(DOCUMENT, 'paper.docx');
  const [id] = paper.pictures.keys();
  expect(paper.title).toBe('Mid-year paper');
  expect(outline(paper)).toEqual([
    `Which cell makes H<sub>2</sub>O<br><img data-file="${id}"> | Any, Na<sup>+</sup> | Na<sup>+</sup>`,
    MEDIAL,
    'أيها عظم؟ | الكبد, الزند | الزند',
    'Which is long? | Femur, Patella, Talus, Incus | Femur',
    'unclear_key at 15',
    'missing_picture at 19',
  ]);
});

test("a table's cell may hold a stem with its choices", () => {
  const rows = [
    ['Question', 'Answer'],
    [bare(1, 'medial'), 'B'],
    [bare(2, 'lateral'), 'Radius'],
  ];
  expect(outline(read(toDocx(table(...rows)), 'paper.docx'))).toEqual([MEDIAL, LATERAL]);
});

test('a workbook is read as it is shown, and a sheet with no questions is noted', () => {
  const paper = read(SHEET, 'bank.xlsx');
  expect(outline(paper)).toEqual([
    'What share of a carrier mother’s sons is affected? | 25%, 50%, 75% | 50%',
    'Which base is only in RNA? | Adenine, Uracil, Thymine | Uracil',
    'Mitochondria have their own DNA. |  | True',
    'no_key at 7',
  ]);
  expect(paper.questions[0].draft.generalFeedbackHtml).toBe('Each gets one of two X chromosomes.');
  expect(paper.notes).toMatchObject([{ message: expect.stringContaining('"Read me"') }]);
});

test.each([
  ['paper.pdf', '%PDF-1.7', 'unsupported_file'],
  ['paper.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'unsupported_file'],
  ['paper.docx', DOCUMENT.subarray(0, 500), 'damaged_file'],
  ['paper.docx', SHEET, 'damaged_file'],
  ['paper.docx', toDocx(line('A lecture on bones.')), 'no_questions'],
  ['paper.docx', toDocx('<w:p>'.repeat(200)), 'too_large'],
  ['bank.csv', 'Which bone?,Radius,Ulna,B', 'no_headings'],
  ['bank.csv', `Question,Answer\n${'Q?,T\n'.repeat(30_000)}`, 'too_large'],
  ['paper.txt', 'Q?\nA. x\nB. y\nANSWER: A\n'.repeat(100_000), 'too_many_questions'],
])('file %# is refused with its cause', (name, content, code) => {
  expect(read(content, name).problems).toMatchObject([{ code }]);
});

test('in a folder, a document is a download with a note until its YAML makes it a quiz', () => {
  const files = { 'Paper.docx': DOCUMENT, 'Lecture.docx': toDocx(line('A lecture on bones.')) };
  const before = loadContent(writeFolder(files));
  expect([before.resources.size, before.quizzes.size, before.problems]).toEqual([2, 0, []]);
  expect(before.notes).toMatchObject([
    { file: 'Paper.docx', message: expect.stringContaining('type: quiz') },
  ]);

  const after = loadContent(writeFolder({ ...files, 'Paper.yaml': 'type: quiz' }));
  expect([...after.resources.keys()]).toEqual(['Lecture.docx']);
  expect([...after.quizzes.values()][0].questions).toHaveLength(4);

  const renamed = loadContent(writeFolder({ ...files, 'Old name.yaml': 'type: quiz' }));
  expect(renamed.resources.get('Paper.docx').available).toBe(false);
});

const PIECES = [
  ...'<>"/&*|.\n\t9أ\ufffc',
  '',
  '-1',
  '1e99',
  '</w:p>',
  '<w:tr>',
  '<row r="0">',
  'a) ',
  'Answer: ',
  '\nAnswers\n',
];

function mangle(text, edits) {
  return edits.reduce((all, [place, cut, piece]) => {
    const at = place % (all.length + 1);
    return all.slice(0, at) + piece + all.slice(at + cut);
  }, text);
}

test.each([
  ['paper.docx', DOCUMENT],
  ['bank.xlsx', SHEET],
  ['paper.md', `# Bones\n${marked((key) => `**${key}**`)}\n\n| Q | Key |\n|-|-|\n| 1 | b |`],
  ['bank.csv', 'Question,A,B,Answer\n"Which bone?",Radius,Ulna,B\nIs it long?,,,True'],
])('a mangled %s gives questions or problems, never a crash', (name, content) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...PIECES)), {
    maxLength: 6,
  });
  const parts = typeof content === 'string' ? null : Object.entries(unzipSync(content));
  const repack = (changes) =>
    zipSync(
      Object.fromEntries(
        parts.map(([path, bytes]) => [path, strToU8(mangle(strFromU8(bytes), changes))]),
      ),
      { level: 0 },
    );
  fc.assert(
    fc.property(edits, (changes) => {
      const { questions, problems } = read(
        parts ? repack(changes) : mangle(content, changes),
        name,
      );
      expect(questions.length + problems.length).toBeGreaterThan(0);
      for (const { draft, problems: own } of questions) {
        expect(draft ? summarise(draft).keys : own).not.toEqual([]);
      }
    }),
    { seed: 16, numRuns: 100 },
  );
});
