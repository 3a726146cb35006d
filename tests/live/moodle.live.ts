import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { isSameAnswer, readAnswer } from '#contract/answers';
import { escapeHtml } from '../../server/html/text';
import { diagnose } from '../../server/platforms/moodle/diagnose';
import { startPortal } from '../support/moodle/portal';
import { expectOk } from '../support/server/test-server';
import { readReviewPage, squeezed } from './review-page';
import { site } from './settings';

const STATES = {
  correct: 'Correct',
  partial: 'Partially correct',
  incorrect: 'Incorrect',
  unanswered: 'Not answered',
  manual: expect.stringMatching(/Complete|Requires grading/),
};
const ESSAY = 'First line & a <tag>.\n\nسطر ثانٍ';

/** Each call starts a portal with a store of its own, as a second device on another install. */
async function signIn() {
  return (await startPortal(site.url)).signIn(site.username, site.password);
}

const start = async (student) =>
  expectOk(await student.post('attempts/start', { quiz: site.quiz, password: site.quizPassword }));
const answerable = ({ data }) => data.filter(({ question }) => readAnswer(question.type));
const heldIn = (entry) => readAnswer(entry.question.type, entry);

/** An answer that fits the question. Each `turn` gives another. */
function someAnswer({ type, choices, parts }, turn) {
  const pick = (items, offset = 0) => items[(turn + offset) % items.length];
  if (type === 'multiselect') return { selected: [pick(choices)._id, pick(choices, 1)._id] };
  if (parts.length > 0) {
    return {
      placed: Object.fromEntries(parts.map((part, at) => [part._id, pick(part.choices, at)])),
    };
  }
  if (choices.length > 0) return { chosen: pick(choices)._id };
  return { written: type === 'essay' ? `${ESSAY} ${turn}` : `${turn}.5` };
}

/** An answer as the words that a page would show for it, in the page's order. */
function wordsOf({ choices, choiceLayout, parts }, answer) {
  const shown = choiceLayout.map((index) => choices[index]);
  const labelOf = (id) => choices.find(({ _id }) => _id === id)?.displayLabel ?? '';
  const isPicked = ({ _id }) => answer.chosen === _id || answer.selected?.includes(_id);
  return [
    ...shown.filter(isPicked).map(({ displayLabel }) => displayLabel),
    ...parts.map(({ _id }) => labelOf(answer.placed[_id])),
    escapeHtml(answer.written ?? ''),
  ]
    .map(squeezed)
    .filter(Boolean);
}

/** Submits, and holds both what was sent and what came back against Moodle's own review page. */
async function submitAndCompare(student, attempt, answers) {
  const review = expectOk(await student.post(`attempts/finish/${attempt._id}`, { answers }));
  expect(review).toMatchObject({ status: 'finished', reviewable: true });
  const page = await readReviewPage(site, attempt._id);
  expect(page.grade).toBe(review.grades);
  expect(page.questions).toHaveLength(review.data.length);

  for (const { slot, update } of answers) {
    const entry = review.data[slot - 1];
    const { verdict, mark } = entry.question;
    expect(isSameAnswer(heldIn(entry), update), `slot ${slot}`).toBe(true);
    expect(page.questions[slot - 1], `slot ${slot}`).toEqual({
      answer: wordsOf(entry.question, update),
      mark,
      state: STATES[verdict],
    });
  }
  return review;
}

test('the doctor finds no problem', async () => {
  expect((await diagnose(site.url, site)).filter(({ level }) => level === 'problem')).toEqual([]);
});

test('a student browses to the quiz, and opens a file and a page if the course has them', async () => {
  const student = await signIn();
  const quiz = expectOk(await student.get(`quizzes/${site.quiz}`));
  expect(quiz).toMatchObject({ unsupportedRules: [], refusals: [], attemptLimit: null });
  const categories = expectOk(await student.get('categories'));
  expect(categories.map(({ _id }) => _id)).toContain(quiz.trail[0]._id);
  const courses = expectOk(await student.get(`courses?category=${quiz.trail.at(-1)._id}`));
  expect(courses).toContainEqual(expect.objectContaining({ _id: quiz.course, enrolled: true }));

  const sections = expectOk(await student.get(`sections?course=${quiz.course}`));
  const modules = sections
    .flatMap((section) => section.modules)
    .filter(({ available }) => available);
  expect(modules).toContainEqual(expect.objectContaining({ type: 'quiz', activity: site.quiz }));
  for (const { _id, file } of modules.flatMap(({ resources }) => resources).slice(0, 3)) {
    const { response } = await student.get(`resources/${_id}?download=true`);
    expect([response.statusCode, response.rawPayload.length]).toEqual([200, file.size]);
  }
  for (const { activity, displayName } of modules
    .filter(({ type }) => type === 'page')
    .slice(0, 1)) {
    expect(expectOk(await student.get(`pages/${activity}`)).displayName).toBe(displayName);
  }
});

test("answers saved one by one, and changed from elsewhere, are those on Moodle's review page", async () => {
  const [student, elsewhere] = [await signIn(), await signIn()];
  const attempt = await start(student);
  expect((await start(elsewhere))._id).toBe(attempt._id);
  const pictures = attempt.data.flatMap(({ question }) =>
    parse(question.displayText).querySelectorAll('[data-file]'),
  );
  for (const picture of pictures) {
    const { response } = await student.get(
      `files?ref=${encodeURIComponent(picture.getAttribute('data-file'))}`,
    );
    expect(response.headers['content-type']).toMatch(/^image\//);
  }

  // Each portal's sequence numbers are made stale by the other's saves.
  const updates = (turn) =>
    answerable(attempt).map(({ slot, question }) => ({ slot, update: someAnswer(question, turn) }));
  for (const [turn, who] of [student, elsewhere, student].entries()) {
    for (const update of updates(turn))
      expectOk(await who.post(`attempts/update/${attempt._id}`, update));
    const { data } = expectOk(await who.get(`attempts/${attempt._id}`));
    const lost = updates(turn).filter(
      ({ slot, update }) => !isSameAnswer(heldIn(data[slot - 1]), update),
    );
    expect(lost).toEqual([]);
  }
  await submitAndCompare(student, attempt, updates(2));
});

test("blanks stay blank, and the keys that the review shows earn Moodle's full marks", async () => {
  const student = await signIn();
  const blank = await start(student);
  const blanks = answerable(blank).map(({ slot, question }) => ({
    slot,
    update: readAnswer(question.type),
  }));
  const review = await submitAndCompare(student, blank, blanks);
  expect(review.grades).toBe(0);

  const keys = new Map();
  for (const { question } of review.data) {
    const { _id, type, correctChoice, correctChoices, correctAnswer } = question;
    if (correctChoice) keys.set(_id, { chosen: correctChoice });
    else if (correctChoices.length > 0) keys.set(_id, { selected: correctChoices });
    else if (type === 'shortanswer' || type === 'numerical')
      keys.set(_id, { written: correctAnswer });
  }
  const attempt = await start(student);
  const answers = answerable(attempt).map(({ slot, question }) => ({
    slot,
    update:
      keys.get(question._id) ??
      (question.type === 'essay' ? { written: '' } : someAnswer(question, 0)),
  }));
  const graded = await submitAndCompare(student, attempt, answers);
  const keyed = graded.data.filter(({ question }) => keys.has(question._id));
  expect(new Set(keyed.map(({ question }) => question.verdict))).toEqual(new Set(['correct']));
  expect(graded.grades).toBeGreaterThan(0);
  expect(expectOk(await student.get(`attempts?quiz=${site.quiz}`)).at(-1).grades).toBe(
    graded.grades,
  );
});
