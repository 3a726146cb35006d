import { expect, test } from 'vitest';
import { setup } from 'xstate';
import { findProblems } from './support/check';
import { rests } from './support/model';

function door(changes = {}) {
  return setup({
    guards: { hasKey: () => false },
  }).createMachine({
    id: 'door',
    initial: 'shut',
    states: {
      shut: { on: { pushed: 'open' } },
      open: {},
      ...changes,
    },
  });
}

const model = {
  events: [{ type: 'pushed' }],
  states: { shut: rests, open: rests },
};

test('a model that covers its machine has no problems', () => {
  expect(findProblems(door(), model)).toEqual([]);
});

test('a new state asks for a check', () => {
  expect(findProblems(door({ open: { after: { 5: 'ajar' } }, ajar: {} }), model)).toEqual([
    "Add a check to states for 'ajar'.",
  ]);
});

test('a transition that no path takes is named', () => {
  const locked = door({ open: { on: { pushed: { guard: 'hasKey', target: 'shut' } } } });
  expect(findProblems(locked, model)).toEqual([
    expect.stringContaining("No path reaches 'open: pushed [hasKey]'"),
  ]);
});

test('a broken state is named, with the way there', () => {
  expect(findProblems(door({ open: { tags: 'x' } }), model)).toEqual([
    "The check of state 'open' fails after: start, pushed",
  ]);
});

test('a check of something that is gone must go too', () => {
  const stale = { ...model, states: { ...model.states, ajar: rests } };
  expect(findProblems(door(), stale)).toEqual(["Remove 'ajar', which the machine no longer has."]);
});
