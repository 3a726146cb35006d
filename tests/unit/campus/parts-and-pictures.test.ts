import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askedIn, drawLayout } from '../../../server/platforms/campus/attempts/layout';
import { loadQuestionFile } from '../../../server/platforms/campus/content/question-file';
import { identify } from '../../../server/platforms/campus/questions/identify';
import { rulesOf } from '../../../server/platforms/campus/questions/question';
import { reviewAnswer } from '../../../server/platforms/campus/questions/review';
import { writeFolder } from '../../support/server/campus';

const EXPORT = readFileSync('tests/fixtures/campus/parts-and-pictures.xml', 'utf8');
const read = (xml) => loadQuestionFile(join(writeFolder({ 'q.xml': xml }), 'q.xml'));
const questionsIn = (xml) => identify('quiz', read(xml).questions);
const question = (type, stem, rest = '') =>
  `<question type="${type}"><name><text>N</text></name><questiontext format="html"><text><![CDATA[${stem}]]></text></questiontext>${rest}</question>`;
const only = (...parts: Parameters<typeof question>) =>
  questionsIn(`<quiz>${question(...parts)}</quiz>`)[0];
const items = (letters, settings = '<selecttype>ALL</selecttype>') =>
  settings + [...letters].map((letter) => `<answer><text>${letter}</text></answer>`).join('');

const choicesOf = ({ body }) => rulesOf(body).choices(body);
const idIn = (asked) => (words) =>
  choicesOf(asked).find(({ displayLabel }) => displayLabel.includes(words))._id;
const verdictsOf = ({ partReviews = {} }) =>
  Object.values<{ verdict }>(partReviews).map(({ verdict }) => verdict);

function draw(asked, shuffleChoices = false) {
  const layout = drawLayout({ questions: [asked], shuffleChoices });
  return askedIn({ questions: [asked], layout }, 1);
}
const labelsIn = ({ choices }) => choices.map(({ displayLabel }) => displayLabel).join('');
const manyDraws = (asked, shuffles?) =>
  [...new Set(Array.from({ length: 300 }, () => labelsIn(draw(asked, shuffles))))].sort();

test("Moodle's export loads, and nothing that is shown tells a key", () => {
  expect(read(EXPORT).problems).toEqual([]);
  const [cloze, words, image, markers] = questionsIn(EXPORT);
  expect(cloze.stemHtml).toBe(
    '<p>Most potassium is <span data-gap="gap1"></span> cells. Its symbol is <span data-gap="gap2"></span>, and plasma holds <span data-gap="gap3"></span> mmol/L. It is lowered by <span data-gap="gap4"></span></p>',
  );
  expect(draw(cloze).parts.map(({ control }) => control)).toEqual([
    'menu',
    'text',
    'number',
    'checkboxes',
  ]);
  expect(choicesOf(words).map(({ uses }) => uses)).toEqual([undefined, 1, 1, 1]);
  expect(choicesOf(markers).map(({ uses }) => uses)).toEqual([undefined, 1, 2]);
  expect(draw(markers).payload).toBeUndefined();
  expect(draw(image)).toMatchObject({
    pictureHtml: expect.stringMatching(/^<img alt(="")? data-file="\w+" ?>$/),
    payload: { dragimage: { places: { place1: [10, 20], place2: [90, 20] } } },
    parts: [{ displayLabel: 'Lateral' }, { displayLabel: '' }],
  });
  expect(manyDraws(image)).toHaveLength(2);
});

test.each([
  [['inside', 'K', '4.9', ['insulin', 'salbutamol']], 5, 'correct correct correct correct'],
  [['outside', 'k', '9', ['insulin']], 1.25, 'incorrect partial partial partial'],
  [['nowhere', 'K', '٤', ['insulin', 'acidosis']], 1, 'incorrect correct correct incorrect'],
  [['nowhere', ' ', '', ['acidosis']], 0, 'incorrect unanswered unanswered incorrect'],
])('a cloze filled with %j earns %d of 5', ([menu, gap2, gap3, ticks], mark, verdicts) => {
  const [cloze] = questionsIn(EXPORT);
  const filled = { gap1: idIn(cloze)(menu), gap2, gap3, gap4: ticks.map(idIn(cloze)) };
  const review = reviewAnswer(cloze, { filled });
  expect([review.mark, verdictsOf(review).join(' ')]).toEqual([mark, verdicts]);
});

test('each gap of a cloze has its own key and feedback', () => {
  const [cloze] = questionsIn(EXPORT);
  const { partReviews, key } = reviewAnswer(cloze, { filled: { gap2: 'k' } });
  expect(partReviews).toMatchObject({
    gap2: {
      marks: { earned: 0.5, outOf: 1 },
      displayFeedback: 'Mind the case.',
      displayCorrectAnswer: 'K',
    },
    gap3: { displayCorrectAnswer: '4,2 ± 0.8' },
    gap4: { displayCorrectAnswer: 'insulin; salbutamol' },
  });
  expect(key.filled).toMatchObject({ gap2: { text: 'K' }, gap3: { text: '4,2' } });
});

