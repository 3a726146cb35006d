import { describeMachine, flatten } from '../../../inspector/chart/describe';
import { findPaths, withoutEffects } from './paths';
import { replay } from './replay';

/** A machine's own list of its states and transitions. The machine itself is the state `''`. */
export function partsOf(machine) {
  const states = flatten(describeMachine(machine));
  return {
    states: states.map(({ path }) => path),
    // A group needs no check of its own, since each of its states has one.
    leaves: states.filter(({ children }) => children.length === 0).map(({ path }) => path),
    transitions: states.flatMap(({ transitions }) => transitions.map(({ name }) => name)),
  };
}

/** Walks a machine along every path of its model. Returns what is wrong, as things to do. */
export function findProblems(machine, model) {
  const parts = partsOf(machine);
  const problems = new Map();
  const complain = (topic, text) => problems.set(topic, problems.get(topic) ?? text);
  const reached = new Set();

  function checkStep({ seen, taken }, way) {
    for (const state of seen.states) {
      reached.add(state);
      if (model.states[state]?.(seen) === false) {
        complain(state, `The check of state '${state}' fails after: ${way}`);
      }
    }
    // A first state that is left at once shows only as a source.
    for (const { name, source } of taken) reached.add(name).add(source);
  }

  for (const { input, ...provided } of model.starts ?? [{}]) {
    const inert = withoutEffects(machine).provide(provided);
    for (const path of findPaths(inert, model, input)) {
      const way = ['start', ...path.map(({ type }) => type)].join(', ');
      for (const step of replay(inert, input, path)) checkStep(step, way);
    }
  }

  const unchecked = parts.leaves.filter((state) => !(state in model.states));
  const everything = [...parts.states, ...parts.transitions];
  return [
    ...problems.values(),
    ...unchecked.map((state) => `Add a check to states for '${state}'.`),
    ...everything
      .filter((part) => !reached.has(part))
      .map(
        (part) =>
          `No path reaches '${part}'. Add an event that does to events, and what its guard reads to distinguish. If none can, mend the machine.`,
      ),
    ...Object.keys(model.states)
      .filter((part) => !parts.states.includes(part))
      .map((part) => `Remove '${part}', which the machine no longer has.`),
    ...parts.transitions
      .filter((name, index) => parts.transitions.indexOf(name) !== index)
      .map((name) => `Two transitions are both '${name}'. Give their guards different names.`),
  ];
}
