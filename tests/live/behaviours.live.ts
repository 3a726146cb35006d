import { expect, test } from 'vitest';
import { isKeyShown, isSameAnswer, readAnswer, traitsOf } from '#contract/answers';
import { startPortal } from '../support/moodle/portal';
import { sitAttempt, slotsIn } from '../support/moodle/sitting';
import { expectOk } from '../support/server/test-server';
import { keyOf, someAnswer, compareWithPage } from './answers';
import { listQuizzes, readAttemptPages } from './behaviours-site';
import { squeezed } from './review-page';
import { site } from './settings';

const quizzes = await listQuizzes();
const codeOf = async (reply) => (await reply).body.code;
const isMarked = ({ type }) => traitsOf(type).field && !traitsOf(type).isMarkedByHand;

/** Runs on the course's first quiz with these settings, and is skipped if it has none. */
function testWith(settings, name, work) {
  const wanted = Object.entries({ navmethod: 'free', canredoquestions: 0, ...settings });
  const quiz = quizzes.find((one) => wanted.every(([key, value]) => one[key] === value));
  test.skipIf(!quiz)(name, { timeout: 900_000 }, async () => {
    const student = await (await startPortal(site.url)).signIn(site.username, site.password);
    // This ends any attempt that an earlier run left open, and its review gives the keys.
    const { data } = expectOk(await (await sitAttempt(student, `${quiz.id}`)).finish());
    const keys = new Map(data.map(({ question }) => [question._id, keyOf(question)]));
    const paper = await sitAttempt(student, `${quiz.id}`);
    await work(withChecks(paper, keys));
  });
}

/** A sitting that remembers what each slot should hold, and holds that against Moodle's pages. */
function withChecks(paper, keys) {
  const meant = new Map();
  const held = (slot) => {
    const { certainty, ...entry } = paper.entry(slot);
    return { ...readAnswer(entry.question.type, entry), certainty };
  };
  const expectHeld = (slot) =>
    expect(isSameAnswer(held(slot), meant.get(slot)), `slot ${slot}`).toBe(true);
  return {
    ...paper,
    held,
    keyFor: (slot) => keys.get(paper.entry(slot).question._id),
    someFor: (slot, turn) => someAnswer(paper.entry(slot).question, turn),
    offering: (action) =>
      slotsIn({ data: paper.entries().filter((one) => one.behaviour?.actions.includes(action)) }),
    async put(slot, answer) {
      expectOk(await paper.save(slot, { answer }));
      meant.set(slot, answer);
    },
    /** Presses a button. On some slots it sends the same again, as after a lost reply. */
    async press(slot, action) {
      const [command, before] = [paper.commandFor(slot, action), paper.entry(slot).question];
      expectOk(await paper.send('act', command));
      if (slot % 4 === 2) expect(await codeOf(paper.send('act', command))).toBe('slot_changed');
      const { question } = paper.entry(slot);
      if (action === 'check' && meant.has(slot)) expectHeld(slot);
      if (action !== 'redo') expect(question._id, `slot ${slot}`).toBe(before._id);
      meant.set(slot, held(slot));
      return paper.entry(slot);
    },
    async compareOpen() {
      const { _id, data, paging } = expectOk(await paper.read());
      expect(data.map(offersOf)).toEqual(await readAttemptPages(_id, paging?.page));
      for (const { slot, state } of data)
        if (meant.has(slot) && state !== 'notReached') expectHeld(slot);
    },
    async submitAndCompare() {
      const review = expectOk(await paper.finish());
      const answers = [...meant].map(([slot, update]) => ({ slot, update }));
      await compareWithPage(
        review,
        answers.filter(({ slot }) => slotsIn(review).includes(slot)),
      );
      return review;
    },
  };
}

function offersOf({ state, certainty, question, behaviour = {} }) {
  return {
    actions: behaviour.actions ?? [],
    isBlocked: state === 'notReached',
    triesLeft: behaviour.triesLeft,
    certainty,
    hint: squeezed(behaviour.displayHint ?? ''),
    marking:
      question.isGraded && behaviour.asksCertainty ? '' : squeezed(behaviour.displayMarking ?? ''),
    explanation: squeezed(question.displayGeneralFeedback ?? ''),
    hasProblem: behaviour.problem !== undefined,
  };
}

/** The key with its first part changed, where it has parts. */
function partlyRight(key, other) {
  const [[field, parts]] = Object.entries(key ?? other);
  if (!key || !['placed', 'filled'].includes(field)) return { answer: other, right: {} };
  const [[first], ...right] = Object.entries(parts);
  const isFree = (id) => field === 'filled' || !right.some(([, used]) => used === id);
  const wrong = isFree(other[field][first]) ? other[field][first] : parts[first];
  return {
    answer: { [field]: { ...parts, [first]: wrong } },
    right: { [field]: Object.fromEntries(right) },
  };
}

