import { expect, test, vi } from 'vitest';
import * as runtime from '../../../src/effects/runtime';
import { describeTransition } from '../../../inspector/chart/describe';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, hold, on } from '../../support/app/network';
import { partsOf } from './check';
import { findPaths, withoutEffects } from './paths';
import { replay } from './replay';

/** How a student, and the server, move a machine through its real screen. */
interface Screen {
  /** Opens the app with the machine in its first state. What it returns is given to each `act`. */
  open: () => Promise<unknown>;
  /** As in a model, each with an `act` that brings it about, and maybe a `shows` to follow it. */
  events: object[];
  distinguish?: (context) => unknown;
  /** What the student sees in each state. */
  states: Record<string, () => unknown>;
  /** Transitions that nothing on the screen can set off. */
  offScreen?: string[];
}

/** Keeps every such call waiting. The function returned answers the next, as usual if not told how. */
export function gate(name) {
  let answered = 0;
  let responder;
  on(name, (call, usual) => (responder ? responder(call, usual) : usual()));
  let release = hold(name);
  return async (respond?) => {
    await eventually(() => expect(callsTo(name).length).toBeGreaterThan(answered));
    const releaseThis = release;
    [responder, release] = [respond, hold(name)];
    answered += 1;
    await releaseThis();
  };
}

export function testScreen(machine, screen: Screen) {
  const inert = withoutEffects(machine);
  const { leaves, transitions } = partsOf(machine);
  const walks = fewestThatCover(
    findPaths(inert, screen, undefined).map((events) => {
      const steps = replay(inert, undefined, events);
      return {
        events,
        states: steps.filter(({ seen }) => seen.isSettled).map(({ seen }) => seen.states),
        taken: steps.flatMap(({ taken }) => taken),
      };
    }),
  );

  test('the walks take every transition, and check every state', () => {
    const walked = walks.flatMap(({ taken }) => taken.map(({ name }) => name));
    expect(
      transitions.filter((name) => !walked.includes(name)).sort(),
      'Add an event with an act for each new transition, or list it in offScreen',
    ).toEqual((screen.offScreen ?? []).toSorted());
    expect(Object.keys(screen.states).sort(), 'Say in states what each state shows').toEqual(
      leaves.toSorted(),
    );
  });

  for (const { events, states, taken } of walks) {
    test(taken.map(({ trigger, guard }) => `${trigger} ${guard}`.trim()).join(' → '), async () => {
      const real = watch(machine);
      const isIn = async (paths) => {
        const leaf = paths.find((path) => leaves.includes(path));
        await eventually(() => expect(real.snapshot?.matches(leaf), `in ${leaf}`).toBe(true));
        await screen.states[leaf]();
      };

      const tools = await screen.open();
      await isIn(states[0]);
      for (const [index, { act, shows, delay }] of events.entries()) {
        await (act ? act(tools) : pass(machine.implementations.delays[delay] ?? delay));
        await isIn(states[index + 1]);
        await shows?.();
      }
      expect(real.taken).toEqual(expect.arrayContaining(taken.map(({ name }) => name)));
    });
  }
}

/** Follows the app's own actor of this machine. */
function watch({ id }) {
  const real = { snapshot: undefined, taken: [] };
  function next({ type, snapshot, _transitions }) {
    if (snapshot?.machine?.id !== id) return;
    real.snapshot = snapshot;
    if (type !== '@xstate.microstep') return;
    real.taken.push(..._transitions.map((transition) => describeTransition(transition).name));
  }
  const { startRuntime } = runtime;
  vi.spyOn(runtime, 'startRuntime').mockImplementation(() => startRuntime({ inspect: { next } }));
  return real;
}

/** A screen is slow to draw, so each walk chosen is the one that adds the most transitions. */
function fewestThatCover(walks, covered = new Set()) {
  const gain = ({ taken }) =>
    new Set(taken.map(({ name }) => name).filter((name) => !covered.has(name))).size;
  const [best] = walks.toSorted((a, b) => gain(b) - gain(a) || a.events.length - b.events.length);
  if (gain(best) === 0) return [];
  const now = new Set([...covered, ...best.taken.map(({ name }) => name)]);
  return [best, ...fewestThatCover(walks, now)];
}
