import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersOf, beginAttempt, startMoodle, startPortal } from '../../support/moodle/portal';
import { carpals, MIXED, reflex } from '../../support/moodle/questions';
import { writeFolder } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';

const PROCESS = 'mod_quiz_process_attempt';

/** Writes one field as Moodle's own page would. */
function answerInMoodle(moodle, slot, field, value, call = PROCESS) {
  const attempt = moodle.attempts.at(-1);
  const prefix = `q${attempt.uniqueid}:${slot}_`;
  const sequence = attempt.slots.find(({ moodleSlot }) => moodleSlot === slot).steps.length;
  const data = [
    { name: `${prefix}:sequencecheck`, value: sequence },
    { name: prefix + field, value },
  ];
  moodle.functions[call](attempt.user, { attemptid: attempt.id, data });
}

test('each save of each type is one call, however answers change', async () => {
  const { student, moodle } = await startMoodle({ quiz: { questions: MIXED } });
  const paper = await beginAttempt(student);
  const givens = {
    diaphragm: ['Phrenic', 'Vagus', null],
    mitral: ['True', 'False', null],
    'upper arm': ['Humerus', '"Ulna" <b>', ''],
    carpal: [['Lunate'], ['Hamate', 'Talus'], []],
    deficiency: [{ Scurvy: 'C' }, { Scurvy: 'K', Rickets: 'D' }, {}],
    Bile: [{ 1: 'liver' }, { 0: 'liver', 1: 'spleen' }, {}],
    'knee jerk': ['أ & ب\n\n\nc', 'Quick.', ''],
  };
  const saves = Object.entries(givens).flatMap(([words, some]) => some.map((one) => [words, one]));
  const sequence = fc.sample(fc.constantFrom(...saves), { seed: 4, numRuns: 80 });

  moodle.calls.length = 0;
  for (const [words, given] of sequence) expectOk(await paper.save(words, given));
  expect(moodle.calls).toEqual(sequence.map(() => PROCESS));

  const held = expectOk(await paper.read());
  for (const [words, given] of new Map(sequence)) {
    const { slot, update } = paper.answer(words, given);
    const { chosen, written, selected, placed } = held.data[slot - 1];
    const expected = {
      chosen: null,
      written: '',
      ...update,
      selected: update.selected?.toSorted(),
    };
    expect({ chosen, written: written ?? '', selected: selected?.toSorted(), placed }).toEqual(
      expected,
    );
  }
});

test("an answer from Moodle's own page is picked up, and a later save still lands", async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  answerInMoodle(moodle, 2, 'answer', '1', 'mod_quiz_save_attempt');
  answerInMoodle(moodle, 3, 'answer', 'Radius');
  expectOk(await paper.save('upper arm', 'Humerus'));
  expect(answersOf(expectOk(await paper.read()))).toEqual([null, 'True', 'Humerus']);
});

test("a tap that would replace an unseen answer from Moodle's own page asks the student first", async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  answerInMoodle(moodle, 3, 'answer', 'Radius');
  const save = (words, given, revision) =>
    student.post(`attempts/update/${paper.attempt._id}`, {
      ...paper.answer(words, given),
      revision,
    });

  const { body } = await save('upper arm', 'Humerus', 0);
  expect(body.params.conflicts).toMatchObject([
    { slot: 3, revision: 1, answer: { written: 'Radius' } },
  ]);
  expectOk(await save('upper arm', 'Humerus', 1));
  expect(answersOf(expectOk(await paper.read()))[2]).toBe('Humerus');
});

test("submitting over an answer from Moodle's own page asks the student first", async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  answerInMoodle(moodle, 3, 'answer', 'Radius');
  const answers = [{ ...paper.answer('upper arm', ''), revision: 0 }];
  const { body } = await student.post(`attempts/finish/${paper.attempt._id}`, { answers });
  expect(body.params.conflicts).toMatchObject([{ slot: 3, answer: { written: 'Radius' } }]);
  expect(moodle.attempts[0].state).toBe('inprogress');
});

test('a save whose reply was lost is not called saved, and can be sent again', async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  moodle.intercept = ({ answer, response }) => answer() && response.destroy();
  expect((await paper.save('diaphragm', 'Vagus')).body.code).toBe('platform_unreachable');
  moodle.intercept = null;
  expectOk(await paper.save('diaphragm', 'Phrenic'));
  expect(answersOf(expectOk(await paper.read()))[0]).toBe('Phrenic');
});

