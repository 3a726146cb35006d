import { fromPromise } from 'xstate';
import type { PracticeReview, StudyFilter, StudyQuestion } from '#contract/study';
import { toFailure } from '../../../domain/failure';
import { localTimeZone } from '../../../domain/study/offline-queue';
import { shuffleChoices } from '../../../domain/study/practice';
import { practiceMachine } from '../../../machines/practice.machine';
import { reactionsMachine } from '../../../machines/reactions.machine';
import { readUnsentReviews } from '../../storage/unsent-reviews';
import { newWriteId } from '../submit';
import { failureNotice } from '../tools';
import { readDueOffline } from './offline-queue';
import { refreshLists, type StudyTools } from './tools';

/** With a copy at hand, a weak signal is not worth a long wait. */
const PATIENCE_WITH_COPY_MS = 6000;

export interface QuestionSource {
  draw: (signal: AbortSignal) => Promise<string[]>;
  load: (id: string, signal: AbortSignal) => Promise<StudyQuestion>;
}

export function filteredSource({ study }: StudyTools, filter: StudyFilter, count: number) {
  return {
    draw: (signal) => study.drawPractice(filter, count, signal),
    load: (id, signal) => study.getQuestion(id, { signal }),
  } satisfies QuestionSource;
}

/** Today's queue from the server, or from the device's copy once the server has failed to answer. */
export function dueSource(tools: StudyTools): QuestionSource {
  const { study, userId } = tools;
  const seen = new Map<string, StudyQuestion>();
  let isCutOff = false;

  async function orCopy<Reply>(
    ask: (patienceMs?: number) => Promise<Reply>,
    copy: Reply | undefined,
  ): Promise<Reply> {
    if (copy === undefined) return ask();
    if (isCutOff) return copy;
    return ask(PATIENCE_WITH_COPY_MS).catch((error: unknown) => {
      const { status } = toFailure(error);
      if (status === 'unexpected' || (typeof status === 'number' && status < 500)) throw error;
      isCutOff = true;
      return copy;
    });
  }

  return {
    async draw(signal) {
      const answered = new Set(readUnsentReviews(userId).map(({ question }) => question));
      const ids = await orCopy(
        async (patienceMs) =>
          (await study.getDue(localTimeZone(), { signal, patienceMs })).questions,
        (await readDueOffline(tools))?.map(({ question }) => question._id),
      );
      return ids.filter((id) => !answered.has(id));
    },

    async load(id, signal) {
      // An answered question has left the queue, but a miss may be gone over again.
      const copy = (await readDueOffline(tools))?.find(({ question }) => question._id === id);
      if (copy) seen.set(id, copy);
      return orCopy((patienceMs) => study.getQuestion(id, { signal, patienceMs }), seen.get(id));
    },
  };
}

export function providePractice(
  tools: StudyTools,
  source: QuestionSource,
  onReview: (review: PracticeReview) => void,
) {
  return practiceMachine.provide({
    actors: {
      drawQuestions: fromPromise(({ signal }) => source.draw(signal)),
      loadQuestion: fromPromise(async ({ input: id, signal }) => {
        const held = await source.load(id, signal).catch((error: unknown) => {
          if (toFailure(error).is('question_hidden')) noteHidden(tools);
          throw error;
        });
        return { ...held, question: shuffleChoices(held.question, Math.random) };
      }),
    },
    actions: {
      recordReview: (_, result) =>
        onReview({ ...result, id: newWriteId(), at: Date.now(), timeZone: localTimeZone() }),
    },
  });
}

/** The server has just withheld a question, so the device's copy can no longer be trusted. */
export function noteHidden(tools: StudyTools): void {
  const { queryKey } = tools.study.offlineQuery(localTimeZone());
  tools.copies.forget(queryKey);
  tools.queryClient.removeQueries({ queryKey });
  refreshLists(tools);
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
