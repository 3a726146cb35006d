import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gift } from '../../../server/platforms/campus/formats/gift/gift';

const read = (text) => gift.read(text, (html) => html);

function only(text) {
  const { questions, problems } = read(text);
  expect(problems).toEqual([]);
  expect(questions).toHaveLength(1);
  return questions[0];
}

const choicesOf = (text) => only(text).body.options.map(({ html, credit }) => [html, credit]);

test.each(['Q{~a ~=b ~c}', 'Q{\n~a\n~=b\n~c\n}'])('~= is the right choice in %j', (text) => {
  expect(choicesOf(text)).toEqual([
    ['a', 0],
    ['b', 1],
    ['c', 0],
  ]);
});

test.each([
  ['Q{=a ~b}', 'multichoice'],
  ['Q{~%100%a ~%50%b ~c}', 'multichoice'],
  ['Q{~%33.3%a ~%33.3%b ~%33.3%c ~d}', 'multiselect'],
  ['Q{T}', 'truefalse'],
  ['Q{ false }', 'truefalse'],
  ['Q{=a =b}', 'shortanswer'],
  ['Q{=glucose -> pyruvate}', 'shortanswer'],
  ['Q{#5}', 'numerical'],
  ['Q{=a -> 1 =b -> 2}', 'match'],
  ['Q{=a -> 1 =b -> 2 = -> 3}', 'match'],
  ['Q{}', 'essay'],
  ['Q{####A model answer}', 'essay'],
  ['Read this first.', 'description'],
])('%s is a %s question', (text, type) => {
  expect(only(text).body.type).toBe(type);
});

test('reads a title, weights, feedback on each choice and general feedback', () => {
  expect(only('::K\\:1:: Stem {=a#yes ~%25%b # nearly ~c ####why}')).toMatchObject({
    title: 'K:1',
    stemHtml: 'Stem',
    generalFeedbackHtml: 'why',
    body: {
      options: [
        { html: 'a', credit: 1, feedbackHtml: 'yes' },
        { html: 'b', credit: 0.25, feedbackHtml: 'nearly' },
        { html: 'c', credit: 0, feedbackHtml: '' },
      ],
    },
  });
});

test("a true/false question's first feedback is for the wrong answer", () => {
  expect(only('Q{F#wrong#right}').body.options).toMatchObject([
    { html: 'True', credit: 0, feedbackHtml: 'wrong' },
    { html: 'False', credit: 1, feedbackHtml: 'right' },
  ]);
});

test.each([
  ['Labs: pH = 7.2, Na=140, ratio 1:2 ~ #3 {T}', 'Labs: pH = 7.2, Na=140, ratio 1:2 ~ #3'],
  ['K <3.5, Na<K and Cl>Na, A&E {T}', 'K &lt;3.5, Na&lt;K and Cl&gt;Na, A&amp;E'],
  ['[html]if a<b and c>d <i>then</i> {T}', 'if a&lt;b and c&gt;d <i>then</i>'],
  ['The {=ulna ~radius} is medial.', 'The _____ is medial.'],
  ['Q {T} // checked', 'Q'],
  ['CO<sub>2</sub> &ge; 45\nNext line {T}', 'CO<sub>2</sub> &ge; 45<br>Next line'],
  ['[html]One\ntwo {T}', 'One\ntwo'],
  ['[plain]<b>x</b> {T}', '&lt;b&gt;x&lt;/b&gt;'],
  [
    '[markdown]**Bold** \\(a_1 * b_2 * c\\) {T}',
    '<p><strong>Bold</strong> \\(a_1 * b_2 * c\\)</p>',
  ],
  ['\\{a\\} \\= \\# \\~ \\: \\\\ one\\ntwo {T}', '{a} = # ~ : \\ one<br>two'],
  ['\\(\\frac{a}{b} \\neq \\nu\\) {T}', '\\(\\frac{a}{b} \\neq \\nu\\)'],
  ['\\\\(\\\\frac\\{a\\}\\{b\\} \\\\neq 1\\\\) {T}', '\\(\\frac{a}{b} \\neq 1\\)'],
])('the stem of %j is kept', (text, html) => {
  expect(only(text).stemHtml).toBe(html);
});

