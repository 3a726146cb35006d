import { createActor, fromPromise, type Actor } from 'xstate';
import { refresh } from '../api/refresh';
import { failureIn } from '../domain/failure';
import { withTick } from '../domain/standing';
import type { AnswerSyncActor } from '../machines/answer-sync.machine';
import { completionMachine } from '../machines/completion.machine';
import { messages } from '../messages';
import { standingWords } from '../messages/standing';
import type { Runtime } from './runtime';
import type { Tools } from './tools';
import { reloadProgress } from './views';

function provideCompletion(tools: Tools) {
  const { api, queryClient, notify } = tools;
  return completionMachine.provide({
    actors: {
      saveTick: fromPromise(({ input: { course, module, isDone } }) =>
        api.http.post('/courses/:id/completion', {
          params: { id: course },
          body: { module, isDone },
        }),
      ),
    },
    actions: {
      keepTick(_, tick) {
        const { queryKey } = api.standingQuery(tick.course);
        // A reply that is on its way may be from before the tick.
        void queryClient.cancelQueries({ queryKey });
        queryClient.setQueryData(queryKey, (standing) => standing && withTick(standing, tick));
      },
      notifyFailure({ event }, tick) {
        const text = standingWords().tickFailed(
          tick.name,
          messages.errors.reason(failureIn(event)),
        );
        notify({ type: 'error', text });
      },
      reloadProgress() {
        reloadProgress(tools);
        refresh(queryClient, { queryKey: ['assignments'] });
      },
    },
  });
}

const actors = new WeakMap<AnswerSyncActor, Actor<typeof completionMachine>>();

/**
 * A tick must outlive its page but not its student, so this ends with their `answerSync`. The
 * session's machine does not start it, since the login page would then have to load it.
 */
export function completionActor(runtime: Runtime, answerSync: AnswerSyncActor) {
  const running = actors.get(answerSync);
  if (running) return running;
  const actor = createActor(provideCompletion(runtime), { inspect: runtime.inspect }).start();
  actors.set(answerSync, actor);
  answerSync.subscribe({ complete: () => actor.stop() });
  return actor;
}
