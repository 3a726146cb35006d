import { expect, test, vi } from 'vitest';
import { mergeAnswers, toCachedAttempt, withReactions } from '../../../src/domain/attempt';
import { isDoubtfulJump, passesWarning, timeLeft } from '../../../src/domain/countdown';
import { NO_TALLIES, toggleReaction } from '../../../src/domain/reactions';
import { anAttempt, aProfile, aReview, MINUTE, NOW } from '../../support/app/builders';

const confirmed = (slot, revision, chosen, attemptId = 'attempt1') => ({
  attemptId,
  slot,
  revision,
  answer: { chosen },
});
const picks = (attempt) => attempt.data.map(({ chosen }) => chosen);

test('each slot keeps its newer answer, whichever side has it', () => {
  const read = mergeAnswers(anAttempt(), [confirmed(1, 1, 'radial'), confirmed(2, 2, 'true')]);
  const merged = mergeAnswers(read, [confirmed(1, 2, 'ulnar'), confirmed(2, 1, 'false')]);
  expect(picks(merged)).toEqual(['ulnar', 'true', null]);
});

test('a confirmation changes no review, no other attempt and no other slot', () => {
  expect(mergeAnswers(aReview(), [confirmed(1, 3, 'radial')])).toEqual(aReview());
  const strays = [confirmed(1, 3, 'radial', 'attempt2'), confirmed(9, 3, 'radial')];
  expect(mergeAnswers(anAttempt(), strays)).toEqual(anAttempt());
});

test('reactions to a question that the attempt does not hold are only logged', () => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  expect(withReactions(anAttempt(), 'other', aProfile())).toEqual(anAttempt());
  expect(log.mock.calls).toEqual([
    ['Cannot store reactions profile1: their question is not in the attempt.'],
  ]);
});

test.each([
  [{}, Infinity],
  [{ deadline: NOW + MINUTE }, MINUTE],
  [{ deadline: NOW - 1 }, 0],
  [{ deadline: NOW + MINUTE, status: 'overdue' }, 0],
])('on a phone that thinks it is 1970, %j leaves %d ms', (fields, left) => {
  expect(timeLeft(toCachedAttempt(anAttempt([], fields), 5), 5)).toBe(left);
});

test.each([
  [300_500, 300_000, true, false],
  [300_000, 299_500, false, false],
  [900_000, 30_000, true, false],
  [500, 0, false, false],
  [900_000, 0, true, true],
  [60_000, 900_000, false, true],
])(
  'from %d ms left to %d, passes a warning: %s; in doubt: %s',
  (before, now, warns, isDoubtful) => {
    expect(passesWarning(before, now)).toBe(warns);
    expect(isDoubtfulJump(before, now)).toBe(isDoubtful);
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