testWith({ preferredbehaviour: 'immediatefeedback' }, 'immediate feedback', async (paper) => {
  const [unchecked, ...slots] = paper.offering('check');
  await paper.put(unchecked, paper.someFor(unchecked, 0));
  // An empty answer is not marked, and Moodle says why.
  expect(await paper.press(slots[0], 'check')).toMatchObject({
    state: 'answerable',
    behaviour: { problem: expect.any(String) },
  });
  for (const slot of slots) {
    const key = slot % 2 === 0 && paper.keyFor(slot);
    await paper.put(slot, key || paper.someFor(slot, 0));
    const { state, question } = await paper.press(slot, 'check');
    expect(state, `slot ${slot}`).toBe('checked');
    if (key) expect(question.verdict, `slot ${slot}`).toBe('correct');
  }
  await paper.compareOpen();
  const marks = () => slots.map((slot) => paper.entry(slot).question.mark);
  const whenChecked = marks();
  expect(await codeOf(paper.save(slots[0], { answer: paper.someFor(slots[0], 1) }))).toBe(
    'slot_closed',
  );
  await paper.submitAndCompare();
  expect(marks()).toEqual(whenChecked);
});

testWith(
  { preferredbehaviour: 'interactive' },
  'interactive tries, with hints and countback',
  async (paper) => {
    for (const slot of paper.offering('check')) {
      await paper.put(slot, paper.someFor(slot, 0));
      await paper.press(slot, 'check');
    }
    await paper.compareOpen();
    const wrong = paper.offering('tryAgain');
    expect(wrong.filter((slot) => isKeyShown(paper.entry(slot).question))).toEqual([]);

    // One is submitted between tries, and one after Try again but without another Check.
    const [, unchecked, ...slots] = wrong;
    await paper.press(unchecked, 'tryAgain');
    for (const slot of slots) {
      await paper.press(slot, 'tryAgain');
      const { answer, right } = partlyRight(paper.keyFor(slot), paper.someFor(slot, 1));
      await paper.put(slot, answer);
      if (!(await paper.press(slot, 'check')).behaviour.actions.includes('tryAgain')) continue;
      // Whether or not the hint clears the wrong parts, the right ones stay.
      await paper.press(slot, 'tryAgain');
      expect(paper.held(slot), `slot ${slot}`).toMatchObject(right);
    }
    await paper.compareOpen();
    for (const slot of paper.offering('check').filter((one) => one !== unchecked)) {
      await paper.put(slot, paper.keyFor(slot) ?? paper.someFor(slot, 2));
      await paper.press(slot, 'check');
    }
    const { data } = await paper.submitAndCompare();
    const isPenalised = ({ question }) =>
      question.verdict === 'correct' && question.mark < question.maxMark;
    expect(data.some(isPenalised)).toBe(true);
  },
);

for (const [preferredbehaviour, name] of [
  ['adaptive', 'adaptive mode'],
  ['adaptivenopenalty', 'adaptive mode without penalties'],
]) {
  testWith({ preferredbehaviour }, name, async (paper) => {
    const slots = paper.offering('check');
    const drawn = () =>
      slots
        .map(paper.entry)
        .map(({ question }) => [question.displayText, question.choices, question.parts]);
    const unmarked = drawn();
    const verdictOn = async (slot) =>
      (await paper.press(slot, 'check')).behaviour.lastCheck?.verdict;
    const first = new Map();
    for (const slot of slots) {
      await paper.put(slot, paper.someFor(slot, 0));
      first.set(slot, await verdictOn(slot));
      expect(first.get(slot), `slot ${slot}`).toMatch(/correct|partial/);
    }
    await paper.compareOpen();

    // An answer that is only saved is told nothing, and one that comes back is told the same.
    const missed = slots.filter((slot) => first.get(slot) !== 'correct' && paper.keyFor(slot));
    const [returning, ...mended] = missed;
    for (const slot of missed) await paper.put(slot, paper.keyFor(slot));
    expectOk(await paper.read());
    expect(missed.filter((slot) => paper.entry(slot).behaviour.lastCheck)).toEqual([]);
    expect(drawn()).toEqual(unmarked);
    await paper.put(returning, paper.someFor(returning, 0));
    expect(await verdictOn(returning)).toBe(first.get(returning));

    for (const slot of mended) expect(await verdictOn(slot), `slot ${slot}`).toBe('correct');
    await paper.submitAndCompare();
    for (const { slot, question } of mended.map(paper.entry)) {
      expect(question.mark < question.maxMark, `slot ${slot}`).toBe(
        preferredbehaviour === 'adaptive',
      );
    }
  });
}

