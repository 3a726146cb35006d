import type { NavigateFunction } from 'react-router-dom';
import { fromPromise } from 'xstate';
import { refresh } from '../api/refresh';
import { isFinished } from '../domain/attempt-rows';
import { failureIn } from '../domain/failure';
import { paths } from '../domain/paths';
import { startAttemptMachine } from '../machines/start-attempt.machine';
import { messages } from '../messages';
import type { Tools } from './tools';

export function provideStartAttempt(tools: Tools, quiz: string, navigate: NavigateFunction) {
  const { api, queryClient, notify } = tools;
  return startAttemptMachine.provide({
    actors: {
      startAttempt: fromPromise(async ({ input: { mode, owesCarryOver, password }, signal }) => {
        if (mode === 'continue') {
          // Submitted elsewhere since this page was drawn, a start would use up another attempt.
          const last = (await queryClient.query(api.attemptsQuery(quiz))).at(-1);
          if (last && isFinished(last)) return last._id;
          // Whoever is signed in by now did not ask for this.
          signal.throwIfAborted();
        }
        const start = mode === 'mistakes' || owesCarryOver ? api.retryMistakes : api.startAttempt;
        const attempt = await start({ quiz, password });
        // The reply holds the questions, so its page opens with no further call.
        queryClient.setQueryData(api.attemptQuery(attempt._id).queryKey, attempt);
        // With no network later, the quiz page must still offer to continue it.
        queryClient.setQueryData(api.attemptsQuery(quiz).queryKey, (earlier = []) => [
          ...earlier.filter(({ _id }) => _id !== attempt._id),
          { ...attempt, data: undefined },
        ]);
        return attempt._id;
      }),
    },
    actions: {
      openAttempt: (_, attemptId) => void navigate(paths.attempt(attemptId)),
      notifyFailure({ event }) {
        notify({ type: 'error', text: messages.errors.reason(failureIn(event)) });
        // The quiz may have closed, or the attempt may have started with its reply lost.
        refresh(queryClient, api.attemptsQuery(quiz));
        refresh(queryClient, api.quizQuery(quiz));
      },
    },
  });
}
