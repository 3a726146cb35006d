import { createEmptyActor, fromCallback, getStateNodes, StateMachine } from 'xstate';
import { getShortestPaths } from 'xstate/graph';

const MAX_TRAVERSAL = 20_000;

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));

/** The machine with effects that do nothing and never end, so that only a path's events move it. */
export function withoutEffects(machine) {
  const { actors, actions } = machine.implementations;
  return machine.provide({
    actors: mapValues(actors, (logic) =>
      logic instanceof StateMachine ? withoutEffects(logic) : fromCallback(() => undefined),
    ),
    // XState's own actions, such as `assign`, are the ones with a `resolve`.
    actions: mapValues(actions, (action) => ('resolve' in action ? action : () => undefined)),
  });
}

export function activeNodes(snapshot) {
  return [...new Set(getStateNodes(snapshot.machine.root, snapshot.value))];
}

/** This state's timers, and the events that it listens for. `within` keeps an event to one state. */
function eventsFor(snapshot, samples) {
  if (snapshot.status !== 'active') return [];
  return activeNodes(snapshot).flatMap((node) => [
    ...samples
      .map((sample) => {
        const invoked = sample.actor && node.invoke.find(({ src }) => src === sample.actor);
        return invoked ? { ...sample, type: `xstate.${sample.news}.${invoked.id}` } : sample;
      })
      .filter(
        ({ type, within }) => node.transitions.has(type) && (!within || snapshot.matches(within)),
      ),
    ...node.after.map(({ eventType, delay }) => ({ type: eventType, delay })),
  ]);
}

/** A traversal runs a machine with no parent, and `sendParent` would throw. */
function withParent(machine) {
  const parent = createEmptyActor();
  return {
    getInitialSnapshot: (scope, input) => machine.getInitialSnapshot(scope, input),
    transition(snapshot, event, scope) {
      scope.self._parent = parent;
      return machine.transition(snapshot, event, scope);
    },
  };
}

/** The shortest way to each state, followed by each event that it listens for. */
export function findPaths(machine, { events, distinguish = () => null }, input) {
  const shortest = getShortestPaths(withParent(machine), {
    input,
    events: (snapshot) => eventsFor(snapshot, events),
    serializeState: ({ value, context }) => JSON.stringify([value, distinguish(context)]),
    limit: MAX_TRAVERSAL,
  });
  const onward = shortest.flatMap(({ state, steps }) => {
    const way = steps.slice(1).map(({ event }) => event);
    return eventsFor(state, events).map((event) => [...way, event]);
  });
  return [[], ...onward];
}
