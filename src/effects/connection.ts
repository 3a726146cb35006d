import { fromPromise } from 'xstate';
import { toFailure } from '../domain/failure';
import { connectionMachine } from '../machines/connection.machine';
import type { Tools } from './tools';

const PATIENCE_MS = 10_000;

export function provideConnection({ api, queryClient, notify }: Tools) {
  return connectionMachine.provide({
    actors: {
      // The settings cost the platform nothing, and even a refusal shows that the server is there.
      reachServer: fromPromise(({ signal }) =>
        api.http.get('/config', { signal, patienceMs: PATIENCE_MS }).catch((error: unknown) => {
          if (toFailure(error).isUnreachable) throw error;
        }),
      ),
    },
    actions: {
      showHeld: ({ context }) => context.held.forEach((notice) => notify(notice)),
      catchUp: () => queryClient.getQueryCache().onOnline(),
    },
  });
}
