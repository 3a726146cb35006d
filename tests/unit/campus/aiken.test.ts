import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { aiken } from '../../../server/platforms/campus/formats/aiken/aiken';
import { decodeText } from '../../../server/platforms/campus/formats/decode';

const MEDICAL = readFileSync('tests/fixtures/campus/medical.aiken.txt', 'utf8');
const GOOD = 'Good?\nA. yes\nB. no\nANSWER: A';
const read = (text) => aiken.read(decodeText(Buffer.from(text)));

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
  expect(aiken.recognises(decodeText(Buffer.from(text)))).toBe(true);
  expect(read(text)).toEqual(read(MEDICAL));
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
  ['Q\n1. x\n2. y\nANSWER: 1', 6, 'no choices'],
  ['Q\nA. x\nB. y\nANSWER: C', 9, 'not among'],
  ['Q\nA. x\nB. y\nANSWER: A, B', 9, 'one letter'],
  ['Q\nA. x\nB. y\nANSWER: A. y', 9, 'one letter'],
  ['Q\nA. x\nC. y\nANSWER: A', 8, 'out of order'],
  ['Q\nA. x\nB. y\nC z\nANSWER: A', 9, 'may or may not be a choice'],
  ['Q\nA. Virus\nB. Yeast\nC. Worm\nD. Infection with\nE. coli\nANSWER: D', 11, 'species'],
  ['Q\na) one\nb) two\nWhich?\nA. x\nB. y\nANSWER: A', 6, 'two lettered lists'],
])('%j is reported by line, and its neighbours load', (text, line, cause) => {
  const reading = read(`${GOOD}\n\n${text}\n\n${GOOD}`);
  expect(reading.problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
  expect(outline(reading)).toEqual(Array(2).fill(['Good?', '*yes', 'no']));
});

test("a remark under an ANSWER line is not taken for the next question's opening", () => {
  expect(read(`${GOOD}\nIt is yes because…\n\n${GOOD}`).problems).toEqual([
    { line: 5, message: expect.stringContaining('question above') },
  ]);
});

test('notes with a lettered list and the word "answer" are not questions', () => {
  expect(aiken.recognises('Bring:\na) a pen\nb) a card\n\nRules\nAnswer: a third of them.')).toBe(
    false,
  );
});

test('a file whose every question is broken is still known, so its keys are not served', () => {
  expect(aiken.recognises('Q\nA. x\nB. y\nSince y is right.\nANSWER: B')).toBe(true);
});
