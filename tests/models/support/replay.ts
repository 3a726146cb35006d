import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { describeTransition, pathOf } from '../../../inspector/chart/describe';
import { activeNodes } from './paths';

/** Runs a real actor along a path. Returns each step that it took, the passing ones included. */
export function replay(machine, input, events) {
  const steps = [];
  let effects = [];
  let isStarted = false;

  function inspect(news) {
    if (news.actorRef.id !== 'walked') return;
    if (news.type === '@xstate.action') effects.push(...nameOfEffect(news.action));
    if (news.type === '@xstate.microstep') {
      const { snapshot, _transitions } = news;
      const taken = _transitions.map((transition) => ({
        ...describeTransition(transition),
        to: destinationOf(transition, snapshot),
      }));
      // Before the start, effects are held back, and cannot be told apart by transition.
      steps.push({ seen: look(snapshot, false), taken, effects: isStarted ? effects : null });
      effects = [];
    }
  }

  function settle() {
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    steps.push({ seen: look(snapshot, true), taken: [], effects: [] });
    effects = [];
  }

  const parent = createActor(
    fromCallback(() => undefined),
    { inspect, clock: new SimulatedClock() },
  ).start();
  const actor = createActor(machine, { id: 'walked', input, parent });
  actor.subscribe({ error: () => undefined });
  actor.start();
  isStarted = true;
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

function destinationOf({ target }, snapshot) {
  if (!target) return 'stays';
  const isReached = (node) => target.includes(node) || (node.parent && isReached(node.parent));
  return activeNodes(snapshot)
    .filter((node) => Object.keys(node.states).length === 0 && isReached(node))
    .map(pathOf)
    .join(' & ');
}

function nameOfEffect({ type, params }) {
  if (type === 'xstate.sendTo') return [`send ${params.event.type}`];
  if (type === 'xstate.emit') return [`emit ${params.event.type}`];
  return type.startsWith('xstate.') ? [] : [type];
}
