import { describe, expect, test } from 'vitest';
import { answersOf, startMoodle } from '../../support/moodle/portal';
import {
  beat,
  bone,
  nerve,
  pressure,
  reflex,
  sides,
  valve,
  vitamins,
} from '../../support/moodle/questions';
import { marksIn, sitAttempt, slotsIn } from '../../support/moodle/sitting';
import { expectOk } from '../../support/server/test-server';

const questions = [
  { ...nerve, penalty: 1 / 3, hints: ['Think of the neck.', 'C3, 4 and 5 keep it alive.'] },
  valve,
  { ...bone, penalty: 0.25, hints: ['It is not funny.'] },
  { ...vitamins, penalty: 0.5, hints: ['One comes from sunlight.'], clearsWrong: true },
  pressure,
  reflex,
];

async function begin(preferredbehaviour, settings = {}, version = '4.5') {
  const quiz = { questions, questionsperpage: 2, preferredbehaviour, ...settings };
  const site = await startMoodle({ version, quiz });
  return { ...site, paper: await sitAttempt(site.student) };
}

const codeOf = async (reply) => (await reply).body.code;

describe.each(['4.1', '4.5'])('on Moodle %s', (version) => {
  test('a Redo empties the slot, and refuses what was meant for the old question', async () => {
    const { paper } = await begin('immediatefeedback', { canredoquestions: 1 }, version);
    const queued = paper.updateFor(3, 'Radius');
    expect((await paper.check(3, 'Ulna')).behaviour.actions).toEqual(['redo']);
    const redo = paper.commandFor(3, 'redo');
    expectOk(await paper.send('act', redo));
    expect(paper.entry(3)).toMatchObject({ state: 'answerable', written: null });
    expect(await codeOf(paper.send('update', queued))).toBe('slot_closed');

    expect((await paper.check(3, 'Humerus')).question.mark).toBe(1);
    expect(await codeOf(paper.send('act', redo))).toBe('slot_changed');
    expect(marksIn(expectOk(await paper.finish([queued])))[2]).toBe(1);
  });

  test('an answer that Moodle will not mark stays open, with its reason', async () => {
    const { paper } = await begin('immediatefeedback', { canredoquestions: 1 }, version);
    expect(await paper.check(5, 'forty')).toMatchObject({
      state: 'answerable',
      behaviour: { problem: expect.stringContaining('You must enter a valid number') },
    });
    expect((await paper.check(5, '40')).question.verdict).toBe('correct');
    expect(paper.entry(6).behaviour).toBeUndefined();
  });

  test('a true or false that is saved but unchecked is still there, and stays', async () => {
    const { paper } = await begin('interactive', {}, version);
    expectOk(await paper.save(2, 'False'));
    expect(answersOf(expectOk(await paper.read()))[1]).toBe('False');
    expect(await codeOf(paper.save(2, null))).toBe('invalid_answer');
    expect(marksIn(expectOk(await paper.finish()))[1]).toBe(1);
  });

  test('a wrong try shows its hint and no key, takes no save, and costs its penalty', async () => {
    const { paper } = await begin('interactive', {}, version);
    expect(paper.entry(1).behaviour).toMatchObject({ actions: ['check'], triesLeft: 3 });
    const wrong = await paper.check(1, 'Vagus');
    expect(wrong).toMatchObject({
      state: 'checked',
      behaviour: { actions: ['tryAgain'], triesLeft: 2, displayHint: 'Think of the neck.' },
      question: { verdict: null, mark: null, correctChoice: null, displayGeneralFeedback: '' },
    });
    expect(wrong.question.displayFeedback).toContain('Your answer is incorrect.');
    expect(await codeOf(paper.save(1, 'Phrenic'))).toBe('slot_closed');

    expectOk(await paper.act(1, 'tryAgain'));
    expect(paper.entry(1)).toMatchObject({ state: 'answerable', chosen: wrong.chosen });
    expect((await paper.check(1, 'Phrenic')).question).toMatchObject({
      verdict: 'correct',
      mark: 0.67,
    });
  });

  test('Try again clears the wrong parts where the hint says so', async () => {
    const { paper } = await begin('interactive', {}, version);
    const wrong = await paper.check(4, { Scurvy: 'C', Rickets: 'K' });
    expect(answersOf({ data: [wrong] })[0].sort()).toEqual(['C', 'K']);
    const again = expectOk(await paper.act(4, 'tryAgain'));
    expect(answersOf(again)[0].sort()).toEqual(['C', null]);
    // With countback, only the row that was wrong pays.
    expect((await paper.check(4, { Scurvy: 'C', Rickets: 'D' })).question.mark).toBe(
      0.75 * paper.entry(4).question.maxMark,
    );
  });

  test('an answer cleared straight after Try again is really gone', async () => {
    const { paper } = await begin('interactive', {}, version);
    await paper.check(3, 'Ulna');
    expectOk(await paper.act(3, 'tryAgain'));
    expectOk(await paper.save(3, ''));
    expect(answersOf(expectOk(await paper.read()))[2]).toBeNull();
  });

  test.each([
    ['adaptive', 0.75],
    ['adaptivenopenalty', 1],
  ])('%s tells only of an answer that was checked, and earns %d', async (behaviour, mark) => {
    const { paper } = await begin(behaviour, {}, version);
    const wrong = await paper.check(3, 'Ulna');
    expect(wrong).toMatchObject({
      state: 'answerable',
      question: { isGraded: false },
      behaviour: { actions: ['check'], lastCheck: { verdict: 'incorrect' } },
    });
    expect(wrong.behaviour.displayMarking).toContain('Marks for this submission: 0.00/1.00.');

    await paper.check(1, 'Vagus');
    expectOk(await paper.save(1, 'Phrenic'));
    const unchecked = JSON.stringify(expectOk(await paper.readSlot(1)));
    expect(unchecked).not.toMatch(/lastCheck|is correct|Yes, the/);

    // Moodle records nothing for a Check of the answer that it marked last.
    expect((await paper.check(1, 'Vagus')).behaviour.lastCheck.verdict).toBe('incorrect');

    expect((await paper.check(3, 'Humerus')).behaviour.lastCheck.verdict).toBe('correct');
    expect(marksIn(expectOk(await paper.finish()))[2]).toBe(mark);
  });

  test('a certainty is saved with its answer, put in conflict like one, and graded', async () => {
    const { paper } = await begin('deferredcbm', {}, version);
    expect(paper.entry(1).behaviour).toMatchObject({ actions: [], asksCertainty: true });
    const rival = paper.updateFor(1, 'Phrenic', 1);
    expectOk(await paper.save(1, null, 2));
    expectOk(await paper.save(1, 'Phrenic', 3));
    expect((await paper.send('update', rival)).body).toMatchObject({
      code: 'stale_answer',
      params: { conflicts: [{ answer: { certainty: 3 } }] },
    });
    expect(await codeOf(paper.save(1, 'Vagus'))).toBe('invalid_answer');
    expect(await codeOf(paper.save(6, 'It kicks.', 2))).toBe('invalid_answer');
    expectOk(await paper.save(2, 'False'));
    expectOk(await paper.save(3, 'Ulna', 2));

    const open = expectOk(await paper.read());
    expect(open.data[0]).toMatchObject({ certainty: 3, revision: 2 });
    expect(answersOf(open).slice(0, 3)).toEqual(['Phrenic', 'False', 'Ulna']);
    const review = expectOk(await paper.finish());
    expect(marksIn(review).slice(0, 3)).toEqual([3, 1, -2]);
    expect(review.data[2].certainty).toBe(2);
  });

  test('an immediate Check is marked by its certainty', async () => {
    const { paper } = await begin('immediatecbm', {}, version);
    expect((await paper.check(1, 'Vagus')).state).toBe('answerable');
    expect(await paper.check(1, 'Vagus', 3)).toMatchObject({
      certainty: 3,
      question: { verdict: 'incorrect', mark: -6 },
    });
  });

  test('a review of a sequential attempt says how much Moodle left out', async () => {
    const { paper } = await begin('deferredfeedback', { navmethod: 'sequential' }, version);
    expect(slotsIn(expectOk(await paper.turn(0)))).toEqual([3, 4]);
    const review = expectOk(await paper.finish());
    expect(slotsIn(review)).toEqual(version === '4.1' ? [3, 4] : [1, 2, 3, 4]);
    expect(review.partialReview).toEqual({
      missing: 6 - review.data.length,
      link: expect.stringContaining('/mod/quiz/review.php?attempt='),
    });
  });

  test('a question waits for the one before, and again after its Redo', async () => {
    const settings = { canredoquestions: 1, requireprevious: [3] };
    const { paper } = await begin('immediatefeedback', settings, version);
    expect(paper.entry(3)).toMatchObject({ state: 'notReached', question: { number: '3' } });
    expect(await codeOf(paper.save(3, 'Ulna'))).toBe('slot_closed');
    await paper.check(2, 'True');
    expect(paper.entry(3).question.text).toContain('upper arm');
    expectOk(await paper.save(3, 'Ulna'));
    expectOk(await paper.act(2, 'redo'));
    expect(paper.entry(3)).toMatchObject({ state: 'notReached', question: { text: '' } });
  });
});

