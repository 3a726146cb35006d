import { parse } from 'node-html-parser';
import { beforeEach, expect, test, vi } from 'vitest';
import { htmlToText } from '../../../server/html/text';
import { readLayout } from '../../../server/platforms/moodle/questions/layout';
import { fieldsFor, readQuestions } from '../../../server/platforms/moodle/questions/read-question';
import {
  hasRecordings,
  readAllRecordings,
  readBank,
  readRecording,
  RECORDED_URL,
  replay,
} from './recordings';

const ACCOUNT = { id: '3', username: 'student1', credential: '1'.repeat(32) };
const REVIEW = 'mod_quiz_get_attempt_review';

beforeEach(({ skip }) => skip(!hasRecordings, 'there are no recordings in ../shared/moodle'));

function slotsIn({ function: name, response }, change = (question) => question) {
  const setting = { siteUrl: RECORDED_URL, attemptId: '1', isOpen: name !== REVIEW };
  return readQuestions(response.questions.map(change), setting);
}
const withQuestions = (calls) => calls.filter(({ response }) => response.questions);
const recorded = (...names) => names.flatMap(readRecording);
const labelsOf = ({ choices }, ids) =>
  choices
    .filter(({ _id }) => ids.includes(_id))
    .map(({ displayLabel }) => htmlToText(displayLabel))
    .sort();
const codeOf = (promise) =>
  promise.then(
    () => 'no error',
    ({ code }) => code,
  );

