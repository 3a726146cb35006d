import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeText } from '../../../server/platforms/campus/formats/decode';
import { textPaper } from '../../../server/platforms/campus/formats/formats';

const MEDICAL = readFileSync('tests/fixtures/campus/medical.aiken.txt', 'utf8');
const GOOD = 'Good?\nA. yes\nB. no\nANSWER: A';
const read = (text) => textPaper.read(decodeText(Buffer.from(text)), String);

/** Each question as its stem and choices, with a star on the right one. */
const outline = ({ questions }) =>
  questions.map(({ stemHtml, body }) => [
    stemHtml,
    ...body.options.map(({ html, credit }) => (credit ? `*${html}` : html)),
  ]);

test('species, colons, equals signs and Arabic letters are read as their teacher meant', () => {
  expect(read(MEDICAL).problems).toEqual([]);
  expect(outline(read(MEDICAL))).toEqual([
    [
      'A. fumigatus is grown from sputum. Which drug is first choice?',
      '*Voriconazole',
      'Fluconazole',
      'Nystatin',
    ],
    [
      "Blood gas: pH = 7.21, Na:K ratio &lt; 27 &amp; glucose = 3.0 mmol/L.<br>E. coli grows in the urine. What's the likeliest &quot;endocrine&quot; cause?",
      "Conn's syndrome",
      "*Addison's disease",
      "Cushing's syndrome",
    ],
    [
      'Which causes colitis after antibiotics?',
      'E. coli',
      'B. cereus',
      '*C. difficile',
      'S. aureus',
    ],
    ['ما هو أكبر عضو في الجسم؟', 'الكبد', '*الجلد', 'الرئة'],
  ]);
});

const relabel = (label) => MEDICAL.replace(/(?<=\n)([A-D])\. /g, (_, letter) => label(letter));

test.each([
  [
    'a) and a lower-case answer',
    relabel((l) => `${l.toLowerCase()}) `).replace(/ANSWER: \w/g, (line) => line.toLowerCase()),
  ],
  ['(A)', relabel((l) => `(${l}) `)],
  ['A-', relabel((l) => `${l}- `)],
  ['A – ', relabel((l) => `${l} – `)],
  ['A: with no space', relabel((l) => `${l}:`)],
  ["Word's tabs", relabel((l) => `\t${l}.\t`)],
  ['mixed labels', relabel((l) => (l === 'B' ? 'b) ' : `${l}. `))],
  ['direction marks', relabel((l) => `\u200e${l}\u200f. `)],
  ['"Correct answer = (B)."', MEDICAL.replace(/ANSWER: (\w)/g, 'Correct answer = ($1).')],
  ['"Ans B"', MEDICAL.replaceAll('ANSWER:', 'Ans')],
  ["the choice's text after its letter", MEDICAL.replace('ANSWER: A', 'ANSWER: A. Voriconazole')],
  ['double spacing', MEDICAL.replaceAll('\n', '\r\n \r\n')],
  ['no blank lines', MEDICAL.replaceAll('\n\n', '\n')],
  ["Word's spaces and line breaks", MEDICAL.replaceAll(' ', '\u2009\u200b').replaceAll('\n', '\v')],
  ['wrapped choices', MEDICAL.replaceAll(' syndrome', '\n   syndrome')],
])('a file with %s reads like a clean one', (_, text) => {
  expect(textPaper.recognises(decodeText(Buffer.from(text)))).toBe(true);
  expect(read(text)).toMatchObject({ questions: read(MEDICAL).questions, problems: [] });
});

test('species listed as the choices themselves keep their letters', () => {
  expect(outline(read('Clostridium…\nA. tetani\nB. novyi\nC. difficile\nANSWER: C'))).toEqual([
    ['Clostridium…', 'tetani', 'novyi', '*difficile'],
  ]);
});

