import { fromCallback, fromPromise } from 'xstate';
import type { PracticeReview } from '#contract/study';
import { toFailure } from '../../domain/failure';
import { localTimeZone } from '../../domain/time-zone';
import { shuffleChoices } from '#contract/practice';
import { practiceMachine } from '../../machines/practice.machine';
import { reactionsMachine } from '../../machines/reactions.machine';
import { listen } from '../listen';
import { newWriteId } from '../submit';
import { failureNotice } from '../tools';
import { confirmQuestion, type QuestionSource } from './question-sources';
import { refreshLists, type StudyTools } from './tools';

export function providePractice(
  tools: StudyTools,
  source: QuestionSource,
  onReview: (review: PracticeReview) => void,
) {
  return practiceMachine.provide({
    actors: {
      drawQuestions: fromPromise(({ signal }) => source.draw(signal)),
      loadQuestion: fromPromise(async ({ input, signal }) => {
        const { value, isCutOff } = await source.load(input, signal);
        const question = shuffleChoices(value.question, Math.random);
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
        onReview({ ...result, id: newWriteId(), at: Date.now(), timeZone: localTimeZone() }),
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
