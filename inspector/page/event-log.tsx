import type { AnyStateMachine } from 'xstate';
import { nameOfState } from '../chart/describe';
import { nameOfEvent } from './machines';
import type { Step } from './record';

const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });

export function EventLog({ machine, steps }: { machine: AnyStateMachine; steps: Step[] }) {
  return (
    <section className="panel" aria-label="Events">
      <h2>Events</h2>
      <ol className="scroll log">
        {steps.map(({ number, at, event, snapshot }) => (
          <li key={number}>
            <details>
              <summary>
                <b>{nameOfEvent(machine, event.type)}</b>
                <time>{clock.format(at)}</time>
                {nameOfState(snapshot.value) && <small>→ {nameOfState(snapshot.value)}</small>}
              </summary>
              <pre>{JSON.stringify(event, null, 2)}</pre>
            </details>
          </li>
        ))}
      </ol>
    </section>
  );
}