test.each(['\n', '\n\n'])('an explanation is feedback, and never part of the next stem', (gap) => {
  const { questions } = read(`${GOOD}\nExplanation: Since.${gap}${GOOD}\n\nFeedback: One\ntwo.`);
  expect(questions).toMatchObject([
    { stemHtml: 'Good?', generalFeedbackHtml: 'Since.' },
    { stemHtml: 'Good?', generalFeedbackHtml: 'One<br>two.' },
  ]);
});

test.each([
  ['Q\nA. x\nANSWER: A', 6, 'two choices'],
  ['Q\nA. x\nB. y', 6, 'no ANSWER'],
  ['ANSWER: A', 6, 'no question'],
  ['A. x\nB. y\nANSWER: A', 6, 'no question'],
  ['Q\n1. x\n2. y\nANSWER: A', 6, 'no choices'],
  ['Q\n1. x\n2. y\nANSWER: 3', 9, 'not among'],
  ['Q\nA. CRP\nB. ESR\nC. Troponin\nD-dimer\nANSWER: C', 10, 'may or may not be a choice'],
  ['Q\nA. E. coli\nB. S. aureus\nC. difficile\nD. H. pylori\nANSWER: C', 9, 'species'],
  ['Q\nA. E. coli\nB. abortus\nC. H. pylori\nANSWER: C', 8, 'species'],
  ['Q\nA. Radial\nB. Ulnar C. Median\nANSWER: A', 8, 'one choice or two'],
  ['Q\nA. One   C. Three\nB. Two   E. Five\nANSWER: A', 7, 'out of order'],
  ['Q\nA. x\nB. y\nANSWER: C', 9, 'not among'],
  ['Q\nA. Ulna\nB. Rib\nANSWER: A or B', 9, 'does not name one choice'],
  ['Q\nA. Ulna\nB. Rib\nANSWER: A. Rib', 9, 'does not name one choice'],
  ['Q\nA. x\nC. y\nANSWER: A', 8, 'out of order'],
  ['Q\nA. x\nB. y\nC z\nANSWER: A', 9, 'may or may not be a choice'],
  ['Q\nA. Virus\nB. Yeast\nC. Worm\nD. Infection with\nE. coli\nANSWER: D', 11, 'species'],
  ['Q\na) one\nb) two\nWhich?\nA. x\nB. y\nANSWER: A', 6, 'two lettered lists'],
])('%j is reported by line, and its neighbours load', (text, line, cause) => {
  const reading = read(`${GOOD}\n\n${text}\n\n${GOOD}`);
  expect(reading.problems).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
  expect(outline(reading)).toEqual(Array(2).fill(['Good?', '*yes', 'no']));
});

test("a remark under an ANSWER line is not taken for the next question's opening", () => {
  expect(read(`${GOOD}\nIt is yes because…\n\n${GOOD}`).problems).toMatchObject([
    { line: 5, message: expect.stringContaining('question above') },
  ]);
});

test('notes with a lettered list and the word "answer" are not questions', () => {
  expect(
    textPaper.recognises('Bring:\na) a pen\nb) a card\n\nRules\nAnswer: a third of them.'),
  ).toBe(false);
});

test('a file whose every question is broken is still known, so its keys are not served', () => {
  expect(textPaper.recognises('Q\nA. x\nB. y\nSince y is right.\nANSWER: B')).toBe(true);
});

const NERVE = ['Which nerve?', '*Axillary', 'Radial'];
const BONE = 'Which bone?\nA. Ulna\nB. Radius\nANSWER: B';

