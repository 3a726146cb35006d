import { QueryObserver } from '@tanstack/react-query';
import { fromCallback, fromPromise } from 'xstate';
import { refresh } from '../../api/refresh';
import { withReactions, type HeldAttempt } from '../../domain/attempt';
import { REVIEW_TOAST_MS } from '../../domain/constants';
import { clockEvent, isDoubtfulJump, timeLeft } from '../../domain/countdown';
import { toFailure } from '../../domain/failure';
import { unsentOf, type Outbox } from '../../domain/outbox';
import { describeChange, endedAsShown } from '../../domain/submission';
import { attemptMachine, type AttemptEvent } from '../../machines/attempt.machine';
import { reactionsMachine } from '../../machines/reactions.machine';
import { messages } from '../../messages';
import { formatDuration } from '../../messages/format';
import { scrollToQuestion, scrollToTop } from '../scroll/jump';
import {
  finishAttempt,
  flushAnswers,
  newWriteId,
  settleAnswers,
  type AnswerSyncActor,
} from './submit';
import { tellOtherTabs } from './tab-news';
import { failureNotice, type Tools } from './tools';

const CLOCK_TICK_MS = 500;

export function provideAttempt(tools: Tools, answerSync: AnswerSyncActor, attemptId: string) {
  const { api, queryClient, notify } = tools;
  const query = api.attemptQuery(attemptId);
  const held = () => queryClient.getQueryData(query.queryKey);
  const refetch = () => refresh(queryClient, query);
  /** What was on screen when the last submit went out. */
  let shown: { attempt: HeldAttempt; outbox: Outbox } | undefined;

  const watchAttempt = fromCallback(({ sendBack }) => {
    const report = (event: AttemptEvent) => sendBack(event);
    const observer = new QueryObserver(queryClient, query);
    const reportResult = () => {
      const { data, error, isFetching } = observer.getCurrentResult();
      if (data) report({ type: 'attempt.received', attempt: data });
      if (error && !isFetching) report({ type: 'attempt.failed', failure: toFailure(error) });
    };
    const stopObserving = observer.subscribe(reportResult);
    const refusals = answerSync.on('attempt.refused', (refusal) => {
      if (refusal.attemptId === attemptId) report({ type: 'save.refused' });
    });
    reportResult();
    return () => {
      stopObserving();
      refusals.unsubscribe();
    };
  });

  // Each tick reads the clock afresh, so a phone that slept loses no time.
  const watchClock = fromCallback(({ sendBack }) => {
    let before = timeLeft(held(), Date.now());
    let isConfirmed = false;
    let hasAskedTime = false;
    const timer = setInterval(() => {
      // The device's copy may hold a deadline that has since been extended.
      isConfirmed ||= queryClient.isFetching(query) === 0;
      if (!isConfirmed) return;
      const remaining = timeLeft(held(), Date.now());
      hasAskedTime = !hasAskedTime && isDoubtfulJump(before, remaining);
      if (hasAskedTime) {
        isConfirmed = false;
        refetch();
        return;
      }
      const event = clockEvent(before, remaining);
      before = remaining;
      if (event) sendBack(event);
    }, CLOCK_TICK_MS);
    return () => clearInterval(timer);
  });

  const reactions = reactionsMachine.provide({
    actors: {
      sendReaction: fromPromise(async ({ input: { questionId, profile, reaction } }) => {
        const updated = await (profile
          ? api.toggleReaction(profile._id, reaction)
          : api.createReactions(questionId, reaction));
        queryClient.setQueryData(
          query.queryKey,
          (was) => was && withReactions(was, questionId, updated),
        );
        return updated;
      }),
    },
    actions: { notifyFailure: failureNotice(tools, 'reaction') },
  });

  function announceSubmitted(_: unknown, attempt: HeldAttempt): void {
    queryClient.setQueryData(query.queryKey, attempt);
    refetch();
    forgetQuizState(tools, attempt.quiz);
    tellOtherTabs({ type: 'attempt.submitted', attemptId });
    const quiz = queryClient.getQueryData(api.quizQuery(attempt.quiz).queryKey);
    const hasEndedAsShown = shown && endedAsShown(shown.attempt, shown.outbox, attempt);
    // The platform may have given the attempt up before the submit reached it.
    if (attempt.status === 'abandoned') notify({ type: 'error', text: messages.attempt.abandoned });
    else if (!hasEndedAsShown) notify({ type: 'warning', text: messages.attempt.endedOtherwise });
    else notify({ type: 'success', text: messages.attempt.submitted(quiz?.name) });
    scrollToTop();
  }

  return attemptMachine.provide({
    actors: {
      watchAttempt,
      watchClock,
      reactions,
      flushAnswers: fromPromise(({ signal }) => flushAnswers(answerSync, attemptId, signal)),
      finishAttempt: fromPromise(({ input }) => {
        const attempt = held();
        if (!attempt) throw new Error(`Cannot finish attempt ${attemptId}, which is not loaded.`);
        shown = { attempt, outbox: answerSync.getSnapshot().context.outbox };
        return finishAttempt(tools, answerSync, { ...input, attempt });
      }),
    },
    actions: {
      queueAnswer(_, { slot, answer }) {
        const attempt = held();
        const entry = attempt?.data.find((candidate) => candidate.slot === slot);
        if (!attempt || !entry) {
          console.error(`Cannot update slot ${slot}: attempt ${attemptId} has no such slot.`);
          return;
        }
        const change = describeChange(attempt, entry, answer, newWriteId());
        answerSync.send({ type: 'answer.changed', change });
      },
      settleAnswers: (_, attempt) => settleAnswers(answerSync, attempt),
      refetch,
      clearAttempt({ context }) {
        queryClient.removeQueries(query);
        if (context.quizId) forgetQuizState(tools, context.quizId);
      },
      announceSubmitted,
      announceReview: (_, { number }) =>
        notify({ text: messages.attempt.reviewing(number), duration: REVIEW_TOAST_MS }),
      notifyTimeLow: (_, remaining) =>
        notify({ type: 'warning', text: messages.attempt.timeLow(formatDuration(remaining)) }),
      notifyTimeUp: () => notify({ type: 'warning', text: messages.attempt.timeUp }),
      notifyDenial: failureNotice(tools, 'reason'),
      notifyLoadFailure: failureNotice(tools, 'openAttempt'),
      notifySubmitFailure: failureNotice(tools, 'submit'),
      showConflict() {
        notify({ type: 'warning', text: messages.attempt.conflictFound });
        const unsent = unsentOf(answerSync.getSnapshot().context.outbox, attemptId);
        const disputed = unsent.find(({ conflict }) => conflict);
        if (disputed) scrollToQuestion(disputed.slot);
      },
    },
  });
}

/** Ending an attempt changes the quiz's table, and whether another may be started. */
function forgetQuizState({ api, queryClient, copies }: Tools, quizId: string): void {
  const attempts = api.attemptsQuery(quizId);
  copies.forget(attempts.queryKey);
  void queryClient.resetQueries(attempts);
  refresh(queryClient, api.quizQuery(quizId));
}
