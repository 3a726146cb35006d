import { errorStatus } from '#contract/error-codes';
import { Failure } from '../../../src/domain/failure';

/** What a machine is fed, and what must then hold. docs/qa.md has an example. */
export interface Model {
  /** Each way to start it, as `{ input, guards, actions }`. */
  starts?: object[];
  /** Tried in every state that listens for them. Timers need no entry. */
  events: object[];
  /** The part of the context that guards read. It must have few values, or the walk never ends. */
  distinguish?: (context) => unknown;
  /** What holds whenever the machine is in a state. */
  states: Record<string, (seen) => boolean>;
}

export const done = (actor: string, output?) => ({ actor, news: 'done.actor', output });
export const failed = (actor: string, error) => ({ actor, news: 'error.actor', error });
export const changed = (actor: string, context) => ({
  actor,
  news: 'snapshot',
  snapshot: { context },
});

export const refused = (code, params?) => new Failure(errorStatus[code], { code, params });
export const unreachable = new Failure('network');

/** These actors run in the state, and no others. */
export const runs =
  (...actors: string[]) =>
  ({ running }) =>
    running.toSorted().join() === actors.toSorted().join();

export const tagged =
  (...wanted: string[]) =>
  ({ tags }) =>
    tags.toSorted().join() === wanted.toSorted().join();

export const all =
  (...checks) =>
  (seen) =>
    checks.every((check) => check(seen));

export const rests = all(runs(), tagged());
export const ended = ({ status }) => status === 'done';

/** For a state that `always` leaves at once. */
export const passes = ({ isSettled }) => !isSettled;
