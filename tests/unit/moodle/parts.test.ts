import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankLike, isBlank, isSameAnswer } from '../../../contract/answers';
import { fieldsFor, readQuestions } from '../../../server/platforms/moodle/questions/read-question';
import { drawQuestion, slotOf } from '../../support/moodle/draw-question';
import { fractionOf, responseIn } from '../../support/moodle/question-rules';
import {
  beat,
  bile,
  bone,
  chambers,
  IN_PARTS,
  landmarks,
  output,
  sides,
  valves,
  VARYING,
  vitamins,
} from '../../support/moodle/questions';

const url = 'https://moodle.example/lms';
const OPTIONS = ['marks', 'correctness', 'feedback', 'rightanswer'];
const EVERYTHING = Object.fromEntries(OPTIONS.map((name) => [name, true]));
const nameOf = ({ displayLabel }) => /alt="(\w+)"/.exec(displayLabel)?.[1] ?? displayLabel;

/** One slot of the stand-in, handled by the words that a student sees. */
function sit(source, { order = undefined, ...site } = {}) {
  const slot = slotOf(source, order ?? source.choices?.toReversed());
  function read(shown = null, change = (html) => html) {
    const drawn = drawQuestion(slot, { url, shown, ...site });
    const setting = { siteUrl: url, attemptId: '1', isOpen: !shown };
    return readQuestions([{ ...drawn, html: change(drawn.html) }], setting)[0];
  }
  const { choices, parts } = read().question;
  const idOf = (label, offered = choices.map(({ _id }) => _id)) =>
    choices.find((one) => nameOf(one) === label && offered.includes(one._id))._id;
  const byPart = (given) =>
    Object.fromEntries(
      parts.flatMap(({ _id, choices: offered }, index) => {
        const held = given[index];
        const pick = (label) => (offered.length > 0 ? idOf(label, offered) : label);
        return held ? [[_id, Array.isArray(held) ? held.map(pick) : pick(held)]] : [];
      }),
    );
  const shapes = {
    filled: byPart,
    placed: byPart,
    ordered: (labels) => labels.map((label) => idOf(label)),
    marked: (points) =>
      Object.fromEntries(Object.entries(points).map(([label, at]) => [idOf(label), at])),
  };
  function send(answer) {
    const open = read();
    const fields = fieldsFor(open, answer).map(({ name, value }) => [
      name.slice(open.prefix.length),
      value,
    ]);
    if (fields.length > 0) slot.steps.push(responseIn(slot, Object.fromEntries(fields.slice(1))));
    return answer;
  }
  const [field] = Object.keys(read().question.answer ?? {});
  const inWords = (value) =>
    JSON.parse(
      JSON.stringify(value).replace(/"([0-9a-f]{24})"/g, (_, id) =>
        JSON.stringify(nameOf([...choices, ...parts].find(({ _id }) => _id === id))),
      ),
    );
  return {
    slot,
    read,
    send,
    give: (given) => send({ [field]: shapes[field](given) }),
    review: (shown = EVERYTHING) => inWords(read(shown).question.review),
  };
}

const HIS = 'Bundle of <b>His</b>';
const DOWN = 'down-and-out to the left';
/** A right answer, and one that is partly right. */
const ANSWERS = [
  [
    'cloze',
    valves,
    ['aorta', 'left', 'right', ['aortic', 'pulmonary']],
    ['"<vena>"', null, 'right', ['aortic']],
  ],
  ['quantity', output, ['4900', 'mL'], ['4.9']],
  ['quantity', { ...output, hasUnitButtons: true, isUnitFirst: true }, ['L', '4.9'], ['mL', '4.9']],
  ['dragwords', sides, ['left', 'left', DOWN], ['left', null, 'left']],
  ['dragimage', chambers, ['Atrium', 'Blue'], ['Atrium', 'Red']],
  [
    'markers',
    landmarks,
    {
      Valve: [
        [50, 50],
        [110, 50],
      ],
      Apex: [[105, 110]],
    },
    {
      Valve: [
        [50, 50],
        [0, 0],
      ],
    },
  ],
  ['ordering', beat, ['SA node', 'AV node', HIS], ['SA node', HIS, 'AV node']],
  ['match', vitamins, ['C', 'D'], ['C', 'K']],
  ['gapselect', bile, ['liver', 'gallbladder'], ['liver']],
];
const halfDone = (source, site = {}) => {
  const paper = sit(source, site);
  paper.give(ANSWERS.find((row) => row[1] === source)[3]);
  return paper;
};
const verdictsIn = ({ partReviews }) => Object.values(partReviews).map(({ verdict }) => verdict);

