import { expect, test } from 'vitest';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { looksLikePaper } from '../../../server/platforms/campus/content/read-paper';
import { writeFolder } from '../../support/server/campus';
import { summarise } from '../../support/server/papers';

const load = (files) => loadContent(writeFolder(files));
const BOLD = '**Q1: Which bone is medial?**\nA) Radius\nB) Ulna\n**Answer: B) Ulna**';

test.each([
  BOLD,
  '### 1. The medial bone is\n- **A.** Radius\n- **B.** Ulna\n\n> **Correct answer:** B',
  'Which bone is medial?\n- Radius\n- Ulna\nAnswer: Ulna',
  'The medial bone is\n• Radius\n• Ulna\n✅ Answer - ulna.',
  'Which bone is medial?\nRadius\nUlna\nAnswer:\nUlna',
  'Which bone is medial?\n* Radius\n* Ulna\nAns. 2',
  'Which bone is medial?\n- [ ] Radius\n- [x] Ulna',
  'Which bone is medial?\n- Radius\n- **Ulna**',
  'Which bone is medial?\n1. Radius\n2. Ulna ✅',
  'Which bone is medial?\n- Radius\n- Ulna (correct)',
  '1. The medial bone is\na) Radius\nb) **Ulna**\n2. The lateral bone is\na) **Radius**\nb) Ulna',
  'Which bone is medial? a) Radius b) Ulna (Answer: b)',
  '1. The medial bone is:\na) Radius\nb) Ulna (correct)',
  '1) Medial bone\nA) Radius\nB) Ulna\n>> B\n\n2) Lateral bone\nA) Radius\nB) Ulna\n👉 A',
  '1. Medial bone? (B)\nA. Radius\nB. Ulna\n\n2. Lateral bone? (A)\nA. Radius\nB. Ulna',
  '### 1. The medial bone is\n- Radius\n- **Ulna**\n### 2. The lateral is\n- **Radius**\n- Ulna',
  'Q: The ulna is medial.\nAnswer: True',
  '1. The ulna is medial. (T)\n2. The radius is medial. (F)\n3. Both are long bones. (T)',
  'Medial bone?\nAnswer: Ulna\nLateral bone?\nAnswer: Radius\nThigh bone?\nAnswer: Femur',
  '1. Medial?\n- Radius\n- Ulna\n2. Lateral?\n- Radius\n- Ulna\n\n**Answer key**\n1-b, 2-a',
  '1. Medial bone?\n2. Lateral bone?\n\nAnswers\n1. Ulna\n2. Radius',
  'أي العظام إنسي؟\n- الكعبرة\n- الزند\n**الإجابة:** الزند',
  'Question\tA\tB\tAnswer\nWhich bone is medial?\tRadius\tUlna\tB',
  `${'Read the chapter first.\n'.repeat(12_000)}${BOLD}`,
])('bank %# is withheld until it is called a quiz, which hides its key', (text) => {
  const unnamed = load({ 'bank.txt': text });
  expect([unnamed.resources.size, unnamed.quizzes.size]).toEqual([0, 0]);
  expect(unnamed.problems[0].message).toContain('type: quiz');

  const { resources, quizzes, problems } = load({ 'bank.txt': text, 'bank.yaml': 'type: quiz' });
  expect([resources.size, problems]).toEqual([0, []]);
  const [question] = [...quizzes.values()][0].questions;
  const { shown, keys } = summarise(question);
  expect(keys.join()).toMatch(/^(Ulna|الزند|True)$/);
  expect(shown).not.toMatch(/answer|correct|[*✅]|<b>Ulna|\([BT]\)|\[x\]/i);
});

test('a bank that cannot be read is reported and not served', () => {
  const text = '[{"question": "Medial?", "options": ["Radius", "Ulna"], "answer": 1}]';
  const { resources, quizzes, problems } = load({ 'bank.txt': text });
  expect([resources.size, quizzes.size]).toEqual([0, 0]);
  expect(problems[0]).toMatchObject({ file: 'bank.txt', line: expect.any(Number) });
});

