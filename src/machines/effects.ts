import { fromCallback, fromPromise, type EventObject, type NonReducibleUnknown } from 'xstate';
import type { CachedAttempt } from '../domain/attempt';

/**
 * Placeholders that give an effect its name and type. The app, or a test, hands in the real one
 * through `provide()`; forgetting to fails loudly.
 */

function missing(): never {
  throw new Error('This effect was not provided.');
}

export function promiseEffect<Output, Input = NonReducibleUnknown>() {
  return fromPromise<Output, Input>(missing);
}

export function callbackEffect<Input = NonReducibleUnknown>() {
  return fromCallback<EventObject, Input>(missing);
}

type Action<Params> = (_: unknown, params: Params) => void;

export function actionEffect<Params = undefined>(): Action<NoInfer<Params>> {
  return missing;
}

/** What an invoked actor ended with. `setup()` does not know of such events. */
export function outputOf(event: object): unknown {
  return (event as { output?: unknown }).output;
}

/** The attempt that an event carries, be it reported or an actor's output. */
export function attemptIn(event: object): CachedAttempt {
  return ('attempt' in event ? event.attempt : outputOf(event)) as CachedAttempt;
}
