import { fromPromise } from 'xstate';
import { refresh } from '../api/refresh';
import { joinMachine } from '../machines/join.machine';
import { joinWords } from '../messages/join';
import type { Runtime } from './runtime';

/** `goHome` is for a student who was signed in already. Anybody else is signed in here. */
export function provideJoin(runtime: Runtime, id: string, goHome: () => void) {
  const { api, session, queryClient, notify } = runtime;
  const login = () => session.getSnapshot().children.login;
  return joinMachine.provide({
    actors: {
      join: fromPromise(async ({ input }) => {
        await api.http.post('/join/:id', { params: { id }, body: input.credentials });
        login()?.send({ type: 'credentials.submitted', ...input });
        return null;
      }),
    },
    actions: {
      welcome() {
        if (login()) return;
        refresh(queryClient, { queryKey: [] });
        notify({ type: 'success', text: joinWords().joined });
        goHome();
      },
    },
  });
}