test('every name that Moodle has for a kind of gap is read', () => {
  const names = {
    text: 'SHORTANSWER SA MW SHORTANSWER_C SAC MWC',
    number: 'NUMERICAL NM',
    menu: 'MULTICHOICE MC MULTICHOICE_S MCS',
    radios: 'MULTICHOICE_V MCV MULTICHOICE_H MCH MULTICHOICE_VS MCVS MULTICHOICE_HS MCHS',
    checkboxes: 'MULTIRESPONSE MR MULTIRESPONSE_H MRH MULTIRESPONSE_S MRS MULTIRESPONSE_HS MRHS',
  };
  for (const [control, list] of Object.entries(names)) {
    const gaps = list.split(' ').map((name) => `{1:${name}:=1~2}`);
    const { parts, choices } = draw(only('cloze', gaps.join(' ')));
    expect(parts.map((part) => part.control)).toEqual(gaps.map(() => control));
    expect(new Set(choices.map(({ _id }) => _id)).size).toBe(choices.length);
  }
});

test.each([
  [String.raw`{1:SA:=a\}b\#c\~d}`, 'A}B#C~D'],
  ['{1:SA:=Na &amp; K&#160;&lt; 5#Yes}', 'na & k < 5'],
  ['{1:SA:~=<span>ulna</span>~radius}', 'ulna'],
  ['{1:SA:%100%*nerve}', 'ulnar nerve'],
  [String.raw`\(x^{2}\) {1:NM:=-1e3:5}`, '-998'],
])('%s takes %s', (stem, gap1) => {
  expect(reviewAnswer(only('cloze', stem), { filled: { gap1 } }).verdict).toBe('correct');
});

test("a cloze's choices follow the quiz's shuffling, but for a gap whose choices name each other", () => {
  const cloze = only('cloze', '{1:MC:=a~b} {1:MCV:x~y~=Both of the above}');
  expect(manyDraws(cloze, false)).toEqual(['abxyBoth of the above']);
  expect(manyDraws(cloze, true)).toEqual(['abxyBoth of the above', 'baxyBoth of the above']);
});

test('each gap of dragged words is marked on its own', () => {
  const words = questionsIn(EXPORT)[1];
  const [oxygen, , lungs] = choicesOf(words).map(({ _id }) => _id);
  const review = reviewAnswer(words, { placed: { gap1: lungs, gap2: oxygen, gap3: oxygen } });
  expect(review.mark).toBe(2);
  expect(verdictsOf(review)).toEqual(['correct', 'correct', 'incorrect', 'unanswered']);
});

test('two words with one text can be used twice, in either gap', () => {
  const boxes = '<dragbox><text>a</text></dragbox>'.repeat(2);
  expect(choicesOf(only('ddwtos', '[[1]] [[2]]', boxes))).toMatchObject([{ uses: 2 }]);
});

test.each([
  [
    {
      Lung: [
        [40, 80],
        [120, 40],
      ],
      Heart: [[85, 50]],
    },
    1,
    'correct correct',
  ],
  [
    {
      Lung: [
        [10, 10],
        [20, 20],
      ],
    },
    0.3333333,
    'partial unanswered',
  ],
  [
    {
      Lung: [
        [10, 10],
        [130, 5],
      ],
      Heart: [[70, 50]],
      Spleen: [[1, 1]],
    },
    0.75,
    'correct correct incorrect',
  ],
  [
    {
      Lung: [
        [41, 80],
        [150, 0],
      ],
      Heart: [[86, 50]],
    },
    0,
    'incorrect incorrect',
  ],
])('markers at %j earn %d', (points, mark, verdicts) => {
  const markers = questionsIn(EXPORT)[3];
  const marked = Object.fromEntries(
    Object.entries(points).map(([name, at]) => [idIn(markers)(name), at]),
  );
  const review = reviewAnswer(markers, { marked });
  expect([review.mark, verdictsOf(review).join(' ')]).toEqual([mark, verdicts]);
});