test.each([
  'A. Axillary\nB. Radial\nThe correct answer is A',
  'A. Axillary\nB. Radial\nThe correct answer is A. Axillary',
  'A. Axillary\nB. Radial\nCorrect: A',
  'A. Axillary\nB. Radial\nAnswer is: A',
  'A. Axillary\nB. Radial\nKey = (a)',
  '1. Axillary\n2. Radial\nANSWER: 1',
  '١) Axillary\n٢) Radial\nالإجابة: ١',
  'A Axillary\nB Radial\nANSWER: A',
  '*A. Axillary\nB. Radial',
  'A. Axillary (correct)\nB. Radial',
  'A. Axillary   B. Radial\nANSWER: A',
  'A.\tAxillary\tB.\tRadial\nANSWER: A',
  '\xc3) Axillary\n\xc8) Radial\nANSWER: \xc3',
])('the choices and key %j are read', (rest) => {
  const bytes = Buffer.from(
    `Which nerve?\n${rest}\n\n`.repeat(2),
    rest.includes('\xc8') ? 'latin1' : 'utf8',
  );
  expect(textPaper.recognises(decodeText(bytes))).toBe(true);
  expect(read(bytes).problems).toEqual([]);
  expect(outline(read(bytes))).toEqual([NERVE, NERVE]);
});

test.each([
  'Axillary\nRadial\nANSWER: A',
  '1. Axillary\n2. Radial\nAnswer: A',
  '1. 2\n2. 1\nANSWER: 1',
  'A. Axillary\nB. Radial\nANSWER: 1',
  'A. Axillary\nB. Radial\nAnwser: A',
])('the choices and key %j are reported, not served', (rest) => {
  expect(textPaper.recognises(`Which nerve?\n${rest}`)).toBe(true);
  expect(read(`Which nerve?\n${rest}`)).toMatchObject({ questions: [], problems: { 0: {} } });
});

test.each([
  'Clearance\n1. Find the urine flow\n2. Multiply by U/P\nAnswer: 120',
  'Why does it fail?\na) Pressure\nb) Volume\nKey points: both dilate it.',
  'Which vitamin prevents scurvy?\nAnswer: C',
  'A patient may have\nB symptoms.\nCorrect the sodium slowly.',
])('the notes %j are not questions', (notes) => {
  expect(textPaper.recognises(notes)).toBe(false);
});

test.each([
  ['Explanation:\nOne.\n', 'One.'],
  ['\nExplanation:\n\nOne.\n\n', 'One.'],
  ['Explanation\nOne.\nTwo.\n\n', 'One.<br>Two.'],
  ['Explanation: One\nand two.\n', 'One<br>and two.'],
  ['Explanation: One.\n\nTwo.\n\n\n', 'One.<br>Two.'],
  ['Explanation:\nA. is right.\nB. is not.\n\n', 'A. is right.<br>B. is not.'],
])('all of the explanation %j stays with its question', (explanation, generalFeedbackHtml) => {
  expect(read(`${GOOD}\n${explanation}${BONE}\n${explanation}`)).toMatchObject({
    questions: ['Good?', 'Which bone?'].map((stemHtml) => ({ stemHtml, generalFeedbackHtml })),
    problems: [],
  });
});

test.each(['\n', '\n\n'])(
  'text between an explanation and a stem is reported, unless a number settles it',
  (gap) => {
    const start = `${GOOD}\nExplanation: One.${gap}Two.${gap}`;
    expect(read(start + BONE)).toMatchObject({
      questions: [{ stemHtml: 'Good?' }],
      problems: [{ line: 5 + gap.length, message: expect.stringContaining('explanation above') }],
    });
    expect(read(`${start}2. ${BONE}`).questions).toMatchObject([
      { generalFeedbackHtml: 'One.<br>Two.' },
      { stemHtml: 'Which bone?', idStemHtml: '2. Which bone?' },
    ]);
  },
);

test.each([
  ['A. Ulnar\nB. Radial\nC. Axillary   D. Median', ['*Ulnar', 'Radial', 'Axillary', 'Median']],
  ['A. Raised\nB-type peptide\nB. ESR', ['*Raised B-type peptide', 'ESR']],
  ['A-troponin\nB-lactate', ['*troponin', 'lactate']],
  ['A.  B. cereus\nB. Toxin of C. difficile', ['*B. cereus', 'Toxin of C. difficile']],
])('the choices %j are told apart', (choices, expected) => {
  expect(outline(read(`Q\n${choices}\nANSWER: A`))).toEqual([['Q', ...expected]]);
});
