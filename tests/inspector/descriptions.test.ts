import { expect, test } from 'vitest';
import { describeMachine, flatten } from '../../inspector/chart/describe';
import { findMachines } from '../../scripts/machines';

const isOneLine = (description) => /^\S.{0,119}$/.test(description);

test.for(await findMachines())('$name describes each state and guard in a line', ({ machine }) => {
  const [root, ...states] = flatten(describeMachine(machine));
  const guards = [root, ...states]
    .flatMap(({ transitions }) => transitions)
    .flatMap(({ conditions }) => conditions);
  const lacking = (parts) => parts.filter(({ description }) => !isOneLine(description));

  expect(
    lacking(states).map(({ path }) => path),
    'Give each of these states a `description` of at most 120 characters',
  ).toEqual([]);
  expect(
    lacking(guards).map(({ name }) => name),
    'Name each of these guards, and describe it in `meta.guards` in at most 120 characters',
  ).toEqual([]);

  const known = Object.keys(machine.implementations.guards);
  expect(
    Object.keys(machine.root.meta?.guards ?? {}).filter((name) => !known.includes(name)),
    '`meta.guards` describes guards that the machine does not have',
  ).toEqual([]);
});
