import { fromCallback, fromPromise, type EventObject } from 'xstate';
import { refresh } from '../../api/refresh';
import { keepNewerAnswers, type HeldAttempt } from '../../domain/attempt';
import { isFinished } from '../../domain/attempt-rows';
import { toFailure } from '../../domain/failure';
import { answersToSubmit, endedAsShown, type Submission } from '../../domain/submission';
import { messages } from '../../messages';
import {
  finishAttempt,
  flushAnswers,
  isSignedIn,
  newWriteId,
  settleAnswers,
  type AnswerSyncActor,
} from './submit';
import { tellOtherTabs } from './tab-news';
import type { Tools } from './tools';

/** Runs an attempt's submit and tells the student how it went, whether or not its page stays. */
export function submitEffects(tools: Tools, answerSync: AnswerSyncActor, attemptId: string) {
  const { api, queryClient, notify } = tools;
  const query = api.attemptQuery(attemptId);
  let submission: Submission | undefined;
  /** Undefined while a submit still waits for the queue. */
  let reply: Promise<HeldAttempt> | undefined;

  function flush(signal: AbortSignal) {
    reply = undefined;
    return flushAnswers(answerSync, attemptId, signal);
  }

  function finish({ isTimeUp }: { isTimeUp: boolean }): Promise<HeldAttempt> {
    const attempt = queryClient.getQueryData(query.queryKey);
    if (!attempt) throw new Error(`Cannot finish attempt ${attemptId}, which is not loaded.`);
    const { outbox } = answerSync.getSnapshot().context;
    const carried = answersToSubmit(attempt, outbox, { isTimeUp, writeId: newWriteId() });
    submission = { attempt, outbox, carried };
    reply = finishAttempt(tools, answerSync, submission, { isTimeUp });
    return reply;
  }

  function announce(attempt: HeldAttempt): void {
    queryClient.setQueryData(query.queryKey, attempt);
    refresh(queryClient, query);
    forgetQuizState(tools, attempt.quiz);
    tellOtherTabs({ type: 'attempt.submitted', attemptId });
    const quiz = queryClient.getQueryData(api.quizQuery(attempt.quiz).queryKey);
    const hasEndedAsShown = submission && endedAsShown(submission, attempt);
    // The platform may have given the attempt up before the submit reached it.
    if (attempt.status === 'abandoned') notify({ type: 'error', text: messages.attempt.abandoned });
    else if (!hasEndedAsShown) notify({ type: 'warning', text: messages.attempt.endedOtherwise });
    else notify({ type: 'success', text: messages.attempt.submitted(quiz?.name) });
  }

  function resume(attempt: HeldAttempt): void {
    queryClient.setQueryData(query.queryKey, (held) => keepNewerAnswers(held, attempt));
    // Answers that were refused as too late can be saved after all.
    answerSync.send({ type: 'flush.requested' });
    notify({ text: messages.attempt.moreTime });
  }

  /** A submit that failed may have gone through all the same. */
  async function recover(error: unknown): Promise<HeldAttempt> {
    if (!isSignedIn(answerSync)) throw error;
    const attempt = await queryClient.query({ ...query, staleTime: 0 }).catch(() => undefined);
    if (!attempt || !isFinished(attempt) || !isSignedIn(answerSync)) throw error;
    settleAnswers(answerSync, attempt);
    return attempt;
  }

  /** Says nothing once the student has gone, since the next one must not see it. */
  async function seeThrough(): Promise<void> {
    try {
      const attempt = await reply?.catch(recover);
      if (!isSignedIn(answerSync)) return;
      if (!attempt) notify({ type: 'warning', text: messages.attempt.notSubmitted });
      else if (isFinished(attempt)) announce(attempt);
      else resume(attempt);
    } catch (error) {
      if (isSignedIn(answerSync))
        notify({ type: 'error', text: messages.errors.submit(toFailure(error)) });
    }
  }

  return {
    announce,
    resume,
    actors: {
      flushAnswers: fromPromise<undefined>(({ signal }) => flush(signal)),
      finishAttempt: fromPromise<HeldAttempt, { isTimeUp: boolean }>(({ input }) => finish(input)),
      watchSubmit: fromCallback<EventObject, { isCutShort: () => boolean }>(({ input }) => () => {
        if (input.isCutShort()) void seeThrough();
      }),
    },
  };
}

/** Ending an attempt changes the quiz's table, and whether another may be started. */
export function forgetQuizState({ api, queryClient, copies }: Tools, quizId: string): void {
  const attempts = api.attemptsQuery(quizId);
  copies.forget(attempts.queryKey);
  void queryClient.resetQueries(attempts);
  refresh(queryClient, api.quizQuery(quizId));
}