describe.each(ANSWERS)('%s', (type, source, right, half) => {
  test.each(['4.1', '4.5', '5.0'])('is held, marked and cleared on Moodle %s', (version) => {
    const paper = sit(source, { version });
    expect(paper.read().question.type).toBe(type);
    expect(isBlank(paper.read().question.answer)).toBe(true);
    for (const [given, verdict] of [
      [half, 'partial'],
      [right, 'correct'],
    ]) {
      const answer = paper.give(given);
      expect(paper.read().question.answer).toEqual(answer);
      expect(paper.read(EVERYTHING).question).toMatchObject({ answer, review: { verdict } });
    }
    expect(paper.review()).toEqual(((other) => (other.give(right), other.review()))(sit(source)));
    if (type === 'ordering') return;
    paper.send(blankLike(paper.read().question.answer));
    expect(paper.review().verdict).toBe('unanswered');
  });

  test('shows a key or a verdict only by the review options, and never in the question', () => {
    const paper = sit(source);
    paper.give(half);
    const asked = ({ review, state, link, ...question }) => question;
    for (let bits = 0; bits < 2 ** OPTIONS.length; bits++) {
      const shown = Object.fromEntries(OPTIONS.map((name, bit) => [name, bits & (1 << bit)]));
      expect(asked(paper.read(shown).question)).toEqual(asked(paper.read().question));
      const { key, correctAnswerHtml, partReviews = {} } = paper.review(shown);
      // The author of a markers question, not the quiz, says whether missed zones are drawn.
      const hasKey = type === 'markers' || (type !== 'dragimage' && Boolean(shown.rightanswer));
      expect([Boolean(key), Boolean(correctAnswerHtml)]).toEqual([hasKey, hasKey]);
      const said = JSON.stringify(partReviews);
      if (!shown.correctness) expect(said).not.toMatch(/"(correct|partial|incorrect)"/);
      if (!shown.rightanswer) expect(said).not.toContain('displayCorrectAnswer');
      if (!shown.feedback) expect(said).not.toContain('displayFeedback');
      if (!shown.marks) expect(said).not.toContain('marks');
    }
  });

  test('reads the same beside a Check button and the fields that clear a wrong try', () => {
    const paper = sit(source);
    paper.give(half);
    const cleared = fieldsFor(paper.read(), blankLike(paper.read().question.answer))
      .slice(1)
      .map(({ name, value }) => `<input type="hidden" name="${name}" value="${value}">`);
    const extras = `${type === 'quantity' ? '' : cleared.join('')}<div class="im-controls">How sure? <button>Check</button></div>`;
    const withExtras = (html) => html.replace('</div><div class="outcome clearfix', `${extras}$&`);
    expect(paper.read(EVERYTHING, withExtras)).toEqual(paper.read(EVERYTHING));
  });
});

test.each(IN_PARTS)(
  '$type $id has the same ids in any attempt and shuffle, and none of Moodle’s',
  (source) => {
    for (const hasNoFlags of [false, true]) {
      const idsIn = ({ id, choices, parts }) => [
        id,
        choices.map(({ _id }) => _id).sort(),
        parts.map(({ _id }) => _id),
      ];
      const first = sit(source, { hasNoFlags }).read().question;
      const second = sit(source, { hasNoFlags, order: source.choices, usage: 8, number: 3 }).read()
        .question;
      expect(idsIn(second)).toEqual(idsIn(first));
      expect(JSON.stringify(first)).not.toMatch(/ordering_item|choice\d|<input|<select/);
    }
  },
);

