import { fromCallback, fromPromise } from 'xstate';
import type { PracticeReview } from '#contract/study';
import { toFailure } from '../../domain/failure';
import { localTimeZone } from '../../domain/study/offline-queue';
import { shuffleChoices } from '../../domain/study/practice';
import { practiceMachine } from '../../machines/practice.machine';
import { reactionsMachine } from '../../machines/reactions.machine';
import { listen } from '../listen';
import { newWriteId } from '../submit';
import { failureNotice } from '../tools';
import type { QuestionSource } from './question-sources';
import { refreshLists, type StudyTools } from './tools';

export function providePractice(
  tools: StudyTools,
  source: QuestionSource,
  onReview: (review: PracticeReview) => void,
) {
  return practiceMachine.provide({
    actors: {
      drawQuestions: fromPromise(({ signal }) => source.draw(signal)),
      loadQuestion: fromPromise(async ({ input: id, signal }) => {
        const held = await source.load(id, signal);
        return { ...held, question: shuffleChoices(held.question, Math.random) };
      }),
      confirmQuestion: fromPromise(
        async ({ input, signal }) => input && source.confirm(input, signal),
      ),
      watchQuestion: fromCallback(({ input: held, sendBack }) => {
        const leaving = new AbortController();
        const { signal } = leaving;
        function askAgain() {
          if (!held || document.visibilityState !== 'visible') return;
          source.confirm(held, signal).catch((error: unknown) => {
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
      sendReaction: fromPromise(async ({ input: { questionId, reaction } }) => {
        const profile = await tools.api.createReactions(questionId, reaction);
        refreshLists(tools);
        return profile;
      }),
    },
    actions: { notifyFailure: failureNotice(tools, 'reaction') },
  });
}
