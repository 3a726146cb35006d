import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { isKeyShown, judge } from '#contract/answers';
import { exportFor, studyOf } from '../server/study/studying';
import { startPortal } from '../support/moodle/portal';
import { expectOk } from '../support/server/test-server';
import { keyOf } from './answers';
import { listQuizzes } from './behaviours-site';
import { readReviewPage, signInOnPages, squeezed } from './review-page';
import { site } from './settings';

const LEVEL = { 'x-rounds-level': '1' };
/** Moodle's bits for a review option, and how long the first of them holds. */
const [STRAIGHT_AFTER, LATER] = [0x1000, 0x100];
const STRAIGHT_AFTER_MS = 120_000;

const quizzes = await listQuizzes();
const briefQuiz = quizzes.find(
  ({ reviewattempt, reviewrightanswer }) =>
    reviewattempt & reviewrightanswer & STRAIGHT_AFTER && !(reviewattempt & LATER),
);

async function openStudy() {
  const client = await (await startPortal(site.url)).signIn(site.username, site.password);
  const student = {
    get: (path) => client.get(path, LEVEL),
    post: (path, body) => client.post(path, body, LEVEL),
  };
  return { student, study: studyOf(student) };
}

const fieldsOf = (inputs) =>
  Object.fromEntries(inputs.map(({ attributes: { name, value = '' } }) => [name, value]));
const hiddenIn = (form) => fieldsOf(form.querySelectorAll('input[type=hidden][name]'));

/** Starts an attempt with Moodle's own forms, of which Rounds sees nothing. */
async function beginOnPages(quizId) {
  const open = await signInOnPages(site);
  const front = await open(`mod/quiz/view.php?q=${quizId}`);
  const start = hiddenIn(front.querySelector('form[action*=startattempt]'));
  const paper = await open(`mod/quiz/startattempt.php?cmid=${start.cmid}`, start);
  const form = paper.querySelector('#responseform');
  const { attempt } = hiddenIn(form);
  const send = (fields) => open(`mod/quiz/processattempt.php?cmid=${start.cmid}`, fields);
  return {
    attempt,
    /** Picks the first choice of the first multiple-choice question, and submits. */
    async finish() {
      const radio = form.querySelector('.que.multichoice .answer input[type=radio]');
      await send({ ...hiddenIn(form), ...fieldsOf([radio]), nextpage: -1 });
      await send({ attempt, finishattempt: 1, slots: '', sesskey: start.sesskey });
      return squeezed(radio.closest('.que').querySelector('.qtext').innerHTML);
    },
  };
}

test("an attempt made on Moodle's own page is imported, and the next one hides it", async () => {
  const paper = await beginOnPages(site.quiz);
  const stem = await paper.finish();
  const { student, study } = await openStudy();
  await study.importAll();

  const page = await readReviewPage(site, paper.attempt);
  const { grades } = await study.get('overview');
  expect(grades.find(({ attempt }) => attempt === paper.attempt).grade).toBe(page.grade);

  const rows = await study.rows({ attempt: paper.attempt });
  expect(rows).toHaveLength(page.questions.filter(({ state }) => state !== '').length);
  for (const { _id, text } of rows) {
    const { attempt, question, displayIntro } = expectOk(await study.open(_id));
    const shown = page.questions[question.slot - 1];
    expect.soft(attempt, text).toBe(paper.attempt);
    expect.soft(isKeyShown(question), text).toBe(shown.hasKey);
    // Practice marks the key right by itself, and does not ask the student.
    const key = keyOf(question);
    if (key) expect.soft(judge(question, key), text).toBe('correct');
    if (['match', 'gapselect', 'numerical'].includes(question.type))
      expect.soft(key, text).toBeDefined();
    expect.soft(text).not.toMatch(/\\\(|\$\$/);
    if (question.type === 'gapselect') expect.soft(text).toContain('_____');
    // Moodle gives a description no state.
    const followsCase = page.questions.slice(0, question.slot).some(({ state }) => state === '');
    expect.soft(displayIntro !== '', text).toBe(followsCase);
    if (squeezed(question.displayText) !== stem) continue;
    const picked = question.choices.find((choice) => choice._id === question.chosen);
    expect([squeezed(picked.displayLabel)]).toEqual(shown.answer);
  }
  expect((await study.rows({ attempt: paper.attempt, search: `"${rows[0].text}"` }))[0]).toEqual(
    rows[0],
  );
  expect((await exportFor(student, `?quiz=${site.quiz}`)).notes.length).toBeGreaterThan(0);

  const next = await beginOnPages(site.quiz);
  const whileOpen = await study.open(rows[0]._id);
  await next.finish();
  expect(whileOpen.body.code).toBe('question_hidden');
  expect(expectOk(await study.open(rows[0]._id)).attempt).toBe(next.attempt);
});

test.skipIf(!briefQuiz)('a review that closes takes its questions away', async () => {
  const { student, study } = await openStudy();
  await study.importAll();
  const quiz = String(briefQuiz.id);
  const paper = await beginOnPages(quiz);
  await paper.finish();
  const closesAt = Date.now() + STRAIGHT_AFTER_MS;
  await study.importAll();

  const ids = (await study.rows({ quiz })).map(({ _id }) => _id);
  const [missed] = (await study.due()).filter((id) => ids.includes(id));
  expect(isKeyShown(expectOk(await study.open(missed)).question)).toBe(true);
  expectOk(await study.note(missed, 'Written while it was open'));
  // What will close is never handed over for keeping.
  expect((await study.offline()).filter((one) => one.quiz === quiz)).toEqual([]);
  expect((await student.get(`study/anki?quiz=${quiz}`)).body.code).toBe('nothing_to_export');

  await sleep(closesAt + 3000 - Date.now());
  expect((await readReviewPage(site, paper.attempt)).questions).toEqual([]);
  expect(await study.rows({ quiz })).toEqual([]);
  expect((await study.open(missed)).body.code).toBe('question_hidden');
  expect((await study.due()).filter((id) => ids.includes(id))).toEqual([]);
  const { body } = await student.get('users/data');
  expect(body.records.study_notes).toMatchObject([{ note: 'Written while it was open' }]);
});
