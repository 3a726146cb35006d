import { Download, ExternalLink, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { AnyEventObject } from 'xstate';
import { listen } from '../../src/effects/listen';
import { readFaults } from '../faults';
import type { Command, Report } from '../protocol';
import { ActorTree, type Choice } from './actor-tree';
import { AppFrame } from './app-frame';
import { Chart, type Display } from './chart';
import { EventLog } from './event-log';
import { FaultPanel } from './fault-panel';
import { createHostedInspector } from './hosted';
import { machines } from './machines';
import { isRunning, NOTHING_YET, record, snapshotOf, type WatchedActor } from './record';
import { SendPanel } from './send-panel';
import { restartWalk } from './walk';
import { saveWalk } from './walk-file';

const hosted = createHostedInspector();

const FIRST_DISPLAY: Display = {
  isFollowing: true,
  isDescribed: true,
  hasCoverage: false,
  isFullWindow: false,
  folded: {},
};

export function Inspector() {
  const frame = useRef<HTMLIFrameElement>(null);
  const [recording, setRecording] = useState(NOTHING_YET);
  const [display, setDisplay] = useState(FIRST_DISPLAY);
  const [choice, choose] = useState<Choice>({ name: 'session' });
  const { actors, walked, calls, verdict, walk } = recording;
  const { isFullWindow } = display;
  const changeDisplay = (change: Partial<Display>) => setDisplay((old) => ({ ...old, ...change }));

  useEffect(() => {
    return listen('message', ({ source, origin, data }: MessageEvent<Report>) => {
      if (source !== frame.current?.contentWindow || origin !== location.origin) return;
      const at = Date.now();
      setRecording((old) => record(old, data, at));
      hosted.forward(data);
    });
  }, []);

  useEffect(() => {
    return listen('keydown', ({ key }) => {
      if (key === 'Escape') setDisplay((old) => ({ ...old, isFullWindow: false }));
    });
  }, []);

  const machine = machines.get(choice.name);
  const actor = findChosen(actors, choice);
  const snapshot = snapshotOf(actor);

  function send(event: AnyEventObject) {
    const command: Command = { type: 'event.requested', sessionId: actor?.sessionId ?? '', event };
    frame.current?.contentWindow?.postMessage(command, location.origin);
  }

  function restart() {
    const at = Date.now();
    setRecording((old) => ({
      ...old,
      walk: restartWalk(old.walk, at, old.actors.filter(isRunning)),
    }));
  }

  function save() {
    saveWalk(recording, {
      savedAt: new Date(),
      browser: navigator.userAgent,
      appWidth: frame.current?.clientWidth ?? 0,
      faults: readFaults(),
    });
  }

  return (
    <>
      <header className="top" inert={isFullWindow}>
        <img src="/src/theme/icon.svg" alt="" width="24" height="24" />
        <h1>Rounds inspector</h1>
        <p className="hint">Passwords, codes, keys and tokens are masked before they get here.</p>
        <button onClick={restart} title="Forget the steps so far. Coverage is kept.">
          <RotateCcw size={14} aria-hidden /> New walk
        </button>
        <button onClick={save} title="A text file to attach to a bug report">
          <Download size={14} aria-hidden /> Save walk{' '}
          <span className="hint count">
            {walk.entries.length} {walk.entries.length === 1 ? 'step' : 'steps'}
          </span>
        </button>
        <button onClick={() => hosted.open(actors)} title="Sends masked events to stately.ai">
          Open in Stately <ExternalLink size={14} aria-hidden />
        </button>
      </header>
      <main>
        <div className="app-side" inert={isFullWindow}>
          <AppFrame ref={frame} />
          <FaultPanel calls={calls} />
        </div>
        <div className="machine-side">
          <div className={isFullWindow ? 'stage full-window' : 'stage'}>
            <ActorTree actors={actors} chosen={actor ?? choice} onChoose={choose} />
            {machine && (
              <Chart
                key={machine.id}
                machine={machine}
                actor={actor}
                walked={walked[machine.id]}
                display={display}
                onDisplay={changeDisplay}
              />
            )}
          </div>
          {machine && (
            <div className="details" inert={isFullWindow}>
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