test('Try again leaves the dragged words that were right in their gaps', async () => {
  const dragged = { ...sides, hints: ['One word is used twice.'], clearsWrong: true };
  const { paper } = await begin('interactive', { questions: [dragged] });
  const { choices, parts } = paper.entry(1).question;
  const wordFor = (part, label) =>
    choices.find((one) => one.displayLabel === label && parts[part].choices.includes(one._id))._id;
  const placed = { p1: wordFor(0, 'left'), p2: wordFor(1, 'right'), p3: wordFor(2, 'left') };
  expect((await paper.check(1, { answer: { placed } })).placed).toEqual(placed);
  expect(expectOk(await paper.act(1, 'tryAgain')).data[0].placed).toEqual({ p1: placed.p1 });
});

test('an order that was not touched is checked as it stands, and takes a certainty', async () => {
  const { paper } = await begin('immediatefeedback', { questions: [beat] });
  const { choices, choiceLayout } = paper.entry(1).question;
  expect(expectOk(await paper.act(1, 'check')).data).toMatchObject([
    { state: 'checked', ordered: choiceLayout.map((index) => choices[index]._id) },
  ]);

  const unsure = (await begin('deferredcbm', { questions: [beat] })).paper;
  expectOk(await unsure.save(1, { answer: { ordered: [], certainty: 2 } }));
  expect(expectOk(await unsure.read()).data[0].certainty).toBe(2);
});