test('a save that keeps colliding is refused, not reported as saved', async () => {
  const { student, moodle } = await startMoodle();
  const paper = await beginAttempt(student);
  moodle.intercept = ({ name, response }) =>
    name === PROCESS && response.end('{"exception":"x","errorcode":"dmlwriteexception"}');
  expect((await paper.save('diaphragm', 'Vagus')).body.code).toBe('attempt_busy');
});

test('a second server carries on from what the first one stored', async () => {
  const database = join(writeFolder(), 'shared.sqlite');
  const { student, moodle } = await startMoodle({ database, quiz: { password: 'aorta' } });
  const paper = await beginAttempt(student, '1', 'aorta');
  expectOk(await paper.save('diaphragm', 'Vagus'));

  const elsewhere = (await startPortal(moodle.url, { database })).as(student.token);
  moodle.calls.length = 0;
  const update = paper.answer('diaphragm', 'Phrenic');
  expectOk(await elsewhere.post(`attempts/update/${paper.attempt._id}`, update));
  expect(moodle.calls).toEqual([PROCESS]);
  expect(answersOf(expectOk(await paper.read()))[0]).toBe('Phrenic');
});

test('shuffled questions are saved in the slots that Moodle has them in', async () => {
  const { student } = await startMoodle({ quiz: { shuffles: true } });
  const paper = await beginAttempt(student);
  expect(paper.attempt.data.map(({ slot, question }) => [slot, question.type])).toEqual([
    [1, 'truefalse'],
    [2, 'shortanswer'],
    [3, 'multichoice'],
  ]);
  const given = { diaphragm: 'Phrenic', mitral: 'False', 'upper arm': 'Humerus' };
  expect(expectOk(await paper.finish(given)).grades).toBe(10);
});

test("a question that only Moodle's page can answer is linked to, and never sent", async () => {
  const { student, moodle } = await startMoodle({ quiz: { questions: MIXED } });
  const paper = await beginAttempt(student);
  expect(paper.questionIn(paper.attempt, 'metacarpals')).toMatchObject({
    type: 'unsupported',
    text: 'A hand has _____ metacarpals.',
    link: `${moodle.url}/mod/quiz/attempt.php?attempt=1&page=9#question-901-10`,
  });
  answerInMoodle(moodle, 10, 'sub1_answer', '5');
  expect((await paper.save('metacarpals', '4')).body.code).toBe('invalid_answer');
  const review = expectOk(await paper.finish({ metacarpals: '' }));
  expect(paper.questionIn(review, 'metacarpals')).toMatchObject({ verdict: 'correct', mark: 1 });
});

test("an essay that was formatted in Moodle's editor is left alone", async () => {
  const { student, moodle } = await startMoodle({ quiz: { questions: [reflex] } });
  const paper = await beginAttempt(student);
  const formatted = '<ul><li>Tap</li></ul>';
  answerInMoodle(moodle, 1, 'answer', formatted);
  expect((await paper.save('knee jerk', 'Tap.')).body.code).toBe('invalid_answer');
  expect(expectOk(await paper.read()).data[0].question.type).toBe('unsupported');
  expect(moodle.attempts[0].slots[0].steps.at(-1).answer).toBe(formatted);
});

test('a submission with more fields than PHP takes at once loses none', async () => {
  const questions = Array.from({ length: 150 }, (_, id) => ({
    ...carpals,
    id,
    text: `Case ${id}.`,
  }));
  const { student } = await startMoodle({ quiz: { questions } });
  const paper = await beginAttempt(student);
  const given = Object.fromEntries(questions.map(({ text, right }) => [text, right]));
  expect(expectOk(await paper.finish(given)).grades).toBe(10);
});

test('text that Moodle cannot store is refused with the reason', async () => {
  const paper = await beginAttempt((await startMoodle()).student);
  expect((await paper.save('upper arm', 'Hum\0erus')).body).toMatchObject({
    code: 'invalid_answer',
    userMessage: 'Slot 3 holds a character that Moodle cannot store.',
  });
});

test('a retry whose right answers could not be saved says so, and can be repeated', async () => {
  const { moodle, student } = await startMoodle();
  expectOk(await (await beginAttempt(student)).finish({ diaphragm: 'Phrenic' }));
  const retry = () => student.post('attempts/automate', { quiz: '1' });
  moodle.intercept = ({ name, response }) =>
    name === 'mod_quiz_process_attempt' && response.destroy();
  expect((await retry()).body.code).toBe('carry_over_failed');
  moodle.intercept = null;
  const attempt = expectOk(await retry());
  expect([attempt.number, answersOf(attempt)]).toEqual([2, ['Phrenic', null, null]]);
});
