import type { StatelyInspectionEvent } from '@statelyai/inspect';
import { nameOfState } from '../chart/describe';
import type { Report } from '../protocol';
import { machines, nameOfEvent } from './machines';
import type { Snapshot, WatchedActor } from './record';

export const MAX_ENTRIES = 5000;
const MAX_PAYLOAD_LENGTH = 600;

export interface Entry {
  at: number;
  /** A machine's id, or `page`, `call` or `QA`. */
  who: string;
  what: string;
  /** The event's fields, as JSON. */
  payload?: string;
  /** How many times in a row it happened, if more than once. The time and payload are the last's. */
  times?: number;
}

/** What has happened, in order. Unlike an actor's steps, it outlasts a reload of the app. */
export interface Walk {
  entries: Entry[];
  /** How many of the oldest entries were dropped to make room. */
  dropped: number;
  /** The page that the app is on. */
  path: string;
  /** By actor: transitions that it has taken, whose snapshot has yet to come. */
  taken: Record<string, string[]>;
}

export const NEW_WALK: Walk = { entries: [], dropped: 0, path: '/', taken: {} };

/** Forgets the steps so far, and notes where the app and its running actors stand. */
export function restartWalk(walk: Walk, at: number, running: WatchedActor[]): Walk {
  const stands = running.flatMap(({ name, steps }) => {
    const state = nameOfState(steps[0]?.snapshot.value);
    return state ? { at, who: name, what: `already in ${state}` } : [];
  });
  return { ...walk, dropped: 0, entries: [{ at, who: 'page', what: walk.path }, ...stands] };
}

/** `actors` are as they were before the report. */
export function extendWalk(walk: Walk, report: Report, at: number, actors: WatchedActor[]): Walk {
  switch (report.type) {
    case 'app.started':
      return add({ ...walk, taken: {} }, { at, who: 'page', what: 'The app loaded' });
    case 'page.opened':
      return add({ ...walk, path: report.path }, { at, who: 'page', what: report.path });
    case 'call.ended': {
      const { line, outcome, isFaked } = report.call;
      const what = `${line} → ${outcome}${isFaked ? ' (faked by the inspector)' : ''}`;
      return add(walk, { at, who: 'call', what });
    }
    case 'event.judged':
      return report.problem ? walk : add(walk, { at, who: 'QA', what: `Sent ${report.event}` });
    case 'actor.moved': {
      const { sessionId, transitions } = report;
      const taken = [...(walk.taken[sessionId] ?? []), ...transitions];
      return { ...walk, taken: { ...walk.taken, [sessionId]: taken } };
    }
    case '@xstate.snapshot': {
      const { [report.sessionId]: transitions = [], ...taken } = walk.taken;
      const actor = actors.find(({ sessionId }) => sessionId === report.sessionId);
      const step = actor && describeStep(actor, report, transitions);
      return step ? add({ ...walk, taken }, { at, ...step }) : { ...walk, taken };
    }
    default:
      return walk;
  }
}

type SnapshotReport = Extract<StatelyInspectionEvent, { type: '@xstate.snapshot' }>;

function describeStep(actor: WatchedActor, report: SnapshotReport, transitions: string[]) {
  const machine = machines.get(actor.name);
  if (!machine) return undefined;
  const { type, ...fields } = report.event;
  const state = nameOfState((report.snapshot as Snapshot).value);
  const hasMoved = state !== nameOfState(actor.steps[0]?.snapshot.value);
  // A toast and a deadline tick several times a second, which would bury the rest.
  const isTick = type.startsWith('xstate.after.') || type === 'clock.read';
  if (isTick && !hasMoved) return undefined;

  const edge = { 'xstate.init': 'started', 'xstate.stop': 'stopped' }[type];
  const names = transitions.map((name) => name.replace(`${machine.id}: `, ''));
  const causes = edge ? [edge, ...names] : names;
  const cause = causes.join('; ') || `${nameOfEvent(machine, type)} (ignored)`;
  // The step already names the actor that finished.
  const payload = JSON.stringify({ ...fields, actorId: undefined });
  return {
    who: machine.id,
    what: hasMoved ? `${cause} → ${state}` : cause,
    payload: payload === '{}' ? undefined : shorten(payload),
  };
}

function shorten(text: string): string {
  const rest = text.length - MAX_PAYLOAD_LENGTH;
  return rest > 0 ? `${text.slice(0, MAX_PAYLOAD_LENGTH)}… (${rest} more characters)` : text;
}

function add(walk: Walk, entry: Entry): Walk {
  // A deadline reads the clock twice a second.
  const last = walk.entries.at(-1);
  if (last?.who === entry.who && last.what === entry.what) {
    return { ...walk, entries: walk.entries.with(-1, { ...entry, times: (last.times ?? 1) + 1 }) };
  }
  const entries = [...walk.entries, entry].slice(-MAX_ENTRIES);
  return { ...walk, entries, dropped: walk.dropped + walk.entries.length + 1 - entries.length };
}
