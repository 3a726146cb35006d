import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyEventObject } from 'xstate';

export interface Call {
  /** The method and path. Never the query, which may hold a token. */
  line: string;
  outcome: string;
  isFaked: boolean;
}

/** What the probe, which runs inside the app, tells the inspector's page. */
export type Report =
  | StatelyInspectionEvent
  | { type: 'app.started' }
  /** Its path alone, as with a call. */
  | { type: 'page.opened'; path: string }
  | { type: 'actor.moved'; sessionId: string; machine: string; transitions: string[] }
  | { type: 'call.ended'; call: Call }
  | { type: 'event.judged'; event: string; problem: string | null };

/** What the page asks of the probe. */
export interface Command {
  type: 'event.requested';
  sessionId: string;
  event: AnyEventObject;
}

/** Stands where a secret was. */
export const MASK = '••••';
