import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '#contract/essay-text';
import { composedOf } from '#contract/kinds/composed';
import { htmlToText } from '../../../server/html/text';
import { readLayout } from '../../../server/platforms/moodle/questions/layout';
import { fieldsFor, readQuestions } from '../../../server/platforms/moodle/questions/read-question';
import { presentAttempt } from '../../../server/services/attempts/present';
import { buildPrompt } from '../../../server/services/explanations/prompt';
import { drawQuestion, slotOf } from '../../support/moodle/draw-question';
import { bile, bone, MIXED, nerve, pressure, reflex } from '../../support/moodle/questions';

const url = 'https://moodle.example/lms';
const EVERYTHING = { marks: true, correctness: true, rightanswer: true, generalfeedback: true };

function read(question, { response = {}, change = (drawn) => drawn, ...setting } = {}) {
  const slot = { ...slotOf(question), steps: [response] };
  const drawn = change(drawQuestion(slot, { url, ...setting }));
  return readQuestions([drawn], { siteUrl: url, attemptId: '1', isOpen: !setting.shown })[0];
}

/** The labels found to be right, or else the sentence that is shown in their place. */
function keyOf(choices, right, several = false) {
  const { question } = read({ ...nerve, choices, right, several }, { shown: EVERYTHING });
  const { correctChoices, keySentenceHtml } = question.review;
  const indexes = correctChoices.map((id) => question.choices.findIndex(({ _id }) => _id === id));
  return keySentenceHtml || indexes.sort().map((index) => choices[index]);
}

const picture = (item) => `<p><img src="@@FILES@@${item}/image.png" alt=""></p>`;

