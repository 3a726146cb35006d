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

  // Not `stately.inspect`, which waits until the browser is idle, and a busy one never is.
  function relay(news: InspectionEvent): void {
    const actor = news.actorRef as AnyActor;
    if (news.type === '@xstate.actor') stately.actor(actor, plain(actor.getSnapshot()));
    if (news.type === '@xstate.event') {
      stately.event(actor, news.event, { source: news.sourceRef?.sessionId });
    }
    if (news.type === '@xstate.snapshot') {
      if (news.snapshot.status === 'active') actors.set(actor.sessionId, actor);
      else actors.delete(actor.sessionId);
      stately.snapshot(actor, plain(news.snapshot), { event: news.event });
    }
    // Stately's events leave out which transitions were taken.
    if (news.type === '@xstate.microstep' && news._transitions[0]) {
      const transitions = news._transitions.map((taken) => describeTransition(taken).name);
      const machine = news._transitions[0].source.machine.id;
      report({ type: 'actor.moved', sessionId: actor.sessionId, machine, transitions });
    }
  }

  // An actor is announced a moment before it has a snapshot.
  const inspect: Observer<InspectionEvent> = { next: (news) => queueMicrotask(() => relay(news)) };

  /** Waits behind the snapshot of the step in hand, so that an effect is told after its cause. */
  function reportEffect(effect: Report): void {
    queueMicrotask(() => queueMicrotask(() => report(effect)));
  }

  function obey({ sessionId, event }: Command): void {
    const problem = sendEvent(actors.get(sessionId), event);
    report({ type: 'event.judged', event: event.type, problem });
  }

  return { inspect, report, reportEffect, obey };
}

/** A machine's snapshot without its machine and methods. */
function plain(snapshot: unknown): object {
  return (snapshot as { toJSON?: () => object }).toJSON?.() ?? (snapshot as object);
}
