import { expect, test } from 'vitest';
import { Failure } from '../../../src/domain/failure';
import {
  adoptStored,
  classifySaveFailure,
  recordChange,
  recordConflict,
  recordSaved,
  reopen,
  reconcileEnded,
  worstSaveState,
} from '../../../src/domain/outbox';
import { anUnsent, aQuestion, aReview } from '../../support/app/builders';

const KEY = 'attempt1:1';
const first = anUnsent();
const second = anUnsent({
  writeId: 'write2',
  answer: { chosen: 'ulnar' },
  earlierWrites: ['write1'],
});
const theirs = (chosen, writeId) => ({ slot: 1, revision: 4, answer: { chosen }, writeId });

test('a new answer replaces the unsent one, and builds on it once that is confirmed', () => {
  const outbox = recordChange({ [KEY]: first }, { ...second, earlierWrites: undefined });
  expect(outbox).toEqual({ [KEY]: second });
  expect(recordSaved(outbox, first, 1)).toEqual({ [KEY]: { ...second, revision: 1 } });
  expect(recordSaved(outbox, second, 1)).toEqual({});
});

test.each([
  [
    'the same answer, while an earlier write may still land',
    theirs('ulnar', 'other'),
    { ...second, revision: 4 },
  ],
  ['her own earlier write', theirs('radial', 'write1'), { ...second, revision: 4 }],
  [
    "another device's write",
    theirs('radial', 'other'),
    { ...second, conflict: theirs('radial', 'other') },
  ],
  [
    "a change on Moodle's page",
    theirs('radial', null),
    { ...second, conflict: theirs('radial', null) },
  ],
])('a clash with %s', (_, conflict, after) => {
  expect(recordConflict({ [KEY]: second }, second, conflict)[KEY]).toEqual(after);
});

test('a first write that the server already agrees with is done', () => {
  expect(recordConflict({ [KEY]: first }, first, theirs('radial', 'other'))).toEqual({});
});

test('a clash at submit can be settled, even in a slot whose last answer was refused', () => {
  expect(reopen({ [KEY]: { ...second, isRefused: true } }, first)).toEqual({ [KEY]: first });
  expect(reopen({ [KEY]: second }, first)).toEqual({ [KEY]: second });
});

test.each([
  ['a newer answer', first, [second], 'write1', second],
  ['an older answer', second, [first], 'write2', second],
  ['that it is done', first, [], 'write1', undefined],
  ['that an older one is done', second, [], 'write1', second],
])('another tab stores %s', (_, mine, stored, gone, after) => {
  expect(adoptStored({ [KEY]: mine }, stored, gone)[KEY]).toEqual(after);
});

test.each([
  ['has the answer', [aQuestion({ chosen: 'radial' })], undefined],
  ['has another', [aQuestion({ chosen: 'ulnar' })], { ...first, isRefused: true }],
  ['shows nothing', [], { ...first, isRefused: true }],
])(
  "an ended attempt that %s settles its own answers, and no other attempt's",
  (_, questions, after) => {
    const elsewhere = anUnsent({ attemptId: 'attempt2' });
    const outbox = reconcileEnded({ [KEY]: first, 'attempt2:1': elsewhere }, aReview(questions));
    expect(outbox).toEqual({ [KEY]: after, 'attempt2:1': elsewhere });
  },
);

test.each([
  [409, 'stale_answer', 'conflict'],
  [400, 'invalid_answer', 'refused'],
  [413, 'request_too_large', 'refused'],
  [401, 'attempt_closed', 'refused'],
  [404, 'not_found', 'refused'],
  [409, 'attempt_overdue', 'blocked'],
  [403, 'activity_unavailable', 'blocked'],
  [403, undefined, 'outage'],
  [404, undefined, 'outage'],
  [401, 'session_ended', 'outage'],
  [429, 'too_many_requests', 'outage'],
  [503, 'maintenance', 'outage'],
  ['timeout', undefined, 'outage'],
])('a save that fails with %s %s is: %s', (status, code, kind) => {
  const params = { conflicts: [{ slot: 1 }] };
  expect(classifySaveFailure(new Failure(status, { code, params }))).toBe(kind);
});

test.each([
  [[], 'saved'],
  [['saved', 'saving'], 'saving'],
  [['saving', 'deviceOnly'], 'deviceOnly'],
  [['refused', 'conflict'], 'conflict'],
])('a page of %j shows %s', (states, worst) => {
  expect(worstSaveState(states)).toBe(worst);
});
