import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { describeTransition, pathOf } from '../../../inspector/chart/describe';
import { activeNodes } from './paths';

/** Runs a real actor along a path. Returns each step that it took, the passing ones included. */
export function replay(machine, input, events) {
  const steps = [];

  function inspect({ actorRef, type, snapshot, _transitions }) {
    if (actorRef.id !== 'walked' || type !== '@xstate.microstep') return;
    steps.push({ seen: look(snapshot, false), taken: _transitions.map(describeTransition) });
  }

  function settle() {
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    steps.push({ seen: look(snapshot, true), taken: [] });
  }

  const parent = createActor(
    fromCallback(() => undefined),
    { inspect, clock: new SimulatedClock() },
  ).start();
  const actor = createActor(machine, { id: 'walked', input, parent });
  actor.subscribe({ error: () => undefined });
  actor.start();
  settle();
  for (const event of events) {
    actor.send(event);
    settle();
  }
  parent.stop();
  return steps;
}

/** What a state's check is given. */
function look(snapshot, isSettled) {
  const nodes = activeNodes(snapshot);
  const { context, status, output } = snapshot;
  return {
    context,
    status,
    output,
    isSettled,
    states: nodes.map(pathOf),
    tags: [...snapshot.tags],
    running: nodes.flatMap(({ invoke }) => invoke.map(({ src }) => src)),
  };
}
