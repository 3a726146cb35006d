import { QueryObserver } from '@tanstack/react-query';
import { assertEvent, enqueueActions, fromCallback, fromPromise, sendTo } from 'xstate';
import { refresh } from '../api/refresh';
import { mergeAnswer, withReactions } from '../domain/attempt';
import { isFinished } from '../domain/attempt-rows';
import { pagingOf } from '../domain/behaviour';
import { REVIEW_TOAST_MS } from '../domain/constants';
import { timeLeft } from '../domain/countdown';
import { toFailure } from '../domain/failure';
import { overtakenIn, slotKey } from '../domain/outbox';
import { describeChange } from '../domain/submission';
import type { AnswerSyncActor } from '../machines/answer-sync.machine';
import { attemptMachine, type AttemptEvent } from '../machines/attempt.machine';
import { deadlineMachine } from '../machines/deadline.machine';
import { attemptIn } from '../machines/effects';
import { reactionsMachine } from '../machines/reactions.machine';
import type { SubmissionRequest } from '../machines/submission.machine';
import { messages } from '../messages';
import { formatDuration } from '../messages/format';
import { provideBehaviours } from './behaviours';
import type { Runtime } from './runtime';
import { scrollToTop } from './scroll/jump';
import { forgetQuizState, newWriteId, submitTopic } from './submit';
import { failureNotice } from './tools';

const CLOCK_TICK_MS = 500;

export function provideAttempt(tools: Runtime, answerSync: AnswerSyncActor, attemptId: string) {
  const { api, queryClient, session, notify } = tools;
  const query = api.attemptQuery(attemptId);
  const cached = () => queryClient.getQueryData(query.queryKey);
  const refetch = () => refresh(queryClient, query);
  const { slotCommand, pageTurn, showConflict } = provideBehaviours(tools, answerSync, attemptId);

  const watchAttempt = fromCallback(({ sendBack }) => {
    const report = (event: AttemptEvent) => sendBack(event);
    const observer = new QueryObserver(queryClient, query);
    const reportResult = () => {
      const { data, error, isFetching } = observer.getCurrentResult();
      if (data) report({ type: 'attempt.received', attempt: data });
      if (error && !isFetching) report({ type: 'attempt.failed', failure: toFailure(error) });
    };
    // Deferred, so that a submission that has just written to the cache ends its own step first.
    const stopObserving = observer.subscribe(() => queueMicrotask(reportResult));
    const failures = answerSync.on('save.failed', (save) => {
      if (save.attemptId !== attemptId) return;
      if (save.failure.isShutOut) report({ type: 'save.refused' });
      if (save.failure.is('slot_closed')) refetch();
    });
    reportResult();
    return () => {
      stopObserving();
      failures.unsubscribe();
      // By the time the student is back, another device may have left this page for good, or have
      // begun an attempt that hides a mock's keys.
      const left = cached();
      if (pagingOf(left) || (left?.mock && isFinished(left))) void queryClient.resetQueries(query);
    };
  });

  const submissionLink = fromCallback(({ sendBack, receive }) => {
    // Looked up each time, since it goes when the student's session does.
    const submission = () => session.getSnapshot().context.submissions[attemptId];
    session.send({ type: 'attempt.opened', attemptId, answerSync });
    const news = submission()?.on('*', sendBack);
    receive((event) => submission()?.send(event as SubmissionRequest));
    return () => {
      news?.unsubscribe();
      submission()?.send({ type: 'page.left' });
    };
  });

  const deadline = deadlineMachine.provide({
    actors: {
      // Each tick reads the clock afresh, so a phone that slept loses no time.
      watchClock: fromCallback(({ sendBack }) => {
        const timer = setInterval(() => {
          const remaining = timeLeft(cached(), Date.now());
          const isFetching = queryClient.isFetching(query) > 0;
          if (remaining < Infinity) sendBack({ type: 'clock.read', remaining, isFetching });
        }, CLOCK_TICK_MS);
        return () => clearInterval(timer);
      }),
    },
    actions: {
      refetch,
      notifyTimeLow: ({ event: { remaining } }) =>
        notify({ type: 'warning', text: messages.attempt.timeLow(formatDuration(remaining)) }),
    },
  });

  const reactions = reactionsMachine.provide({
    actors: {
      sendReaction: fromPromise(async ({ input: { questionId, profile, reaction, on } }) => {
        const updated = await (profile
          ? api.toggleReaction(profile._id, reaction, on)
          : api.createReactions(questionId, reaction, on));
        // A read that set out before the click would bring the old counts back.
        if (queryClient.isFetching(query) > 0) refetch();
        queryClient.setQueryData(
          query.queryKey,
          (was) => was && withReactions(was, questionId, updated),
        );
        return updated;
      }),
    },
    actions: { notifyFailure: failureNotice(tools, 'reaction') },
  });

  return attemptMachine.provide({
    actors: { watchAttempt, submissionLink, deadline, reactions, slotCommand, pageTurn },
    actions: {
      queueAnswer: enqueueActions(({ event, enqueue }) => {
        assertEvent(event, 'answer.changed');
        const { slot, answer } = event;
        const attempt = cached();
        const entry = attempt?.data.find((candidate) => candidate.slot === slot);
        if (!attempt || !entry) {
          console.error(`Cannot update slot ${slot}: attempt ${attemptId} has no such slot.`);
          return;
        }
        const confirmed = answerSync.getSnapshot().context.confirmed[slotKey({ attemptId, slot })];
        const change = describeChange(attempt, mergeAnswer(entry, confirmed), answer, newWriteId());
        enqueue.sendTo(answerSync, { type: 'answer.changed', change });
      }),
      releaseAnswers: enqueueActions(({ event, enqueue }) => {
        const overtaken = overtakenIn(answerSync.getSnapshot().context.outbox, attemptIn(event));
        if (overtaken.length > 0) enqueue.sendTo(answerSync, { type: 'slots.closed', overtaken });
      }),
      reconcileAnswers: sendTo(answerSync, ({ event }) => ({
        type: 'attempt.ended' as const,
        attempt: attemptIn(event),
      })),
      refetch,
      clearAttempt({ context }) {
        queryClient.removeQueries(query);
        tools.deviceCache.forget(query.queryKey);
        if (context.quizId) forgetQuizState(tools, context.quizId);
      },
      scrollToTop,
      announceReview({ event }) {
        const { number, mock } = attemptIn(event);
        if (!mock) notify({ text: messages.attempt.reviewing(number), duration: REVIEW_TOAST_MS });
      },
      notifyTimeUp: () =>
        notify({ type: 'warning', text: messages.attempt.timeUp, topic: submitTopic(attemptId) }),
      notifyDenial: failureNotice(tools, 'reason'),
      notifyLoadFailure: failureNotice(tools, 'openAttempt'),
      showConflict,
      showNewPage: () => window.scrollTo({ top: 0, behavior: 'instant' }),
      notifyMovedOn({ event }) {
        const paging = pagingOf(attemptIn(event));
        if (paging) notify({ text: messages.attempt.paging.movedOn(paging.page + 1) });
      },
    },
  });
}