test.each([
  ['{\n=pH = 7.4\n~pH=7.0\n}', 'pH = 7.4', 'pH=7.0'],
  ['{\n= pH = 7.4\n~ ~5 L\n}', 'pH = 7.4', '~5 L'],
  ['{=pH = 7.4 ~Na=140}', 'pH = 7.4', 'Na=140'],
  ['{=a #as CO = HR x SV ~b}', 'a', 'b'],
  ['{\n=a #about ~5 L, as n =3\n~b\n}', 'a', 'b'],
  ['{=A -> B ~B -> A}', 'A -&gt; B', 'B -&gt; A'],
  ['{= %load ~ %run}', '%load', '%run'],
  ['{=>=5% ~<5%}', '&gt;=5%', '&lt;5%'],
  ['{=\\(x=1\\) ~<span dir="rtl">b</span>}', '\\(x=1\\)', '<span dir="rtl">b</span>'],
  ['{=a~b}', 'a', 'b'],
  ['{\n=pH 7.4\n~pH 7.2, PaCO2 =60\n}', 'pH 7.4', 'pH 7.2, PaCO2 =60'],
  ['{\n=about ~120 mL/min\n~60 mL/min\n}', 'about ~120 mL/min', '60 mL/min'],
  ['{\n= CO = HR x SV\n~ CO =HR + SV\n}', 'CO = HR x SV', 'CO =HR + SV'],
  ['{\n\u200f=نعم\n\u200f~لا\n}', 'نعم', 'لا'],
])('the choices of %j are kept whole', (block, right, wrong) => {
  expect(choicesOf(`Q ${block}`)).toEqual([
    [right, 1],
    [wrong, 0],
  ]);
});

test.each(['{~a=b~c~d}', '{~a ~ b\n~c = d}', '{\n~a ~b\n~c =d\n}', '{~a#x ~b#y\n=c ~d}'])(
  'entries that share a line, as in %j, are still told apart',
  (block) => {
    expect(choicesOf(`Q ${block}`).map(([html]) => html)).toEqual(['a', 'b', 'c', 'd']);
  },
);

test("choices take the stem's markup unless they name their own", () => {
  expect(choicesOf('[markdown]Q {=*a* ~[plain]*b* ~1. c}').map(([html]) => html)).toEqual([
    '<em>a</em>',
    '*b*',
    '1. c',
  ]);
});

test('comments, categories, and stray or missing blank lines change nothing', () => {
  const clean = read('::A::One {\n=a\n~b\n}\n\n::B::Two {T}');
  const messy =
    '$CATEGORY: x/y\n// note\n::A::\n\nOne\n\n{\n\n=a\n// ~c\n\n~b\n\n}\n::B::Two {T}\n\n';
  expect(read(messy)).toMatchObject({ questions: clean.questions, problems: [] });
});

describe('a broken question is reported by line, and its neighbours load', () => {
  test.each([
    ['Q {=a ~b', 'not closed'],
    ['Q =a ~b}', 'no {'],
    ['Q\n=a\n~b', 'no { }'],
    ['Q\nA. x\nB. y\nANSWER: A', 'no { }'],
    ['\\(x {=5} \\)', 'no { }'],
    ['Q {=a ~b}\n~c', 'after the }'],
    ['Q {T}\nR {F}', 'more than one'],
    ['Q {= CO = HR x SV ~ CO = HR + SV}', 'may or may not start'],
    ['Q {=pH = 7.4 ~pH = 7.0 ~pH =6.8}', 'may or may not start'],
    ['Q {=pH 7.4 ~PaCO2 =60}', 'may or may not start'],
    ['Q {~CO=HR+SV~none=CO=HRxSV}', 'may or may not start'],
    ['Q {=36 h#About ~36 h ~6 h}', 'may or may not start'],
    ['Q {\n=5 L, so ~70 mL/kg\n~2 L\n}', 'may or may not start'],
    ['Q {\n~pH = 7.4\n~pH =7.0\n}', 'No choice is marked right'],
    ['Explanation: since.\nQ {T}', 'question above'],
    ['Q {~a ~b}', 'No choice is marked right'],
    ['Q {~%50%a ~b}', 'fully right'],
    ['Q {~%50%a ~%20%b ~c}', '70%'],
    ['Q {=a ~%150%b}', '%150%'],
    ['Q {=a ~}', 'empty'],
    ['Q {a ~b}', 'must start with'],
    ['Q {#five}', '"five" is not a number'],
    ['Q {#9..1}', 'backwards'],
    ['Q {=a -> 1 =b -> 2 =c}', 'no ->'],
    ['::Title Q {T}', 'closing ::'],
    ['::Title::{T}', 'no text'],
    ['Q \ufffd {T}', 'damaged'],
    [`Q {=a ${'~b '.repeat(26)}}`, 'limit is 26'],
    [`${'Q'.repeat(100_000)} {T}`, 'longer than'],
    [`[markdown]${'>'.repeat(20_000)} Q {T}`, 'its Markdown'],
  ])('%#: %.30s', (broken, cause) => {
    const { questions, problems } = read(`First {T}\n\n// note\n${broken}\n\nLast {F}`);
    expect(questions.map(({ stemHtml }) => stemHtml)).toEqual(['First', 'Last']);
    expect(problems).toMatchObject([{ line: 4, message: expect.stringContaining(cause) }]);
  });
});

