import type { AnyStateMachine } from 'xstate';
import { statesOf } from './machines';

/** How many of a machine's transitions have been taken, and which are left. */
export function coverageOf(machine: AnyStateMachine, walked: string[] = []) {
  const all = statesOf(machine).flatMap(({ transitions }) => transitions);
  const left = all.filter(({ name }) => !walked.includes(name));
  return { total: all.length, walked: all.length - left.length, left };
}
