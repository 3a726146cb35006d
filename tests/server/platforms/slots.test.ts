import { describe, expect, test } from 'vitest';
import { presentAttempt } from '../../../server/services/attempts/present';
import { answersOf, beginAttempt } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';
import { platforms, Quiz } from './platforms';

const statesOf = ({ data }) => data.map(({ state }) => state);

async function begin(start) {
  const { student, platform } = await start();
  const paper = await beginAttempt(student, Quiz.short);
  const account = await platform.signIn('student', 'student');
  const check = (words, given) => {
    const { slot, update } = paper.answer(words, given);
    return platform.checkSlot(account, paper.attempt._id, { slot, answer: update });
  };
  const readPage = (page) => platform.readPage(account, paper.attempt._id, page);
  return { paper, check, readPage, read: () => platform.getAttempt(account, paper.attempt._id) };
}

describe.each(platforms)('the slots of an attempt on %s', (_name, start) => {
  test('read page by page are those of the whole attempt', async () => {
    const { paper, readPage, read } = await begin(start);
    expectOk(await paper.save('upper arm', 'Humerus'));
    const { pageCount } = await readPage(0);
    const questions = [];
    for (let page = 0; page < pageCount; page++) {
      questions.push(...(await readPage(page)).questions);
    }
    expect(questions).toEqual((await read()).questions);
    expect(questions.map(({ slot }) => slot)).toEqual([1, 2, 3]);
    await expect(readPage(pageCount)).rejects.toMatchObject({ code: 'not_found' });
  });

  test('keep a checked answer, but show no key while feedback is deferred', async () => {
    const { paper, check, readPage } = await begin(start);
    expect(await check('upper arm', 'Ulna')).toMatchObject({
      slot: 3,
      state: 'answerable',
      answer: { written: 'Ulna' },
      review: null,
    });
    await expect(check('upper arm', null)).rejects.toMatchObject({ code: 'invalid_answer' });
    const open = expectOk(await paper.read());
    expect(answersOf(open)).toEqual([null, null, 'Ulna']);
    expect(statesOf(open)).toEqual(Array(3).fill('answerable'));

    expect(statesOf(expectOk(await paper.finish()))).toEqual(Array(3).fill('checked'));
    await expect(check('upper arm', 'Radius')).rejects.toMatchObject({ code: 'attempt_closed' });
    await expect(readPage(0)).rejects.toMatchObject({ code: 'attempt_closed' });
  });
});

test('an open attempt has a key only in a checked slot, and is locked once overdue', async () => {
  const { paper, read } = await begin(platforms[0][1]);
  expectOk(await paper.finish());
  const ended = await read();
  const states = ['answerable', 'checked', 'notReached'];
  const questions = ended.questions.map((one, index) => ({ ...one, state: states[index] }));
  const present = (status) =>
    presentAttempt({ ...ended, questions, status }, { revisions: new Map(), profiles: new Map() });

  const open = present('inProgress');
  expect(statesOf(open)).toEqual(states);
  expect(open.data.map(({ question }) => 'correctAnswer' in question)).toEqual([
    false,
    true,
    false,
  ]);
  expect(statesOf(present('overdue'))).toEqual(['locked', 'checked', 'notReached']);
});
