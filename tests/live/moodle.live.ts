import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { isSameAnswer, readAnswer } from '#contract/answers';
import { diagnose } from '../../server/platforms/moodle/diagnose';
import { startPortal } from '../support/moodle/portal';
import { expectOk } from '../support/server/test-server';
import { compareWithPage, keyOf, someAnswer } from './answers';
import { site } from './settings';

const LEVEL = { 'x-rounds-level': '1' };

/** Each call starts a portal with a store of its own, as a second device on another install. */
async function signIn() {
  const student = await (await startPortal(site.url)).signIn(site.username, site.password);
  return {
    get: (path) => student.get(path, LEVEL),
    post: (path, body) => student.post(path, body, LEVEL),
  };
}

const start = async (student, quiz = site.quiz) =>
  expectOk(await student.post('attempts/start', { quiz, password: site.quizPassword }));
const heldIn = (entry) => readAnswer(entry.question.type, entry);

/** What `answerTo` gives for each question. Essays have a test of their own. */
const answersFor = ({ data }, answerTo) =>
  data
    .filter(({ question }) => readAnswer(question.type) && !question.type.endsWith('essay'))
    .map(({ slot, question }) => ({ slot, update: answerTo(question) }));

async function submitAndCompare(student, attempt, answers) {
  const review = expectOk(await student.post(`attempts/finish/${attempt._id}`, { answers }));
  expect(review).toMatchObject({ status: 'finished', reviewable: true });
  await compareWithPage(review, answers);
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
  const pictures = attempt.data.flatMap(({ question }) => {
    const labels = question.choices.map(({ displayLabel }) => displayLabel);
    const html = [question.displayText, question.displayPicture, ...labels].join('');
    return parse(html).querySelectorAll('[data-file]');
  });
  for (const picture of pictures) {
    const { response } = await student.get(
      `files?ref=${encodeURIComponent(picture.getAttribute('data-file'))}`,
    );
    expect(response.headers['content-type']).toMatch(/^image\//);
  }

  // Each portal's sequence numbers are made stale by the other's saves.
  const updates = (turn) => answersFor(attempt, (question) => someAnswer(question, turn));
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

test('an answer that is cleared is gone', async () => {
  const student = await signIn();
  const attempt = await start(student);
  expect(attempt.data.map(({ question }) => question.type)).toEqual(
    expect.arrayContaining(['cloze', 'quantity', 'dragwords', 'dragimage', 'markers']),
  );

  // Moodle cannot forget an order, and goes on drawing a true/false answer.
  const isClearable = ({ type }) => type !== 'ordering' && type !== 'truefalse';
  const clearable = { data: attempt.data.filter(({ question }) => isClearable(question)) };
  for (const update of answersFor(clearable, (question) => someAnswer(question, 0)))
    expectOk(await student.post(`attempts/update/${attempt._id}`, update));
  const blanks = answersFor(attempt, ({ type }) => readAnswer(type));
  await submitAndCompare(student, attempt, blanks);
});

test("the keys that a review shows earn Moodle's full marks", async () => {
  const student = await signIn();
  const blank = await start(student);
  const blanks = answersFor(blank, ({ type }) => readAnswer(type));
  const review = await submitAndCompare(student, blank, blanks);
  const keys = new Map(review.data.map(({ question }) => [question._id, keyOf(question)]));

  // A question that is drawn with other numbers has another id, and so no key here.
  const attempt = await start(student);
  const answers = answersFor(attempt, (one) => keys.get(one._id) ?? someAnswer(one, 0));
  const graded = await submitAndCompare(student, attempt, answers);
  const keyed = graded.data.map(({ question }) => question).filter(({ _id }) => keys.get(_id));
  expect(keyed.filter(({ verdict }) => verdict !== 'correct')).toEqual([]);
  expect(keyed.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['match', 'gapselect', 'cloze', 'quantity', 'dragwords', 'markers']),
  );
  expect(expectOk(await student.get(`attempts?quiz=${site.quiz}`)).at(-1).grades).toBe(
    graded.grades,
  );
});

test.each(site.hidingQuizzes)("quiz %s hides what Moodle's review page hides", async (quiz) => {
  const student = await signIn();
  const attempt = await start(student, quiz);
  const answers = answersFor(attempt, (question) => someAnswer(question, 1));
  await submitAndCompare(student, attempt, answers);
});
