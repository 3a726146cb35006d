import { fromCallback, fromPromise } from 'xstate';
import { shuffleChoices } from '#contract/practice';
import type { PracticeReview } from '#contract/study';
import { toFailure } from '../../domain/failure';
import { localTimeZone } from '../../domain/time-zone';
import { seededRandom } from '../../domain/study/session';
import { practiceMachine } from '../../machines/practice.machine';
import { reactionsMachine } from '../../machines/reactions.machine';
import { storeSession } from '../../storage/practice-sessions';
import { listen } from '../listen';
import { newWriteId } from '../submit';
import { failureNotice } from '../tools';
import { confirmQuestion, loadQuestion, type Draw } from './question-sources';
import { refreshLists, type StudyTools } from './tools';

/** `path` is the address under which the device keeps the session. */
export function providePractice(
  tools: StudyTools,
  { draw, path }: { draw: Draw; path: string },
  onReview: (review: PracticeReview) => void,
) {
  return practiceMachine.provide({
    actors: {
      drawQuestions: fromPromise(async ({ signal }) => {
        const { value: questionIds, isCutOff } = await draw(signal);
        return { value: { id: newWriteId(), questionIds }, isCutOff };
      }),
      loadQuestion: fromPromise(async ({ input, signal }) => {
        const { value, isCutOff } = await loadQuestion(tools, input, signal);
        const question = shuffleChoices(value.question, seededRandom(input.turnId));
        return { value: { ...value, question }, isCutOff };
      }),
      confirmQuestion: fromPromise(async ({ input, signal }) =>
        input ? confirmQuestion(tools, input, signal) : { value: null },
      ),
      watchQuestion: fromCallback(({ input: loaded, sendBack }) => {
        const leaving = new AbortController();
        const { signal } = leaving;
        function askAgain() {
          if (!loaded || document.visibilityState !== 'visible') return;
          confirmQuestion(tools, loaded, signal).catch((error: unknown) => {
            if (toFailure(error).is('question_hidden')) sendBack({ type: 'question.hidden' });
          });
        }
        document.addEventListener('visibilitychange', askAgain);
        const stopListening = listen('online', askAgain);
        return () => {
          document.removeEventListener('visibilitychange', askAgain);
          stopListening();
          leaving.abort();
        };
      }),
    },
    actions: {
      recordReview: (_, result) =>
        onReview({ ...result, at: Date.now(), timeZone: localTimeZone() }),
      storeSession: ({ context }) => storeSession(tools.userId, path, context.session),
    },
  });
}

export function provideReactions(tools: StudyTools) {
  return reactionsMachine.provide({
    actors: {
      sendReaction: fromPromise(async ({ input: { questionId, reaction, on } }) => {
        const profile = await tools.api.createReactions(questionId, reaction, on);
        refreshLists(tools);
        return profile;
      }),
    },
    actions: { notifyFailure: failureNotice(tools, 'reaction') },
  });
}
