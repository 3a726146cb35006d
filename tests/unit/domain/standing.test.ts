import { expect, test } from 'vitest';
import { groupGrades } from '../../../src/domain/grades';
import { deadlineAt, statusAt } from '../../../src/domain/standing';

const work = { opensAt: 10, dueAt: 20, closesAt: 30, status: 'todo' };

test.each([
  [{}, 5, 'todo', 'opens'],
  [{}, 20, 'todo', 'due'],
  [{}, 21, 'overdue', 'due'],
  [{}, 30, 'missed', 'closes'],
  [{ status: 'started' }, 15, 'started', 'due'],
  [{ status: 'started' }, 25, 'overdue', 'due'],
  [{ status: 'done' }, 35, 'done', undefined],
  [{ status: null }, 25, null, 'due'],
  [{ dueAt: null }, 25, 'todo', 'closes'],
  [{ dueAt: 40 }, 25, 'todo', 'closes'],
  [{ closesAt: null }, 99, 'overdue', 'due'],
  [{ dueAt: null, closesAt: null }, 99, 'todo', undefined],
  // The device's clock is behind the platform's.
  [{ status: 'missed' }, 25, 'missed', 'due'],
])('work with %o at %i is %s, and its date is when it %s', (fields, now, status, kind) => {
  expect(statusAt({ ...work, ...fields }, now)).toBe(status);
  expect(deadlineAt({ ...work, ...fields }, now)?.kind).toBe(kind);
});

test('grades keep their order, and two categories with one name stay apart', () => {
  const rows = [
    { _id: 'a', category: 'Labs' },
    { _id: 'b', category: 'Labs', isSubtotal: true },
    { _id: 'c', category: 'Labs' },
    { _id: 'd', category: null },
    { _id: 'e', category: null },
  ];
  const groups = groupGrades(rows).map((group) => group.rows.map(({ _id }) => _id).join(''));
  expect(groups).toEqual(['ab', 'c', 'de']);
});