for (const [preferredbehaviour, name] of [
  ['deferredcbm', 'deferred feedback with certainty'],
  ['immediatecbm', 'immediate feedback with certainty'],
]) {
  testWith({ preferredbehaviour }, name, async (paper) => {
    const asking = paper.entries().filter(({ behaviour }) => behaviour?.asksCertainty);
    const [unsure, ...slots] = slotsIn({ data: asking });
    await paper.put(unsure, paper.someFor(unsure, 0));
    if (paper.offering('check').length > 0) {
      expect((await paper.press(unsure, 'check')).behaviour.problem).toContain('certainty');
    }
    for (const slot of slots) {
      // The certainty may be chosen first.
      await paper.put(slot, { ...readAnswer(paper.entry(slot).question.type), certainty: 1 });
      const answer = (slot % 2 === 0 && paper.keyFor(slot)) || paper.someFor(slot, 0);
      await paper.put(slot, { ...answer, certainty: (slot % 3) + 1 });
      if (paper.offering('check').includes(slot)) await paper.press(slot, 'check');
    }
    await paper.compareOpen();
    await paper.submitAndCompare();
    for (const { slot, certainty, question } of slots.map(paper.entry)) {
      const factor = { correct: certainty, incorrect: [0, -2, -6][certainty - 1] }[
        question.verdict
      ];
      if (factor) expect(question.mark, `slot ${slot}`).toBe(factor * question.maxMark);
    }
  });
}

testWith(
  { preferredbehaviour: 'immediatefeedback', canredoquestions: 1 },
  'Redo, and questions that wait for the one before',
  async (paper) => {
    await paper.compareOpen();
    const waiting = () =>
      slotsIn({ data: paper.entries().filter(({ state }) => state === 'notReached') });
    const atFirst = waiting();
    const [first] = paper.offering('check');
    await paper.put(first, paper.someFor(first, 0));
    await paper.press(first, 'check');
    await paper.compareOpen();

    const late = {
      slot: first,
      revision: paper.entry(first).revision,
      update: paper.someFor(first, 1),
    };
    expect((await paper.press(first, 'redo')).state).toBe('answerable');
    expect(paper.held(first)).toEqual(readAnswer(paper.entry(first).question.type));
    expect(waiting()).toEqual(atFirst);
    expect(await codeOf(paper.send('update', late))).toBe('slot_closed');

    for (let [slot] = paper.offering('check'); slot; [slot] = paper.offering('check')) {
      await paper.put(slot, paper.keyFor(slot) ?? paper.someFor(slot, 0));
      expect((await paper.press(slot, 'check')).behaviour.actions).toEqual(['redo']);
    }
    expect(waiting()).toEqual([]);
    await paper.submitAndCompare();
  },
);

for (const [preferredbehaviour, name] of [
  ['deferredfeedback', 'sequential pages'],
  ['interactive', 'sequential pages with Checks'],
]) {
  testWith({ preferredbehaviour, navmethod: 'sequential' }, name, async (paper) => {
    const { pageCount } = paper.attempt.paging;
    const seen = [];
    // The plain quiz is submitted a page early, which Moodle's web service reviews only in part.
    const last = pageCount - (preferredbehaviour === 'interactive' ? 1 : 2);
    for (let page = 0; ; page++) {
      const slots = slotsIn({ data: paper.entries() });
      expect(slots[0]).toBe(seen.length + 1);
      seen.push(...slots);
      const answered = slots.filter((slot) => isMarked(paper.entry(slot).question));
      for (const slot of answered) await paper.put(slot, paper.someFor(slot, 0));
      for (const slot of paper.offering('check')) await paper.press(slot, 'check');
      await paper.compareOpen();
      if (page >= last) break;

      const late = { slot: answered[0], update: paper.someFor(answered[0], 1) };
      for (const reply of [await paper.turn(page), await paper.turn(page)]) {
        expect(expectOk(reply).paging).toEqual({ page: page + 1, pageCount });
      }
      expect(await codeOf(paper.send('update', late))).toBe('slot_closed');
      expect(await codeOf(paper.readSlot(late.slot))).toBe('slot_closed');
    }
    const review = await paper.submitAndCompare();
    expect(slotsIn(review)).toEqual(seen.slice(-review.data.length));
    if (last < pageCount - 1) expect(review.partialReview.missing).toBeGreaterThan(0);
  });
}
