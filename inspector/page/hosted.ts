import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { Report } from '../protocol';
import { isRunning, snapshotOf, type WatchedActor } from './record';

/** It is sent these once it has loaded, and the oldest of them describe the actors. */
const MAX_WAITING_EVENTS = 5000;

/** Stately's inspector, on its own site. Nothing goes there before `open`, and only masked reports. */
export function createHostedInspector() {
  let hosted: ReturnType<typeof createBrowserInspector> | undefined;

  function open(actors: WatchedActor[]): void {
    hosted?.stop();
    // An adapter cannot stop listening, so one that has been replaced is given nowhere to post.
    if (hosted) hosted.adapter.targetWindow = null;
    hosted = createBrowserInspector({
      maxDeferredEvents: MAX_WAITING_EVENTS,
      // The default cuts arrays and nested states short.
      serialize: (event) => event,
    });
    for (const actor of actors.filter(isRunning)) {
      const snapshot = snapshotOf(actor);
      hosted.adapter.send({ ...actor.announcement, snapshot } as StatelyInspectionEvent);
    }
  }

  function forward(report: Report): void {
    if ('_version' in report) hosted?.adapter.send(report);
  }

  return { open, forward };
}
