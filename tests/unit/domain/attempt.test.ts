import { expect, test, vi } from 'vitest';
import {
  holdAttempt,
  keepNewerAnswers,
  withAnswer,
  withReactions,
} from '../../../src/domain/attempt';
import { clockEvent, isDoubtfulJump, timeLeft } from '../../../src/domain/countdown';
import { NO_TALLIES, toggleReaction } from '../../../src/domain/reactions';
import { anAttempt, aProfile, aReview, MINUTE, NOW } from '../../support/app/builders';

const answered = (attempt, slot, revision, chosen) =>
  withAnswer(attempt, { attemptId: 'attempt1', slot, revision, answer: { chosen } });
const picks = (attempt) => attempt.data.map(({ chosen }) => chosen);

test('each slot keeps its newer answer, whichever side has it', () => {
  const held = answered(anAttempt(), 1, 2, 'ulnar');
  const fetched = answered(answered(anAttempt(), 1, 1, 'radial'), 2, 1, 'true');
  expect(picks(keepNewerAnswers(held, fetched))).toEqual(['ulnar', 'true', null]);
  expect(picks(answered(held, 1, 1, 'radial'))).toEqual(['ulnar', null, null]);
});

test("a finished attempt is the server's version, and no confirmation changes it", () => {
  const review = aReview();
  expect(keepNewerAnswers(answered(anAttempt(), 1, 2, 'ulnar'), review)).toBe(review);
  expect(answered(review, 1, 3, 'radial')).toBe(review);
});

test.each([
  [
    (attempt) => answered(attempt, 9, 1, 'ulnar'),
    'Cannot update slot 9: attempt attempt1 has no such slot.',
  ],
  [
    (attempt) => withReactions(attempt, 'other', aProfile()),
    'Cannot store reactions profile1: their question is not in the attempt.',
  ],
])('a change to what the attempt does not hold is only logged (%#)', (change, message) => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  expect(change(anAttempt())).toEqual(anAttempt());
  expect(log.mock.calls).toEqual([[message]]);
});

test.each([
  [{}, Infinity],
  [{ deadline: NOW + MINUTE }, MINUTE],
  [{ deadline: NOW - 1 }, 0],
  [{ deadline: NOW + MINUTE, status: 'overdue' }, 0],
])('on a phone that thinks it is 1970, %j leaves %d ms', (fields, left) => {
  expect(timeLeft(holdAttempt(anAttempt([], fields), 5), 5)).toBe(left);
});

test.each([
  [Infinity, Infinity, undefined, false],
  [300_500, 300_000, 'time.low', false],
  [300_000, 299_500, undefined, false],
  [900_000, 30_000, 'time.low', false],
  [500, 0, 'time.up', false],
  [900_000, 0, 'time.up', true],
  [60_000, 900_000, undefined, true],
])(
  'from %d ms left to %d the clock says %s; in doubt: %s',
  (before, remaining, type, isDoubtful) => {
    expect(clockEvent(before, remaining)?.type).toBe(type);
    expect(isDoubtfulJump(before, remaining)).toBe(isDoubtful);
  },
);

test.each([
  ['like', ['liked']],
  ['like like', []],
  ['like dislike', ['disliked']],
  ['dislike like', ['liked']],
  ['flag report like', ['liked', 'flagged', 'reported']],
  ['flag report flag', ['reported']],
])('clicking %s leaves %j', (clicks, used) => {
  const tallies = clicks.split(' ').reduce(toggleReaction, NO_TALLIES);
  for (const [name, tally] of Object.entries(tallies)) {
    expect(tally).toEqual(
      used.includes(name) ? { count: 1, byMe: true } : { count: 0, byMe: false },
    );
  }
});
