import { expect, test } from 'vitest';
import { findMachines } from '../../scripts/machines';
import { findProblems } from './support/check';

const models = import.meta.glob('./machines/*.model.ts', { eager: true, import: 'default' });
const machines = await findMachines();
const fileOf = (name) => `./machines/${name}.model.ts`;

test.for(machines)(
  '$name reaches every state and transition, as its model says',
  ({ name, machine }) => {
    const file = `tests/models/${fileOf(name).slice(2)}`;
    const model = models[fileOf(name)];
    expect(model, `Add ${file}. "Add a machine" in docs/qa.md shows how`).toBeDefined();
    const problems = findProblems(machine, model);
    expect(problems.length, `In ${file}:\n${problems.join('\n')}\n`).toBe(0);
  },
);

test('no model outlives its machine', () => {
  const files = machines.map(({ name }) => fileOf(name));
  expect(Object.keys(models).filter((file) => !files.includes(file))).toEqual([]);
});