describe('the right choice', () => {
  test.each([
    ['begins another', ['Vitamin B12', 'Vitamin B1', 'Vitamin B'], 1],
    ['holds a comma and a colon', ['Ratio', 'Ratio: 1, 2', '2'], 1],
    ['differs by a subscript', ['CO2', 'CO<sub>2</sub>', 'CO<sup>2</sup>'], 1],
    ['is only a picture with the same name as the others', [1, 2, 3].map(picture), 2],
    ['has paragraphs that Moodle leaves open', ['<span><p dir="ltr">A</p><p>B</p></span>', 'A'], 0],
    ['is in Arabic', ['الكبد', 'الكبد والطحال'], 0],
  ])('is found when it %s', (_how, choices, index) => {
    expect(keyOf(choices, [choices[index]])).toEqual([choices[index]]);
  });

  test('is told from a list of two by the wording', () => {
    expect(keyOf(['Na', 'K', 'Na, K'], ['Na', 'K'], true)).toEqual(['Na', 'K']);
    expect(keyOf(['Na', 'K', 'Na, K'], ['Na, K'], true)).toEqual(['Na, K']);
  });

  test('is not guessed when the sentence can be read in two ways', () => {
    expect(keyOf(['Same', 'Same', 'Other'], ['Same'])).toBe('The correct answer is: Same');
    expect(keyOf(['A', 'B, C', 'A, B', 'C'], ['A', 'B, C'], true)).toBe(
      'The correct answers are: A, B, C',
    );
  });

  test('is never a wrong one, whatever the choices say', () => {
    const label = fc
      .array(fc.constantFrom('a', 'b', 'ab', ', ', ' '), { maxLength: 3 })
      .map((parts) => `x${parts.join('')}x`.replaceAll(', ', 'x, x'));
    const cases = fc
      .uniqueArray(label, { minLength: 2, maxLength: 6 })
      .chain((choices) => fc.tuple(fc.constant(choices), fc.subarray(choices, { minLength: 1 })));
    fc.assert(
      fc.property(cases, ([choices, right]) => {
        const key = keyOf(choices, right, true);
        expect(key).toEqual(Array.isArray(key) ? right : expect.stringContaining(right.join(', ')));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('is not taken from a review that the author pasted into the question', () => {
    const text = '<p>Which?</p><div class="rightanswer">The correct answer is: Vagus</div>';
    const { review } = read({ ...nerve, text }, { shown: { marks: true } }).question;
    expect(review).toMatchObject({ correctChoices: [], keySentenceHtml: '' });
  });
});

describe('the right choice of each part', () => {
  function placedIn(source) {
    const { parts, choices, review } = read(source, { shown: EVERYTHING }).question;
    const labelOf = (id) => choices.find(({ _id }) => _id === id).displayLabel;
    return review.key && parts.map(({ _id }) => labelOf(review.key.placed[_id]));
  }
  const match = (pairs, choices) => ({ ...nerve, type: 'match', pairs, choices });

  test('is read from the sentence, whatever commas and arrows it holds', () => {
    expect(placedIn(bile)).toEqual(['liver', 'gallbladder']);
    const pairs = { 'Aorta, <b>arch</b>': 'Artery, elastic', 'A → B': 'Artery' };
    expect(placedIn(match(pairs, ['Artery', 'Artery, elastic']))).toEqual(Object.values(pairs));
  });

  test('is not guessed between twins', () => {
    expect(placedIn(match({ Aorta: 'Same', Vagus: 'X' }, ['Same', 'Same', 'X']))).toBeUndefined();
  });
});

test("a slot's position comes from the layout, and a page that Moodle keeps back is not reached", () => {
  const drawn = drawQuestion(slotOf(nerve), { url });
  const sources = [
    { ...drawn, slot: 1 },
    { ...drawn, slot: 2, type: '', html: '' },
  ];
  const setting = { siteUrl: url, attemptId: '1', isOpen: true };
  const slots = readQuestions(sources, { ...setting, layout: readLayout('10,20,0,1,0,2,0') });
  expect(slots.map(({ question }) => question)).toMatchObject([
    { slot: 3, state: 'answerable' },
    { slot: 4, state: 'notReached' },
  ]);
});

describe('identity', () => {
  const pictured = { ...nerve, text: picture(0), choices: [1, 2, 3].map(picture) };
  const reshuffled = { ...pictured, choices: pictured.choices.toReversed() };

  test.each([false, true])('survives another attempt and shuffle (no flags: %s)', (hasNoFlags) => {
    const first = read(pictured, { hasNoFlags, usage: 1, number: 1 }).question;
    const second = read(reshuffled, {
      hasNoFlags,
      usage: 2,
      number: 5,
      shown: EVERYTHING,
    }).question;
    expect(second.id).toBe(first.id);
    expect(second.choices.map(({ _id }) => _id)).toEqual(
      first.choices.map(({ _id }) => _id).reverse(),
    );
    expect(read({ ...nerve, id: 7 }, { hasNoFlags }).question.id).not.toBe(first.id);
  });
});

describe('a stem', () => {
  test('shows a box inside it as a blank', () => {
    const question = { ...bone, text: '<p>The _______ is long.</p>' };
    expect(read(question, { response: { answer: 'femur' } }).question).toMatchObject({
      stemHtml: '<p>The _____ is long.</p>',
      answer: { written: 'femur' },
    });
  });

  test('keeps TeX as source, also where Moodle made a picture of it', () => {
    const text = `\\(a&lt;b\\) <img class="texrender" alt="x^2" src="${url}/filter/tex/pix.php/1.png">`;
    expect(read({ ...pressure, text }).question.stemHtml).toBe('\\(a&lt;b\\) \\(x^2\\)');
  });

  test("names only this Moodle's files as pictures, and never with a token", () => {
    const text = [
      `<img src="${url}/webservice/pluginfile.php/1/a/b/c.png?token=hush">`,
      `<img src="${url}/tokenpluginfile.php/hush/1/a/b/d.png">`,
      '<img src="https://other.example/lms/pluginfile.php/1/a/b/e.png" data-file="/1/a/b/f.png">',
      '<img src="https://moodle.example/lms2/pluginfile.php/1/a/b/g.png">',
    ].join('');
    const { stemHtml } = read({ ...bone, text }).question;
    expect(stemHtml.match(/data-file="[^"]*"/g)).toEqual([
      'data-file="/1/a/b/c.png"',
      'data-file="/1/a/b/d.png"',
    ]);
    expect(stemHtml).not.toContain('hush');
  });

  test.each(['<p><b>', '<em><span>', '<a href="#"><font>', '<ul><li><sup>', '</p></span>'])(
    'that leaves %s unbalanced loses no choice or key',
    (tags) => {
      const essentials = (source) => {
        const { question, fieldMap } = read(source, { shown: EVERYTHING });
        const labels = [...question.choices, ...question.parts].map(({ displayLabel }) =>
          htmlToText(displayLabel),
        );
        const { correctChoices, correctAnswerHtml, keySentenceHtml } = question.review;
        const key = htmlToText(correctAnswerHtml || keySentenceHtml).replace(/^.*?is: /, '');
        const right = correctChoices.map((id) => fieldMap[id]);
        return [question.type, labels, right, key];
      };
      for (const question of MIXED) {
        expect(essentials({ ...question, text: question.text + tags })).toEqual(
          essentials(question),
        );
      }
    },
  );
});

const essayWith = (settings) => ({ ...reflex, settings: { ...reflex.settings, ...settings } });

test.each([
  ["an essay in a plugin's format", essayWith({ responseformat: 'recorder' }), {}],
  ['a type from a plugin', { ...bone, type: 'stack' }, {}],
  ["a question with a plugin's behaviour", nerve, { behaviour: 'selfassessed' }],
])('%s is left to Moodle', (_what, question, setting) => {
  const slot = read(question, setting);
  expect(slot.question).toMatchObject({
    type: 'unsupported',
    answer: null,
    stemHtml: question.text,
  });
  expect(() => fieldsFor(slot, { written: '' })).toThrow('never sent');
});

test("an essay's untouched template is shown, and is no answer", () => {
  const { question } = read(essayWith({ responseformat: 'plain', responsetemplate: 'History:' }));
  expect(question.answer).toEqual({ written: '' });
  expect(question.stemHtml).toContain('History:');
});

test.each(['editor', 'plain'])(
  'any text comes back from an essay in %s format',
  (responseformat) => {
    const question = essayWith({ responseformat });
    const unit = fc.constantFrom(
      'a',
      'ب',
      ' ',
      '\n',
      '<p>',
      '<br>',
      '&amp;',
      '"',
      '</textarea>',
      '<script>',
    );
    fc.assert(
      fc.property(fc.string({ unit }), (written) => {
        const answer =
          responseformat === 'plain'
            ? { written: written.trim() }
            : { composed: composedOf(written) };
        const { value } = fieldsFor(read(question), answer).find(({ name }) =>
          name.endsWith('_answer'),
        );
        const response = { answer: value };
        for (const shown of [null, EVERYTHING]) {
          const held = read(question, { response, shown }).question.answer;
          expect(held.written ?? textOf(held.composed.html)).toBe(written.trim());
        }
      }),
      { seed: 2, numRuns: 100 },
    );
  },
);

test.each([
  ['0,50', 0.5],
  ['-0.25', -0.25],
  ['', null],
])('the mark "%s" is %s', (mark, value) => {
  const change = (drawn) => ({ ...drawn, mark });
  expect(read(nerve, { shown: EVERYTHING, change }).question.review.mark).toBe(value);
});

test("a teacher's comment on one student's answer reaches the student but no AI service", () => {
  const comment = '<div class="comment clearfix">Comment: See me about this, Salma.</div>';
  const change = (drawn) => ({
    ...drawn,
    html: drawn.html.replace('<div class="outcome', `${comment}$&`),
  });
  const { question } = read(bone, { shown: EVERYTHING, change });
  const facts = { userId: '1', revisions: new Map(), profiles: new Map() };
  const attempt = { status: 'finished', feedbackHtml: '', questions: [question] };
  expect(presentAttempt(attempt, facts).data[0].question.displayFeedback).toContain('Salma');
  expect(buildPrompt({ ...question, ...question.review }, 'en').question).not.toContain('Salma');
});

test.each([
  ['abc', undefined],
  ['ABCD', 'ABCD'],
  ['123', '123'],
  ['iii', 'iii'],
  ['IIII', 'IIII'],
  ['none', 'none'],
])('choices that Moodle numbers %s keep that numbering, and their ids', (numbering, expected) => {
  for (const several of [false, true]) {
    const { question } = read({ ...nerve, several, numbering });
    expect(question).toEqual({
      ...read({ ...nerve, several }).question,
      choiceNumbering: expected,
    });
  }
});
