import { ExternalLink } from 'lucide-react';
import { useEffect, useReducer, useRef, useState } from 'react';
import type { AnyEventObject } from 'xstate';
import type { Command, Report } from '../protocol';
import { ActorTree, type Choice } from './actor-tree';
import { AppFrame } from './app-frame';
import { Chart } from './chart';
import { EventLog } from './event-log';
import { FaultPanel } from './fault-panel';
import { createHostedInspector } from './hosted';
import { machines } from './machines';
import { isRunning, NOTHING_YET, record, snapshotOf, type WatchedActor } from './record';
import { SendPanel } from './send-panel';

const hosted = createHostedInspector();

export function Inspector() {
  const frame = useRef<HTMLIFrameElement>(null);
  const [{ actors, walked, calls, verdict }, hear] = useReducer(record, NOTHING_YET);
  const [choice, choose] = useState<Choice>({ name: 'session' });

  useEffect(() => {
    function listen({ source, origin, data }: MessageEvent<Report>) {
      if (source !== frame.current?.contentWindow || origin !== location.origin) return;
      hear(data);
      hosted.forward(data);
    }
    window.addEventListener('message', listen);
    return () => window.removeEventListener('message', listen);
  }, []);

  const machine = machines.get(choice.name);
  const actor = findChosen(actors, choice);
  const snapshot = snapshotOf(actor);

  function send(event: AnyEventObject) {
    const command: Command = { type: 'event.requested', sessionId: actor?.sessionId ?? '', event };
    frame.current?.contentWindow?.postMessage(command, location.origin);
  }

  return (
    <>
      <header className="top">
        <img src="/src/theme/icon.svg" alt="" width="24" height="24" />
        <h1>Rounds inspector</h1>
        <p className="hint">Passwords, codes, keys and tokens are masked before they get here.</p>
        <button onClick={() => hosted.open(actors)} title="Sends masked events to stately.ai">
          Open in Stately <ExternalLink size={14} aria-hidden />
        </button>
      </header>
      <main>
        <div className="app-side">
          <AppFrame ref={frame} />
          <FaultPanel calls={calls} />
        </div>
        <div className="machine-side">
          <ActorTree actors={actors} chosen={actor ?? choice} onChoose={choose} />
          {machine && (
            <>
              <Chart key={machine.id} machine={machine} actor={actor} walked={walked[machine.id]} />
              <div className="details">
                <SendPanel
                  key={machine.id}
                  machine={machine}
                  actor={actor}
                  verdict={verdict}
                  onSend={send}
                />
                <EventLog machine={machine} steps={actor?.steps ?? []} />
                <section className="panel" aria-label="Context">
                  <h2>Context</h2>
                  <pre className="scroll" tabIndex={0}>
                    {JSON.stringify(snapshot?.context, null, 2)}
                  </pre>
                </section>
              </div>
            </>
          )}
        </div>
      </main>
    </>
  );
}

/** When the chosen actor stops, the next run of its machine takes its place. */
function findChosen(actors: WatchedActor[], { name, sessionId }: Choice) {
  const runs = actors.filter((actor) => actor.name === name && actor.steps.length > 0);
  const running = runs.filter(isRunning);
  return running.find((actor) => actor.sessionId === sessionId) ?? running.at(-1) ?? runs.at(-1);
}