test("every right choice that a review names is the question bank's", () => {
  const keys = new Map();
  for (const bank of ['basic', 'mixed', 'short', 'random-pool', 'hundred']) {
    const xml = readBank(bank).replace(/<!\[CDATA\[|]]>/g, '');
    for (const question of parse(xml).querySelectorAll('question[type=multichoice]')) {
      const right = question
        .querySelectorAll('answer')
        .filter((one) => one.getAttribute('fraction') > 0);
      const words = (element) => htmlToText(element.querySelector('text').innerHTML);
      keys.set(words(question.querySelector('questiontext')), right.map(words).sort());
    }
  }

  let checked = 0;
  for (const call of withQuestions(readAllRecordings()).filter((one) => one.function === REVIEW)) {
    for (const [index, { question }] of slotsIn(call).entries()) {
      const { correctChoices, keySentenceHtml } = question.review;
      const isNamed = call.response.questions[index].html.includes('class="rightanswer"');
      const key = keys.get(htmlToText(question.stemHtml));
      expect(keySentenceHtml).toBe('');
      if (question.type === 'truefalse') expect(correctChoices).toHaveLength(Number(isNamed));
      if (!key) continue;
      expect(labelsOf(question, correctChoices)).toEqual(isNamed ? key : []);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(30);
});

test('every question reads the same without the fields that Moodle 4.1 lacks', () => {
  // An essay's slot notes when it was read.
  vi.spyOn(Date, 'now').mockReturnValue(0);
  const asOld = ({ stateclass, questionnumber, ...question }) => question;
  for (const call of withQuestions(readAllRecordings())) {
    expect(slotsIn(call, asOld)).toEqual(slotsIn(call));
  }
});

test('no open question holds a script, a control or a key', () => {
  for (const call of withQuestions(readAllRecordings()).filter((one) => one.function !== REVIEW)) {
    expect(JSON.stringify(slotsIn(call))).not.toMatch(
      /<(script|input|select)|correct answer|sesskey/,
    );
  }
});

test('the answers in a mixed review turn back into the fields that gave them', () => {
  const calls = recorded('attempt-mixed');
  const [open, reviewed] = withQuestions(calls).map((call) => slotsIn(call));
  expect(open.map(({ question }) => question.type).join(' ')).toBe(
    'description multiselect numerical match richessay gapselect cloze multichoice multichoice multichoice',
  );
  const sent = new Map(
    calls.flatMap(({ params }) => params.data ?? []).map(({ name, value }) => [name, value]),
  );
  for (const [index, slot] of open.entries()) {
    const { id, answer } = reviewed[index].question;
    expect(id).toBe(slot.question.id);
    for (const { name, value } of answer ? fieldsFor(slot, answer).slice(1) : []) {
      expect(value, name).toBe(sent.get(name) ?? (name.includes('choice') ? '0' : '-1'));
    }
  }
});

test('a review in full has its questions in the order of its layout', () => {
  const reviews = withQuestions(recorded('attempt-mixed', 'identity-shuffled')).filter(
    (call) => call.function === REVIEW,
  );
  expect(reviews).not.toEqual([]);
  for (const { response } of reviews) {
    expect(readLayout(response.attempt.layout).flat()).toEqual(
      response.questions.map(({ slot }) => slot),
    );
  }
});

test('the keys of a matching and of missing words are read part by part', () => {
  const reviewed = slotsIn(withQuestions(recorded('attempt-mixed'))[1]).map(
    ({ question }) => question,
  );
  const keys = reviewed
    .filter(({ answer }) => answer?.placed)
    .map((one) => one.parts.flatMap(({ _id }) => labelsOf(one, [one.review.key.placed[_id]])));
  expect(keys).toEqual([expect.any(Array), ['pulmonary trunk', 'aorta']]);
});

test('a cleared true/false answer reads as blank, though it is drawn as checked', () => {
  const [given, cleared] = withQuestions(recorded('clearing-and-flags')).map((call) =>
    slotsIn(call),
  );
  expect(given[1].question.answer.chosen).not.toBeNull();
  expect(cleared.map(({ question }) => question.answer)).toEqual([
    { chosen: null },
    { chosen: null },
    { written: '' },
  ]);
});

test('a question has one id across students, shuffles and random draws', () => {
  const calls = withQuestions(recorded('identity-random', 'identity-shuffled', 'attempt-basic'));
  const questions = calls.flatMap((call) => slotsIn(call)).map(({ question }) => question);
  const identityOf = ({ id, choices }) => [id, ...choices.map(({ _id }) => _id).sort()].join();
  const stems = new Set(questions.map(({ stemHtml }) => stemHtml));
  expect(stems.size).toBeLessThan(questions.length);
  expect(new Set(questions.map(identityOf)).size).toBe(stems.size);
});

test('the catalogue, a course and its files are read', async () => {
  const moodle = await replay(recorded('catalogue', 'course-contents', 'files'));
  const categories = await moodle.listCategories(ACCOUNT);
  expect(categories.find(({ _id }) => _id === '3')).toMatchObject({ parent: '2', grade: 1 });
  expect(categories.flatMap(({ courses }) => courses)).not.toContain('1');

  const sections = await moodle.listSections(ACCOUNT, '2');
  const { modules, _id } = sections[1];
  expect(modules.map(({ type }) => type).join(' ')).toBe(
    'label resource resource url forum chat folder page page subsection',
  );
  expect(sections.at(-1)).toMatchObject({ _id: modules.at(-1).activity, parent: _id });
  const file = await moodle.openResource(ACCOUNT, modules[2].activity);
  expect(file.name).toBe('محاضرة القلب ١.pdf');
  expect(Buffer.concat(await file.body.toArray())).toHaveLength(file.size);
});

test('enrolment refusals are told apart', async () => {
  const moodle = await replay(recorded('enrolment', 'catalogue'));
  const tries = [['3'], ['4'], ['4', 'wrong'], ['4', 'slide42'], ['5'], ['6']];
  expect(await Promise.all(tries.map((args) => codeOf(moodle.enrol(ACCOUNT, ...args))))).toEqual([
    'no error',
    'enrolment_key_needed',
    'enrolment_key_wrong',
    'no error',
    'enrolment_closed',
    'course_unavailable',
  ]);
});

test.each([
  ['password change is forced', 'password_change_required'],
  ['site policy not accepted', 'policy_not_accepted'],
  ['maintenance', 'maintenance'],
  ['expired token, second use', 'session_ended'],
  ['mobile service switched off', 'platform_service_off'],
])('"%s" is %s', async (note, code) => {
  const calls = recorded('site-blocks').filter((call) => call.note === note);
  const asCategories = { ...calls[0], function: 'core_course_get_categories' };
  expect(await codeOf((await replay([...calls, asCategories])).listCategories(ACCOUNT))).toBe(code);
});

test('a finished attempt has the scaled grade that Moodle gave it', async () => {
  const calls = recorded('attempt-basic');
  const { attempt, grade } = calls.findLast((call) => call.function === REVIEW).response;
  const moodle = await replay([
    ...calls.toReversed(),
    ...recorded('quiz-list', 'course-contents', 'site-info'),
  ]);
  const [listed] = await moodle.listAttempts(ACCOUNT, String(attempt.quiz));
  expect(listed).toMatchObject({
    status: 'finished',
    reviewable: true,
    grade: Number(grade.toFixed(2)),
  });
  expect((await moodle.getAttempt(ACCOUNT, listed.id)).questions).toHaveLength(10);
});
