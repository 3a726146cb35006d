import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeMachine, flatten } from '../../inspector/chart/describe';
import { layOut } from '../../inspector/chart/layout';
import { DOCS, makeChartFiles } from '../../scripts/charts';
import { findMachines } from '../../scripts/machines';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

test('the charts in docs/ are those of the machines as they are now', async () => {
  const files = await makeChartFiles();
  const stale = [...files.keys()].filter((path) => read(new URL(path, DOCS)) !== files.get(path));
  const folder = new URL('charts/', DOCS);
  const spare = (existsSync(folder) ? readdirSync(folder) : []).filter(
    (name) => name.endsWith('.svg') && !files.has(`charts/${name}`),
  );
  expect([...stale, ...spare], 'Run `npm run charts`, and commit what it changes').toEqual([]);
});

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width &&
  b.x + 1 < a.x + a.width &&
  a.y + 1 < b.y + b.height &&
  b.y + 1 < a.y + a.height;

function expectTidy({ states, arrows }) {
  expect(arrows.filter(({ points }) => points.length < 2)).toEqual([]);
  const boxes = [
    ...states.filter(({ inner }) => inner.length === 0),
    ...arrows.map(({ label }) => label),
  ];
  expect(
    boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))),
  ).toEqual([]);
}

test.for(await findMachines())(
  '$name has every transition drawn, and nothing overlaps, folded or not',
  async ({ machine }) => {
    const { states, arrows } = await layOut(machine);
    const drawn = [...states, ...arrows].flatMap(({ lines }) =>
      lines.flatMap(({ transition }) => transition ?? []),
    );
    const defined = flatten(describeMachine(machine)).flatMap(({ transitions }) => transitions);
    expect(new Set(drawn)).toEqual(new Set(defined.map(({ name }) => name)));
    expectTidy({ states, arrows });

    for (const { state } of states.filter(({ canFold }) => canFold)) {
      expectTidy(await layOut(machine, { folded: [state.path] }));
    }
  },
);