test('the loose feedback of a broken question never becomes a description', () => {
  const { questions } = read('Q {\n=a #since\n\na is right\n\nand so on\n~b }\n\nLast {F}');
  expect(questions.map(({ stemHtml }) => stemHtml)).toEqual(['Last']);
});

test('a file stops at 1000 questions, and says where', () => {
  const { questions, problems } = read('Q {T}\n\n'.repeat(1002));
  expect(questions).toHaveLength(1000);
  expect(problems).toMatchObject([{ line: 2001, message: expect.stringContaining('1000') }]);
});

test('any text, once escaped, comes back as it was written', () => {
  const words = fc
    .string({ unit: fc.constantFrom(...'ab ن~=#{}:\\->'), minLength: 1 })
    .map((text) => `x${text}x`);
  const escape = (text) => text.replace(/[\\~=#{}:]/g, '\\$&');
  fc.assert(
    fc.property(words, words, words, (stem, right, feedback) => {
      const question = only(`${escape(stem)}{=${escape(right)}#${escape(feedback)} ~other}`);
      const [option] = question.body.options;
      expect([question.stemHtml, option.html, option.feedbackHtml]).toEqual(
        [stem, right, feedback].map((text) => text.replaceAll('>', '&gt;')),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any jumble of syntax gives questions or problems, never a crash', () => {
  const pieces = [
    ...'{}=~#:%\\\n aT1<>*',
    '::',
    '->',
    '..',
    '%50%',
    '####',
    '\n\n',
    '[markdown]',
    '\\(',
    '\\)',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }), (jumble) => {
      const { questions, problems } = read(`Q{${jumble}}`);
      expect(questions.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test("Word's quotes and dashes read like plain ones, and its arrows are reported", () => {
  expect(only('<img src=“https://a.example/a.png”> {~%50%a ~%50%b ~%–50%c}')).toEqual(
    only('<img src="https://a.example/a.png"> {~%50%a ~%50%b ~%-50%c}'),
  );
  expect(only('Q{=a --> 1 =b --> 2}')).toEqual(only('Q{=a -> 1 =b -> 2}'));
  expect(read('Q{=a → 1 =b → 2}').problems).toMatchObject([
    { line: 1, message: expect.stringContaining('Type each arrow as ->') },
  ]);
});

test.each([
  ['{=a =b ~c}', [1, 1, 0]],
  ['{~5 =10 ~none}', [0, 1, 0]],
  ['{\n=5 ~10\n~15 ~20\n}', [1, 0, 0, 0]],
])('the plain markers of %j raise no doubt', (block, credits) => {
  expect(choicesOf(`Q ${block}`).map(([, credit]) => credit)).toEqual(credits);
});

test.each([
  ' Explanation: ',
  '\nExplanation: ',
  '\n\nRationale: ',
  '\n\nExplanation:\n\n',
  '\nالشرح:\n',
])('an explanation after the braces, as %j, is general feedback', (label) => {
  expect(only(`Q {=a ~b}${label}Since.\nAnd so.`)).toEqual(only('Q {=a ~b ####Since.\nAnd so.}'));
});

test('the word "feedback" may still start a stem or end one', () => {
  const { questions, problems } = read(
    'It is {=negative ~positive} feedback\n\nFeedback: is it fast? {T}',
  );
  expect(problems).toEqual([]);
  expect(questions.map(({ stemHtml }) => stemHtml)).toEqual([
    'It is _____ feedback',
    'Feedback: is it fast?',
  ]);
});

test.each([
  ['Q {T}\nExplanation: since.', 'explanation above'],
  ['Q {\n=a', 'unclosed { on line 1'],
])('loose text after %j is reported, unless it has a title', (above, cause) => {
  const loose = read(`${above}\n\nA man has chest pain.`);
  expect(loose.problems.at(-1)).toMatchObject({ line: 4, message: expect.stringContaining(cause) });
  expect(JSON.stringify(loose.questions)).not.toContain('chest pain');
  expect(read(`${above}\n\n::Case::A man has chest pain.`).questions.at(-1).title).toBe('Case');
});

test.each([
  ['Which nerve?{Axillary ~Radial}', true],
  ['Which nerve?\n~Radial\n=Axillary', true],
  ['Cardiac output\n= HR x SV\n~5 L/min', false],
])('whether %j is a question file with a slip: %s', (text, expected) => {
  expect(gift.recognises(text)).toBe(expected);
});
