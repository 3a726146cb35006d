import { QueryObserver } from '@tanstack/react-query';
import { fromCallback, fromPromise } from 'xstate';
import { refresh } from '../../api/refresh';
import { withReactions } from '../../domain/attempt';
import { REVIEW_TOAST_MS } from '../../domain/constants';
import { clockEvent, isDoubtfulJump, timeLeft } from '../../domain/countdown';
import { toFailure } from '../../domain/failure';
import { unsentOf } from '../../domain/outbox';
import { describeChange } from '../../domain/submission';
import { attemptMachine, type AttemptEvent } from '../../machines/attempt.machine';
import { reactionsMachine } from '../../machines/reactions.machine';
import { messages } from '../../messages';
import { formatDuration } from '../../messages/format';
import { scrollToQuestion, scrollToTop } from '../scroll/jump';
import { newWriteId, settleAnswers, type AnswerSyncActor } from './submit';
import { forgetQuizState, submitEffects } from './submit-outcome';
import { failureNotice, type Tools } from './tools';

const CLOCK_TICK_MS = 500;

export function provideAttempt(tools: Tools, answerSync: AnswerSyncActor, attemptId: string) {
  const { api, queryClient, notify } = tools;
  const query = api.attemptQuery(attemptId);
  const held = () => queryClient.getQueryData(query.queryKey);
  const refetch = () => refresh(queryClient, query);
  const submit = submitEffects(tools, answerSync, attemptId);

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

  return attemptMachine.provide({
    actors: {
      watchAttempt,
      watchClock,
      reactions,
      ...submit.actors,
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
        tools.copies.forget(query.queryKey);
        if (context.quizId) forgetQuizState(tools, context.quizId);
      },
      announceSubmitted(_, attempt) {
        submit.announce(attempt);
        scrollToTop();
      },
      resumeAttempt: (_, attempt) => submit.resume(attempt),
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
