import { createInspector } from '@statelyai/inspect';
import type { AnyActor, InspectionEvent, Observer } from 'xstate';
import { describeTransition } from '../chart/describe';
import type { Command, Report } from '../protocol';
import { mask } from './mask';
import { sendEvent } from './send-event';

/** The library's default cuts off states that are nested three deep. */
const DEPTH_LIMIT = 50;

/** Watches actors from inside the app. All that either inspector learns leaves through `report`. */
export function createProbe(post: (report: Report) => void) {
  const report = (unmasked: Report) => post(mask(unmasked));
  const stately = createInspector({ send: report }, { serializationDepthLimit: DEPTH_LIMIT });
  const actors = new Map<string, AnyActor>();

  const inspect: Observer<InspectionEvent> = {
    next(event) {
      stately.inspect.next?.(event);
      if (event.type === '@xstate.snapshot') {
        const actor = event.actorRef as AnyActor;
        if (event.snapshot.status === 'active') actors.set(actor.sessionId, actor);
        else actors.delete(actor.sessionId);
      }
      // Stately's events leave out which transitions were taken.
      if (event.type === '@xstate.microstep' && event._transitions[0]) {
        const transitions = event._transitions.map((taken) => describeTransition(taken).name);
        report({
          type: 'actor.moved',
          machine: event._transitions[0].source.machine.id,
          transitions,
        });
      }
    },
  };

  function obey({ sessionId, event }: Command): void {
    report({ type: 'event.judged', problem: sendEvent(actors.get(sessionId), event) });
  }

  return { inspect, report, obey };
}