test.each([
  ['ALL_OR_NOTHING', 0, 0],
  ['ABSOLUTE_POSITION', 0, 0.6],
  ['RELATIVE_NEXT_EXCLUDE_LAST', 0.75, 0.25],
  ['RELATIVE_NEXT_INCLUDE_LAST', 0.6, 0.4],
  ['RELATIVE_ONE_PREVIOUS_AND_NEXT', 0.6, 0.4],
  ['RELATIVE_ALL_PREVIOUS_AND_NEXT', 0.6, 0.9],
  ['LONGEST_ORDERED_SUBSET', 0.8, 0.8],
  ['LONGEST_CONTIGUOUS_SUBSET', 0.8, 0.6],
  ['RELATIVE_TO_CORRECT', 0.6, 0.9],
])('by %s, bcdea earns %d and acbde %d', (grading, ...marks) => {
  const asked = only('ordering', 'Q', items('abcde', `<gradingtype>${grading}</gradingtype>`));
  const markOf = (order) => reviewAnswer(asked, { ordered: [...order].map(idIn(asked)) }).mark;
  expect(['bcdea', 'acbde', 'abcde', ''].map(markOf)).toEqual([...marks, 1, 0]);
});

test('an ordering question is always shuffled, and never starts solved', () => {
  expect(manyDraws(only('ordering', 'Q', items('abc')))).toEqual([
    'acb',
    'bac',
    'bca',
    'cab',
    'cba',
  ]);
});

test.each([
  ['RANDOM', ['ba', 'ca', 'cb']],
  ['CONTIGUOUS', ['ba', 'cb']],
])('a %s subset is drawn, graded and keyed as a question of its own', (kind, orders) => {
  const settings = `<selecttype>${kind}</selecttype><selectcount>2</selectcount>`;
  const asked = only('ordering', 'Q', items('abc', settings));
  expect(manyDraws(asked)).toEqual(orders);
  const { choices } = draw(asked);
  const ordered = choices.map(({ _id }) => _id).reverse();
  expect(reviewAnswer(asked, null, choices).key).toEqual({ ordered });
  expect(reviewAnswer(asked, { ordered }, choices).verdict).toBe('correct');
});

test('questions that a release skipped leave the ids of their namesakes alone', () => {
  const essays = question('essay', 'One') + question('essay', 'Two').replace('>N<', '>Alone<');
  const cloze = question('cloze', '{1:SA:=a}');
  const idsIn = (xml) => questionsIn(`<quiz>${xml}</quiz>`).map(({ id }) => id);
  const ids = idsIn(cloze + cloze + essays);
  expect(ids.slice(2)).toEqual(idsIn(essays));
  expect(new Set(ids).size).toBe(4);
});

const PICTURE = '<file name="a.png">YQ==</file><drag><no>1</no><text>A</text></drag>';
const drop = (rest, choice = 1) => `${PICTURE}<drop><choice>${choice}</choice>${rest}</drop>`;

test.each([
  ['cloze', 'No gaps', '', 'no gap'],
  ['cloze', '{1:SA:=a} {1:SHORTANSER:=b}', '', 'In gap 2, "{1:SHORTANSER:=b}": "SHORTANSER" is no'],
  ['cloze', '{1:SA:=a} {SA:=b}', '', 'The gap at "{SA:=b}"'],
  ['cloze', '{1:SA:=a and {1:SA:=b}', '', 'not closed'],
  ['cloze', '{1:SA:=a', '', 'not closed'],
  ['cloze', '{1:MC:a~b}', '', 'fully right'],
  ['cloze', '{1:MR:a~b}', '', 'marked as right'],
  ['cloze', '{1:NM:=five}', '', '"five" is not a number'],
  ['cloze', '{1:SA:%150%a}', '', 'weight "150"'],
  ['cloze', '{0:SA:=a}', '', 'weights'],
  ['cloze', 'Q <!-- {1:SA:=a} -->', '', 'nobody sees'],
  ['cloze', '{1:SA:=a}'.repeat(101), '', 'over 100 gaps'],
  ['ddwtos', '[[1]] [[1]]', '<dragbox><text>a</text></dragbox>', '"a" belongs in 2 places'],
  ['ddimageortext', 'Q', '', 'no <file>'],
  ['ddimageortext', 'Q', '<file name="gone.png"/>', 'no picture "gone.png"'],
  ['ddimageortext', 'Q', PICTURE, 'no <drop>'],
  ['ddimageortext', 'Q', drop('<xleft>1</xleft>'), '<drop> 1 needs whole numbers'],
  ['ddmarker', 'Q', drop('', 2), '<drop> 1 takes the choice "2"'],
  ['ddmarker', 'Q', drop('<shape>circle</shape><coords>1,2</coords>'), 'x,y;radius'],
  ['ordering', 'Q', items('a'), 'two items'],
  ['ordering', 'Q', items('aba'), '"a" twice'],
  ['ordering', 'Q', items('ab', '<gradingtype>KIND</gradingtype>'), '"KIND"'],
])('faulty question %#, a %s, is named by line', (type, stem, rest, cause) => {
  const xml = `<quiz>\n${question(type, stem, rest)}\n${question('essay', 'Good')}</quiz>`;
  expect(read(xml)).toMatchObject({
    questions: [{ stemHtml: 'Good' }],
    problems: [{ line: 2, message: expect.stringContaining(cause) }],
  });
});
