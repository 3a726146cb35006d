import { nameOfState } from '../chart/describe';
import { machines } from './machines';
import { isRunning, snapshotOf, type WatchedActor } from './record';

export interface Choice {
  name: string;
  sessionId?: string;
}

interface ActorTreeProps {
  actors: WatchedActor[];
  chosen: Choice;
  onChoose: (choice: Choice) => void;
}

export function ActorTree({ actors, chosen, onChoose }: ActorTreeProps) {
  const running = actors.filter((actor) => isRunning(actor) && machines.has(actor.name));
  const resting = [...machines.keys()].filter((id) => !running.some(({ name }) => name === id));

  function branch(parentId?: string) {
    const children = running.filter((actor) => actor.parentId === parentId);
    return (
      children.length > 0 && (
        <ul>
          {children.map((actor) => (
            <li key={actor.sessionId}>
              <button
                aria-current={actor.sessionId === chosen.sessionId && actor.name === chosen.name}
                onClick={() => onChoose({ name: actor.name, sessionId: actor.sessionId })}
              >
                {actor.name} <small>{nameOfState(snapshotOf(actor)?.value)}</small>
              </button>
              {branch(actor.sessionId)}
            </li>
          ))}
        </ul>
      )
    );
  }

  return (
    <nav className="panel tree" aria-label="Actors">
      <div className="scroll">
        <h2>Running</h2>
        {branch() || (
          <p className="hint">
            Waiting for the app. It reports only when started by <code>npm run inspect</code>.
          </p>
        )}
        <h2>Not running</h2>
        <ul className="resting">
          {resting.map((name) => (
            <li key={name}>
              <button aria-current={name === chosen.name} onClick={() => onChoose({ name })}>
                {name}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
