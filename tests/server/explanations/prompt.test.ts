import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPrompt } from '../../../server/services/explanations/prompt';
import { toReadableText } from '../../../server/services/explanations/readable-text';
import { startExplainerSite } from '../../support/explainer/explainer-site';

const NO_REVIEW = {
  correctChoices: [],
  correctAnswerHtml: '',
  keySentenceHtml: '',
  feedbackHtml: '',
  generalFeedbackHtml: '',
};
const labelled = (...labels) => labels.map((label) => ({ _id: label, displayLabel: label }));

test('the service gets the question, key and feedback, and nothing about the student', async () => {
  const { reviewer, service } = await startExplainerSite();
  await (await reviewer('salma', 'AV node')).ask();

  const [{ body }] = service.requests;
  expect(Object.keys(body).sort()).toEqual(['max_tokens', 'messages', 'model', 'stream']);
  expect(body.messages[0].content).toContain('never by a letter');
  expect(body.messages[1].content.split('\n\n')).toEqual([
    '## Question\nWhich is the pacemaker?',
    '## Choices\n- AV node\n- Bundle of His\n- Purkinje fibres\n- SA node',
    '## Correct answer\n- SA node',
    "## The author's feedback on one possible answer\nIt only delays.",
    "## The author's feedback on the question\nIt fires fastest.",
  ]);
  expect(JSON.stringify(service.requests)).not.toMatch(/salma/i);
});

test('feedback comes from the review that is open, or else the latest', async () => {
  const { student, service } = await startExplainerSite();
  const salma = await student('salma');
  const { _id: attempt } = await salma.sit('AV node');
  await salma.sit('SA node');
  await salma.ask();
  await salma.ask(1, { attempt });
  const hasFeedback = ({ body }) => body.messages[1].content.includes('It only delays.');
  expect(service.requests.map(hasFeedback)).toEqual([false, true]);
});

test('a matching question gives one prompt however it is shuffled', () => {
  const pairs = Object.entries({
    Aorta: 'Artery, elastic',
    Azygos: 'Vein',
    Mitral: 'Valve',
    Vagus: 'Nerve',
  });
  const promptFor = (rows, answers) =>
    buildPrompt(
      {
        ...NO_REVIEW,
        type: 'match',
        stemHtml: 'Match them.',
        parts: labelled(...rows.map(([row]) => row)),
        choices: labelled(...answers.map(([, answer]) => answer)),
        correctAnswerHtml: rows.map((pair) => pair.join(' → ')).join(', '),
        key: { placed: Object.fromEntries(rows) },
      },
      'en',
    );
  const shuffle = fc.shuffledSubarray(pairs, { minLength: pairs.length });
  fc.assert(
    fc.property(shuffle, shuffle, (rows, answers) => {
      expect(promptFor(rows, answers)).toEqual(promptFor(pairs, pairs));
    }),
    { seed: 3, numRuns: 30 },
  );
  expect(promptFor(pairs, pairs).question).toContain('## Items to match\n- Aorta\n- Azygos');
  expect(promptFor(pairs, pairs).question).toContain('- Aorta → Artery, elastic\n- Azygos → Vein');
});

test('gaps are numbered, each with its own choices', () => {
  const shown = {
    ...NO_REVIEW,
    type: 'gapselect',
    stemHtml: 'The <span data-gap="p"></span> valve has <span data-gap="q"></span> cusps.',
    choices: labelled('two', 'mitral', 'three', 'aortic'),
    parts: [
      { _id: 'p', displayLabel: '', choices: ['mitral', 'aortic'] },
      { _id: 'q', displayLabel: '', choices: ['two', 'three'] },
    ],
    correctAnswerHtml: 'The [mitral] valve has [two] cusps.',
  };
  expect(buildPrompt(shown, 'en').question.split('\n\n').slice(0, 3)).toEqual([
    '## Question\nThe [gap 1] valve has [gap 2] cusps.',
    '## Choices for gap 1\n- aortic\n- mitral',
    '## Choices for gap 2\n- three\n- two',
  ]);
});

test.each([
  ['WBC 4 × 10<sup>9</sup>/L, HCO<sub>3</sub><sup>-</sup>', 'WBC 4 × 10⁹/L, HCO₃⁻'],
  ['V<sub>max</sub> and Ca<SUP>2+ </SUP>entry', 'V_(max) and Ca²⁺ entry'],
  ['<p>pH&nbsp;&lt; 7.35</p><p>Why?<br>Choose.</p>', 'pH < 7.35\nWhy?\nChoose.'],
  [
    '<table><tr><th>Test<th>Result</tr>\n<tr><td><p>Na</p></td><td>128</td></tr></table>',
    '| Test | Result |\n| Na | 128 |',
  ],
  ['<ol><li>Atria</li><li>Ventricles</li></ol>', '1. Atria\n2. Ventricles'],
  ['<pre>Hb <b>9</b>\nMCV 70</pre>', 'Hb 9\nMCV 70'],
  ['See <img data-file="secret-ref">', 'See [a picture that you cannot see]'],
  ['<img data-file="x" alt="An ECG">', '[a picture that you cannot see, described as: An ECG]'],
  ['<style>p{}</style><script>run()</script><!-- note --><a href="/x?key=1">ما</a>', 'ما'],
])('%s is kept readable', (html, text) => {
  expect(toReadableText(html)).toBe(text);
});

test('choices that name others are given in order, with their own labels', () => {
  const shown = {
    ...NO_REVIEW,
    type: 'multichoice',
    stemHtml: 'Which are in the forearm?',
    choices: labelled('Ulna', 'Radius', 'Fibula', '1 and 2'),
    choiceNumbering: '123',
    parts: [],
    correctChoices: ['1 and 2'],
  };
  const { question, instructions } = buildPrompt(shown, 'en');
  expect(question).toContain('## Choices\n1. Ulna\n2. Radius\n3. Fibula\n4. 1 and 2');
  expect(instructions).not.toContain('alphabetically');
});
