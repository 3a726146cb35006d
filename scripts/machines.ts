import { readdirSync } from 'node:fs';
import { StateMachine, type AnyStateMachine } from 'xstate';

const FOLDER = new URL('../src/machines/', import.meta.url);
const SUFFIX = '.machine.ts';

export interface FoundMachine {
  /** Its file's name, without the suffix. */
  name: string;
  machine: AnyStateMachine;
}

export function findMachines(): Promise<FoundMachine[]> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(SUFFIX));
  return Promise.all(files.sort().map(load));
}

async function load(file: string): Promise<FoundMachine> {
  const exported = (await import(new URL(file, FOLDER).href)) as Record<string, unknown>;
  const [machine, ...others] = Object.values(exported).filter(
    (value): value is AnyStateMachine => value instanceof StateMachine,
  );
  if (!machine || others.length > 0) throw new Error(`${file} must export exactly one machine.`);
  return { name: file.slice(0, -SUFFIX.length), machine };
}