test('a client of level 1 is still sent to Moodle for a rule that only its pages keep', async () => {
  const rules = ['ipaddress', 'securewindow', 'seb'];
  const quiz = { questions, navmethod: 'sequential', preferredbehaviour: 'interactive', rules };
  const { student, moodle } = await startMoodle({ quiz });
  await expect(sitAttempt(student)).rejects.toThrow('"network","secureWindow","safeExamBrowser"]');
  expect(moodle.attempts).toEqual([]);
});

/** As on Moodle's own page. */
function press(moodle, slot, fields) {
  const [attempt] = moodle.attempts;
  const { steps, moodleSlot } = attempt.slots[slot - 1];
  const data = Object.entries({ ':sequencecheck': steps.length, ...fields }).map(
    ([name, value]) => ({ name: `q${attempt.uniqueid}:${moodleSlot}_${name}`, value: `${value}` }),
  );
  moodle.functions.mod_quiz_process_attempt(moodle.users.student, { attemptid: 1, data });
}

test('a Check whose reply Moodle lost is not sent again, and a read tells of it', async () => {
  const { paper, moodle } = await begin('interactive');
  expectOk(await paper.save(1, 'Vagus'));
  moodle.intercept = ({ name, answer, response }) =>
    name === 'mod_quiz_process_attempt' && answer() && response.destroy();
  const command = paper.commandFor(1, 'check');
  expect(await codeOf(paper.send('act', command))).toBe('platform_unreachable');
  moodle.intercept = null;

  expect(await codeOf(paper.save(1, 'Phrenic'))).toBe('slot_closed');
  expectOk(await paper.readSlot(1));
  expectOk(await paper.act(1, 'tryAgain'));
  expect(await codeOf(paper.send('act', command))).toBe('slot_changed');
  expect(moodle.attempts[0].slots[0].checks).toHaveLength(1);
});

test("a try that was used on Moodle's own page stops a Check made without seeing it", async () => {
  const { paper, moodle } = await begin('interactive');
  expectOk(await paper.save(3, 'Ulna'));
  press(moodle, 3, { answer: 'Ulna', '-submit': 1 });
  press(moodle, 3, { '-tryagain': 1 });
  expect(await codeOf(paper.act(3, 'check'))).toBe('slot_changed');
  expect(moodle.attempts[0].slots[2].checks).toHaveLength(1);
});

test("a page that was left on Moodle's own pages takes no save, though Moodle would", async () => {
  const { paper, moodle } = await begin('deferredfeedback', { navmethod: 'sequential' });
  const late = paper.updateFor(1, 'Phrenic');
  moodle.attempts[0].currentpage = 1;
  expect(await codeOf(paper.send('update', late))).toBe('slot_closed');
  expect(answersOf(expectOk(await paper.finish([late])))[0]).toBeNull();
});

test('an overdue sequential attempt still shows only its page', async () => {
  const { paper, moodle } = await begin('deferredfeedback', { navmethod: 'sequential' });
  expectOk(await paper.turn(0));
  moodle.attempts[0].state = 'overdue';
  expect(slotsIn(expectOk(await paper.read()))).toEqual([3, 4]);
  expect(await codeOf(paper.turn(1))).toBe('attempt_overdue');
});

test('an attempt keeps its behaviour, and its level, when the quiz changes', async () => {
  const { paper, moodle, student } = await begin('interactive');
  moodle.quizzes[0].preferredbehaviour = 'deferredfeedback';
  expect(await codeOf(student.get('attempts/1'))).toBe('quiz_rule_unsupported');
  expect((await paper.check(1, 'Phrenic')).state).toBe('checked');
});

test("the quiz tells its length once there is an attempt, and of a plugin's questions", async () => {
  const quizzes = [{ questions }, { questions: [{ ...bone, type: 'stack' }] }];
  const { student } = await startMoodle({ quizzes });
  const read = async (id) => expectOk(await student.get(`quizzes/${id}`));
  expect(await read(1)).not.toHaveProperty('questionCount');
  await sitAttempt(student);
  expect(await read(1)).toMatchObject({ questionCount: 6, hasPartsElsewhere: false });
  expect((await read(2)).hasPartsElsewhere).toBe(true);
});