test.each([
  '# The forearm\n- **Radius**: lateral\n- Ulna: medial\n\nKey: learn both.',
  'What should I bring?\n- A pen\n- A coat\n\nKey points:\n- Come early',
  'Q: When is the exam?\nAnswer: On the first Monday of June, in the main hall.\nQ: Where?\nAnswer: Hall 2',
  'How much do you give?\n1. Weigh the child\n2. Multiply by 15\nAnswer: 300 mg',
  'Think before the seminar:\n1. Which bone is medial?\na) Radius\nb) Ulna\n2. Why?',
  'Bones\na) Radius\nb) **Ulna**\nc) Humerus',
  '1. Arm\n- **Humerus**: one bone\n- Biceps\n2. Forearm\n- **Ulna**: medial\n- Radius',
  'Packing\n- [x] Coat\n- [ ] Stethoscope',
  'Which group am I in?\n- See the board\nRooms: 1A, 2B',
  'What is normal saline?\nSolution: a mixture of salt and water.',
  'ما المطلوب؟\n- قلم\n- معطف\nملاحظة: احضر مبكرا',
])('the handout %j stays a download', (text) => {
  const { resources, problems } = load({ 'notes.txt': text });
  expect([[...resources.keys()], problems]).toEqual([['notes.txt'], []]);
});

test('a bank in a file of another type stays a download, under the settings that they share', () => {
  const files = Object.fromEntries(['csv', 'md', 'txt'].map((type) => [`bank.${type}`, BOLD]));
  const { resources } = load({ ...files, 'bank.yaml': 'available: false' });
  expect([...resources.values()]).toMatchObject([
    { name: 'bank.csv', available: false },
    { name: 'bank.md', available: false },
  ]);
});

test.each([
  ['q.yaml', 'password:', /blank, so the quiz opens without/],
  ['q.yaml', 'password: ""', /blank/],
  ['q.yaml', 'password: |', /blank/],
  ['q.yaml', 'password: "  "', /only spaces/],
  ['q.yaml', 'password: sesame #1', /starts a comment/],
  ['q.yaml', 'password: sesame\t# sesame', /starts a comment/],
  ['q.yaml', 'password: !sesame', /first word.*opens without/],
  ['q.yaml', 'password: &sesame sesame', /first word/],
  ['q.yaml', 'closes:', /never closes/],
  ['q.yaml', 'name: Quiz #1', /starts a comment/],
  ['course.yaml', 'enrolmentKey:', /blank, so students get in/],
  ['course.yaml', 'enrolmentKey: sesame #1', /starts a comment/],
])('%s with %j gets a note that keeps the secret', (file, setting, message) => {
  const { notes, problems } = load({ 'q.gift': 'Q {T}', [file]: `id: one\r\n${setting}\r\n` });
  expect([notes, problems]).toEqual([
    [{ file, line: 2, message: expect.stringMatching(message) }],
    [],
  ]);
  expect(notes[0].message).not.toContain('sesame');
});

test.each([
  'password: sesame#1',
  "password: 'sesame #1' # for the resit",
  'password: sesame\n  # for the resit',
  'timeLimitMinutes: 30 # as last year',
  'intro:',
])('%j needs no note', (setting) => {
  expect(load({ 'q.gift': 'Q {T}', 'q.yaml': setting })).toMatchObject({ notes: [], problems: [] });
});

test("marking that differs from Moodle's gets a note until the settings choose", () => {
  const notesWith = (settings) =>
    load({ 'q.gift': 'A{=a ~%-25%b}\n\nB{=ulna}\n\nC{=4}', 'q.yaml': settings }).notes.map(
      ({ message }) => message,
    );
  expect(notesWith('')).toEqual([
    expect.stringMatching(/1 question .*negativeMarking: true/),
    expect.stringMatching(/1 question\..*ignoreCase: true/),
  ]);
  expect(notesWith('negativeMarking: false\nignoreCase: true')).toEqual([]);
});

test.each([
  ['huge.csv', `Question,A,B,Answer\n${'Which bone?,Radius,Ulna,B\n'.repeat(13_000)}`, true],
  ['grades.csv', `Seat,Name,Quiz,Final\n${'1,Mona,7,8\n'.repeat(13_000)}`, false],
  ['unsure.md', 'Which bone?\n\na) Radius\n\nb) Ulna\n\nAnswer: the inner\n\n'.repeat(3), true],
  ['blank.md', 'Which bone?\n\na) Radius\n\nb) Ulna\n\n'.repeat(3), false],
])('%s gives no quiz, but is judged by whether it holds keys', (name, text, holdsKeys) => {
  expect(looksLikePaper({ name, bytes: Buffer.from(text) })).toBe(holdsKeys);
});
