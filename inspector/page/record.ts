import type { StatelyActorEvent, StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyEventObject, StateValue } from 'xstate';
import type { Call, Report } from '../protocol';
import { extendWalk, NEW_WALK, type Walk } from './walk';

const MAX_STEPS = 100;
const MAX_CALLS = 50;
const MAX_STOPPED = 30;

export interface Snapshot {
  status: string;
  value?: StateValue;
  context?: unknown;
}

export interface Step {
  number: number;
  at: number;
  event: AnyEventObject;
  snapshot: Snapshot;
}

export interface WatchedActor {
  sessionId: string;
  parentId?: string;
  /** Its machine's id. A promise or callback has only its session's. */
  name: string;
  announcement: StatelyActorEvent;
  /** Newest first. Empty until it starts, which one made by a discarded render never does. */
  steps: Step[];
}

/** All that the page has been told. */
export interface Recording {
  actors: WatchedActor[];
  /** By machine: every transition taken since the page opened, the latest last. */
  walked: Record<string, string[]>;
  calls: Call[];
  walk: Walk;
  /** What came of the event that was last sent. */
  verdict?: { problem: string | null };
}

export const NOTHING_YET: Recording = { actors: [], walked: {}, calls: [], walk: NEW_WALK };

export const snapshotOf = (actor?: WatchedActor) => actor?.steps[0]?.snapshot;
export const isRunning = (actor?: WatchedActor) => snapshotOf(actor)?.status === 'active';

export function record(recording: Recording, report: Report, at = Date.now()): Recording {
  const walk = extendWalk(recording.walk, report, at, recording.actors);
  return { ...update(recording, report), walk };
}

function update(recording: Recording, report: Report): Recording {
  switch (report.type) {
    case 'page.opened':
      return recording;
    case 'app.started':
      return { ...recording, actors: [] };
    case 'actor.moved': {
      const { machine, transitions } = report;
      const earlier = recording.walked[machine]?.filter((name) => !transitions.includes(name));
      const walked = { ...recording.walked, [machine]: [...(earlier ?? []), ...transitions] };
      return { ...recording, walked };
    }
    case 'call.ended':
      return { ...recording, calls: [report.call, ...recording.calls].slice(0, MAX_CALLS) };
    case 'event.judged':
      return { ...recording, verdict: { problem: report.problem } };
    default:
      return { ...recording, actors: follow(recording.actors, report) };
  }
}

function follow(actors: WatchedActor[], news: StatelyInspectionEvent): WatchedActor[] {
  if (news.type === '@xstate.actor') {
    const { sessionId, parentId, definition = '{}' } = news;
    const { id: name = sessionId } = JSON.parse(definition) as { id?: string };
    return [...forgetOldest(actors), { sessionId, parentId, name, announcement: news, steps: [] }];
  }
  if (news.type !== '@xstate.snapshot') return actors;
  return actors.map((actor) => {
    if (actor.sessionId !== news.sessionId) return actor;
    const number = (actor.steps[0]?.number ?? 0) + 1;
    const step = { number, at: Number(news.createdAt), event: news.event, snapshot: news.snapshot };
    return { ...actor, steps: [step, ...actor.steps].slice(0, MAX_STEPS) };
  });
}

/** Each machine's latest run is kept, so that QA can still read how it ended. */
function forgetOldest(actors: WatchedActor[]): WatchedActor[] {
  const stale = actors
    .filter((actor) => actor.steps.length > 0 && !isRunning(actor))
    .slice(0, -MAX_STOPPED)
    .filter((actor) => actor !== actors.findLast(({ name }) => name === actor.name));
  return actors.filter((actor) => !stale.includes(actor));
}
