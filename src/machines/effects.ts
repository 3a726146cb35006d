import { fromCallback, fromPromise, type EventObject, type NonReducibleUnknown } from 'xstate';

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

export function actionEffect<Params = undefined>(): Action<Params> {
  return missing;
}
