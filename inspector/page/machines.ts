import { StateMachine, type AnyStateMachine, type AnyStateNode, type StateValue } from 'xstate';
import { describeMachine, describeTrigger, flatten, type ChartState } from '../chart/describe';

const files = import.meta.glob<Record<string, unknown>>('../../src/machines/*.machine.ts', {
  eager: true,
});

/** Every machine of the app, by its id. */
export const machines = new Map(
  Object.values(files)
    .flatMap((exported) => Object.values(exported))
    .filter((value): value is AnyStateMachine => value instanceof StateMachine)
    .map((machine) => [machine.id, machine]),
);

export const statesOf = (machine: AnyStateMachine): ChartState[] =>
  flatten(describeMachine(machine));

/** The states that a machine is in, outermost first. */
export function activeStates(node: AnyStateNode, value: StateValue = {}): AnyStateNode[] {
  const inner = Object.entries(typeof value === 'string' ? { [value]: {} } : value);
  return [
    node,
    ...inner.flatMap(([key, rest]) => {
      const child = node.states[key];
      return child ? activeStates(child, rest) : [];
    }),
  ];
}

/** What the present state listens for, as type and label. Sending a timer's event cuts it short. */
export function acceptedEvents(machine: AnyStateMachine, value?: StateValue): Map<string, string> {
  return new Map(
    activeStates(machine.root, value)
      .reverse()
      .flatMap((node) =>
        [...node.transitions.keys()]
          .filter((type) => !type.startsWith('xstate.') || type.startsWith('xstate.after.'))
          .map((type) => [type, describeTrigger(node, type)] as const),
      ),
  );
}

export function nameOfEvent(machine: AnyStateMachine, type: string): string {
  const everyState = (node: AnyStateNode): AnyStateNode[] => [
    node,
    ...Object.values(node.states).flatMap(everyState),
  ];
  const listener = everyState(machine.root).find(({ transitions }) => transitions.has(type));
  return listener ? describeTrigger(listener, type) : type.replace(/^xstate\./, '');
}