test.each(VARYING)(
  'each variant of $type $id has an id of its own, whatever the shuffle',
  (source) => {
    const idOf = (order, site = {}) => sit(source, { order, ...site }).read().question.id;
    expect(idOf(source.choices, { usage: 8 })).toBe(idOf(source.choices));
    expect(idOf(source.choices.toReversed())).not.toBe(idOf(source.choices));
    expect(sit(source).read().question.type).toBe(source.type);
  },
);

test('each row, gap and item is marked on its own', () => {
  expect(
    [valves, sides, beat, vitamins, bile].map((one) => verdictsIn(halfDone(one).review())),
  ).toEqual([
    ['incorrect', 'unanswered', 'correct', 'partial'],
    ['correct', 'unanswered', 'incorrect'],
    ['correct', 'incorrect', 'incorrect'],
    ['correct', 'incorrect'],
    ['correct', 'unanswered'],
  ]);
});

describe('a cloze', () => {
  test("has a gap, a key and the author's feedback for each part", () => {
    const paper = halfDone(valves);
    expect(paper.read().question.stemHtml.match(/(?<=data-gap=")\w+/g)).toEqual([
      'sub1',
      'sub2',
      'sub3',
      'sub4',
    ]);
    expect(paper.review()).toMatchObject({
      key: {
        filled: {
          sub1: { text: 'aorta' },
          sub2: { choices: ['left'] },
          sub3: { choices: ['right'] },
          sub4: { choices: ['aortic', 'pulmonary'] },
        },
      },
      partReviews: {
        sub1: { displayFeedback: 'It is the largest artery.', displayCorrectAnswer: 'aorta' },
        sub3: { displayFeedback: '<div>It <b>arches</b>.</div>' },
        sub4: { marks: { earned: 0.5, outOf: 1 } },
      },
      feedbackHtml: '',
    });
  });

  test('has only the keys of its groups while correctness is hidden, as in Moodle', () => {
    expect(Object.keys(halfDone(valves).review({ rightanswer: true }).key.filled)).toEqual([
      'sub3',
      'sub4',
    ]);
  });

  test('takes any text in a box', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom('a', 'ب', ' ', '"', '<b>', '&amp;', ':', '$&', '-1') }),
        (text) => {
          const paper = sit(valves);
          const answer = paper.give([text]);
          expect(isSameAnswer(paper.read().question.answer, answer)).toBe(true);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});

test('a quantity has its two parts in the order shown, and any right unit is marked right', () => {
  const paper = sit({ ...output, hasUnitButtons: true, isUnitFirst: true });
  expect(paper.read().question).toMatchObject({
    stemHtml: expect.stringMatching(/make\s+_____ of blood/),
    parts: [{ control: 'radios' }, { control: 'number' }],
  });
  paper.give(['mL', '4900']);
  expect(paper.review().key.filled).toEqual({ answer: { text: '4.9' }, unit: { choices: ['L'] } });
  expect(verdictsIn(paper.review())).toEqual(['correct', 'correct']);
});

describe('words to drag', () => {
  test('are separate in each group, each with its own limit', () => {
    const { choices, parts } = sit(sides).read().question;
    const lefts = choices.filter(({ displayLabel }) => displayLabel === 'left');
    expect(
      lefts.map(({ _id, uses }) => [uses, parts.map((part) => part.choices.includes(_id))]),
    ).toEqual([
      [1, [false, false, true]],
      [undefined, [true, true, false]],
    ]);
    expect(halfDone(sides).review().key.placed).toEqual({ p1: 'left', p2: 'left', p3: DOWN });
  });

  test('that are twins can both be placed, and their key is left in words', () => {
    const choices = [1, 2].map(() => ({ label: 'five', group: 1 }));
    const paper = sit({ ...sides, text: '[[0]] and [[1]]', choices });
    const [first, second] = paper.read().question.choices.map(({ _id }) => _id);
    const answer = paper.send({ placed: { p1: second, p2: first } });
    expect(paper.read().question.answer).toEqual(answer);
    expect(paper.review()).toMatchObject({
      verdict: 'correct',
      correctAnswerHtml: '[five] and [five]',
    });
    expect(paper.review().key).toBeUndefined();
  });
});

describe('a picture to label', () => {
  test("has its places, and a zone's label in its part alone", () => {
    const paper = sit(chambers);
    paper.give(['Atrium', 'Blue']);
    const { parts, ...question } = paper.read(EVERYTHING).question;
    expect(question.payload.dragimage.places).toEqual({ p1: [100, 75], p2: [140, 260] });
    expect(question.pictureHtml).toMatch(/^<img data-file="[^"]*diagram.png"/);
    expect(parts.map(({ displayLabel }) => displayLabel)).toEqual(['Atrium zone', '']);
    expect(JSON.stringify(question)).not.toContain('Atrium zone');
    expect(verdictsIn(question.review)).toEqual(['correct', 'correct']);
    expect(halfDone(chambers).review().partReviews).toBeUndefined();
  });

  test('is left to Moodle, with its pictures, if its zones cannot be found', () => {
    const { question } = sit(chambers).read(null, (html) =>
      html.replaceAll('amd.init', 'amd.start'),
    );
    expect(question.type).toBe('unsupported');
    expect(question.stemHtml).toContain('diagram.png');
  });
});

test('the zones that markers missed are the key, which is whole only if all were missed', () => {
  expect(halfDone(landmarks).review().key.marked).toMatchObject({
    isWhole: false,
    zones: [
      {
        choice: 'Valve',
        shape: {
          corners: [
            [100, 40],
            [120, 40],
            [120, 60],
            [100, 60],
          ],
        },
      },
      { choice: 'Apex' },
    ],
  });
  expect(sit(landmarks).review().key.marked).toMatchObject({ isWhole: true, zones: { length: 3 } });
  expect(sit({ ...landmarks, showsMissed: false }).review().key).toBeUndefined();
});

describe('an ordering', () => {
  test('that is untouched is no answer and is never sent, though Moodle marks it', () => {
    const paper = sit(beat);
    expect(fieldsFor(paper.read(), { ordered: [] })).toEqual([]);
    const { choices, answer, review } = paper.read(EVERYTHING).question;
    expect(choices.map(nameOf)).toEqual(paper.slot.order);
    expect([answer, review.mark]).toEqual([{ ordered: [] }, 1]);
  });

  test('that is accepted as it stands is an answer, also in an abandoned attempt', () => {
    const paper = sit(beat, { isAbandoned: true });
    const answer = paper.give(paper.slot.order);
    expect(paper.read().question.answer).toEqual(answer);
    expect(paper.read(EVERYTHING).question.answer).toEqual(answer);
  });

  test('that is cleared goes back to the order of its choices', () => {
    const paper = sit(beat);
    const untouched = paper.read();
    const answer = paper.give(beat.choices);
    const [, { value }] = fieldsFor(
      { ...untouched, question: { ...untouched.question, answer } },
      { ordered: [] },
    );
    paper.slot.steps.push({ [`response_${beat.id}`]: value });
    expect(paper.read().question.choices).toEqual(untouched.question.choices);
    expect(fractionOf(paper.slot)).toBe(fractionOf(sit(beat).slot));
  });

  test('has its key whether Moodle lists it or only confirms it', () => {
    const paper = halfDone(beat);
    expect(paper.review().key.ordered).toEqual(beat.choices);
    paper.give(beat.choices);
    expect(paper.review().key.ordered).toEqual(beat.choices);
    expect(paper.review({ correctness: true }).key).toBeUndefined();
  });
});

test("a plugin's question shows its pictures once each, and no feedback", () => {
  const picture = (name) => `<img src="${url}/pluginfile.php/20/qtype_draw/area/7/1/${name}.png">`;
  const beside = `${picture('skull').repeat(2)}<img class="icon" src="tick.svg"><span class="feedbackspan">${picture('key')}</span>`;
  const { question } = sit({ ...bone, type: 'draw' }).read(null, (html) =>
    html.replace('<span class="answer">', `${beside}$&`),
  );
  expect(question.link).toContain('attempt.php');
  expect(question.stemHtml.match(/\w+\.(png|svg)/g)).toEqual(['skull.png']);
});
