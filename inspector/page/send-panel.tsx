import { useState } from 'react';
import type { AnyEventObject, AnyStateMachine } from 'xstate';
import { acceptedEvents } from './machines';
import { readPayload, suggestPayload } from './payload';
import { isRunning, snapshotOf, type Recording, type WatchedActor } from './record';

interface SendPanelProps {
  machine: AnyStateMachine;
  actor: WatchedActor | undefined;
  verdict: Recording['verdict'];
  onSend: (event: AnyEventObject) => void;
}

export function SendPanel({ machine, actor, verdict, onSend }: SendPanelProps) {
  const [draft, setDraft] = useState({ type: '', payload: '' });
  const [mistake, setMistake] = useState<string>();
  // A verdict is shown only until QA moves on to something else.
  const [readVerdict, setReadVerdict] = useState(verdict);
  const accepted = isRunning(actor) ? acceptedEvents(machine, snapshotOf(actor)?.value) : undefined;
  const label = accepted?.get(draft.type);
  const news = verdict === readVerdict ? undefined : verdict;
  const problem = mistake ?? news?.problem;

  function clearMessages() {
    setMistake(undefined);
    setReadVerdict(verdict);
  }

  function pick(type: string) {
    const last = actor?.steps.find(({ event }) => event.type === type)?.event;
    setDraft({ type, payload: suggestPayload(machine.id, type, last) });
    clearMessages();
  }

  function send() {
    clearMessages();
    try {
      onSend(readPayload(machine.id, draft.type, draft.payload));
    } catch (error) {
      setMistake((error as Error).message);
    }
  }

  return (
    <section className="panel" aria-label="Send an event">
      <h2>Send an event</h2>
      <div className="scroll send">
        <div className="chips">
          {[...(accepted ?? [])].map(([type, name]) => (
            <button key={type} aria-pressed={type === draft.type} onClick={() => pick(type)}>
              {name}
            </button>
          ))}
        </div>
        {!accepted && <p className="hint">This machine is not running.</p>}
        {accepted?.size === 0 && <p className="hint">This state takes no events.</p>}
        {label && (
          <textarea
            aria-label="Payload, as JSON"
            spellCheck={false}
            value={draft.payload}
            onChange={({ target }) => setDraft({ ...draft, payload: target.value })}
          />
        )}
      </div>
      <div className="foot">
        <p role="status" className={problem ? 'problem' : 'hint'}>
          {problem ?? (news && 'Sent.')}
        </p>
        <button className="primary" disabled={!label} onClick={send}>
          Send
        </button>
      </div>
    </section>
  );
}
