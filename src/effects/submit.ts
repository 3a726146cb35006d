import { assign, fromCallback, fromPromise } from 'xstate';
import { refresh } from '../api/refresh';
import { mergeAnswers } from '../domain/attempt';
import { failureIn } from '../domain/failure';
import type { NoticeType } from '../domain/notice';
import { toUpdate } from '../domain/outbox';
import { answersToSubmit, endedAsShown } from '../domain/submission';
import { attemptIn } from '../machines/effects';
import { submissionMachine, type SubmissionInput } from '../machines/submission.machine';
import { messages } from '../messages';
import { tellOtherTabs } from './tab-news';
import type { Tools } from './tools';
import { watchQueue } from './watch-queue';
import { forgetOpenAttempt } from './week';

/** `crypto.randomUUID` is missing on plain HTTP, where a class may well try Rounds first. */
export function newWriteId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Each notice about an attempt's submit replaces the one before. */
export const submitTopic = (attemptId: string) => `submit ${attemptId}`;

export function provideSubmission(tools: Tools) {
  const { api, queryClient, notify } = tools;
  const keyOf = (attemptId: string) => api.attemptQuery(attemptId).queryKey;
  /** A submit that seemed to fail may still arrive, and only its latest outcome is true. */
  const tell = ({ attemptId }: SubmissionInput, type: NoticeType, text: string) =>
    notify({ type, text, topic: submitTopic(attemptId) });

  return submissionMachine.provide({
    actors: {
      watchQueue: fromCallback(({ input, sendBack }) => watchQueue(input, sendBack)),
      finishAttempt: fromPromise(async ({ input: { attemptId, sent, isTimeUp } }) => {
        if (!sent) throw new Error(`Cannot finish attempt ${attemptId}, which is not loaded.`);
        return api.finishAttempt(attemptId, { answers: sent.carried.map(toUpdate), isTimeUp });
      }),
      // Not through the cache, where a read from before the submit could stand in for this one.
      readAttempt: fromPromise(({ input, signal }) => api.readAttempt(input.attemptId, signal)),
    },
    actions: {
      takeAnswers: assign(({ context: { attemptId, answerSync, isTimeUp } }) => {
        const cached = queryClient.getQueryData(keyOf(attemptId));
        if (!cached) return { sent: null };
        const { outbox, confirmed } = answerSync.getSnapshot().context;
        const attempt = mergeAnswers(cached, Object.values(confirmed));
        const carried = answersToSubmit(attempt, outbox, { isTimeUp, writeId: newWriteId() });
        return { sent: { attempt, outbox, carried } };
      }),
      refetch: ({ context }) => refresh(queryClient, api.attemptQuery(context.attemptId)),
      announceEnd({ context, event }) {
        const { attemptId, sent } = context;
        const attempt = attemptIn(event);
        queryClient.setQueryData(keyOf(attemptId), attempt);
        refresh(queryClient, api.attemptQuery(attemptId));
        forgetQuizState(tools, attempt.quiz);
        tellOtherTabs({ type: 'attempt.submitted', attemptId });
        const quiz = queryClient.getQueryData(api.quizQuery(attempt.quiz).queryKey);
        const words = messages.attempt;
        const isAsShown = sent && endedAsShown(sent, attempt);
        // The platform may have given the attempt up before the submit reached it.
        if (attempt.status === 'abandoned') tell(context, 'error', words.abandoned);
        else if (!isAsShown) tell(context, 'warning', words.endedOtherwise);
        else if (attempt.mock) tell(context, 'success', words.mockSubmitted);
        else tell(context, 'success', words.submitted(quiz?.name));
      },
      announceMoreTime({ context, event }) {
        queryClient.setQueryData(keyOf(context.attemptId), attemptIn(event));
        tell(context, 'base', messages.attempt.moreTime);
      },
      notifyFailure: ({ context, event }) =>
        tell(context, 'error', messages.errors.submit(context.failure ?? failureIn(event))),
      notifyNotSubmitted: ({ context }) => tell(context, 'warning', messages.attempt.notSubmitted),
      notifyUnconfirmed: ({ context }) =>
        tell(context, 'warning', messages.attempt.submitUnconfirmed),
    },
  });
}

/** Ending an attempt changes the quiz's table, and whether another may be started. */
export function forgetQuizState(tools: Tools, quizId: string): void {
  const { api, queryClient, deviceCache } = tools;
  const attempts = api.attemptsQuery(quizId);
  deviceCache.forget(attempts.queryKey);
  void queryClient.resetQueries(attempts);
  refresh(queryClient, api.quizQuery(quizId));
  forgetOpenAttempt(tools, quizId);
}
