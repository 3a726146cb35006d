import { drawChart } from '../inspector/chart/draw';
import { layOut } from '../inspector/chart/layout';
import { findMachines, type FoundMachine } from './machines';

export const DOCS = new URL('../docs/', import.meta.url);

const INTRODUCTION = `# Charts

\`npm run charts\` draws this page from the machines, and a test fails when it is out of date. [The QA guide](qa.md) shows how to watch them run.

- The sentence under a state's name says what is happening in it.
- A dot marks the state that its parent starts in, and a double border a final state. States with dashed borders run side by side.
- \`runs x\` names an actor that runs during the state. It ends in \`x done\` or \`x failed\`.
- \`[guard]\` is a transition's condition, and the sentence under it says when it holds. \`[else]\` is the way taken when no other holds.
- \`after x\` is taken when a delay ends, and \`always\` at once.
- An event written inside a state is handled there, with no change of state.
`;

/** The text of every generated file, by its path under `docs/`. */
export async function makeChartFiles(): Promise<Map<string, string>> {
  const machines = await findMachines();
  const contents = machines.map(({ machine: { id } }) => `[${id}](#${id.toLowerCase()})`);
  const page = [INTRODUCTION, `${contents.join(' · ')}\n`, ...machines.map(section)];
  const files = new Map([['charts.md', page.join('\n')]]);
  for (const { name, machine } of machines)
    files.set(`charts/${name}.svg`, drawChart(await layOut(machine)));
  return files;
}

function section({ name, machine: { id } }: FoundMachine): string {
  const source = `src/machines/${name}.machine.ts`;
  return `## ${id}\n\n[${source}](../${source})\n\n![The ${id} machine](charts/${name}.svg)\n`;
}
