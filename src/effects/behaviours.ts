import { assign, enqueueActions, fromCallback, fromPromise, sendTo } from 'xstate';
import { isSameAnswer } from '#contract/answers';
import type { SlotNews } from '#contract/attempts';
import { refresh } from '../api/refresh';
import { mergeAnswers, savedAnswer, type CachedAttempt } from '../domain/attempt';
import { withSlotNews } from '../domain/behaviour';
import { Failure, failureIn } from '../domain/failure';
import { toUpdate, unsentOf } from '../domain/outbox';
import { answersToSubmit, clashesIn } from '../domain/submission';
import type { AnswerSyncActor } from '../machines/answer-sync.machine';
import { attemptIn } from '../machines/effects';
import { pageTurnMachine } from '../machines/page-turn.machine';
import { slotCommandMachine } from '../machines/slot-command.machine';
import { messages } from '../messages';
import { scrollToQuestion } from './scroll/jump';
import { newWriteId } from './submit';
import { tellOtherTabs } from './tab-news';
import type { Tools } from './tools';
import { watchQueue } from './watch-queue';

/** What an attempt's page does besides answering and submitting: its checks and its page turns. */
export function provideBehaviours(tools: Tools, answerSync: AnswerSyncActor, attemptId: string) {
  const { api, queryClient, notify } = tools;
  const query = api.attemptQuery(attemptId);
  const answers = () => answerSync.getSnapshot().context;
  const refetch = () => refresh(queryClient, query);
  const flush = { type: 'flush.requested', attemptId } as const;

  /** The attempt with every answer that the platform is known to hold. */
  function held(): CachedAttempt | undefined {
    const cached = queryClient.getQueryData(query.queryKey);
    return cached && mergeAnswers(cached, Object.values(answers().confirmed));
  }

  function show(change: (attempt: CachedAttempt) => CachedAttempt): void {
    // A read that set out before the change would undo it on screen.
    if (queryClient.isFetching(query) > 0) refetch();
    queryClient.setQueryData(query.queryKey, (was) => was && change(was));
    tellOtherTabs({ type: 'attempt.changed', attemptId });
  }

  function showSlots(news: SlotNews): SlotNews {
    show((attempt) => withSlotNews(attempt, news));
    return news;
  }

  function showConflict(): void {
    notify({ type: 'warning', text: messages.attempt.conflictFound });
    const disputed = unsentOf(answers().outbox, attemptId).find(({ conflict }) => conflict);
    if (disputed) scrollToQuestion(disputed.slot);
  }

  const slotCommand = slotCommandMachine.provide({
    actors: {
      watchQueue: fromCallback(({ input: { slot }, sendBack }) =>
        watchQueue({ answerSync, attemptId, slot }, sendBack),
      ),
      // Never aborted: the reply belongs in the cache even if the student has left the page.
      sendCommand: fromPromise(async ({ input: { slot, action, step, answer } }) => {
        const entry = held()?.data.find((one) => one.slot === slot);
        // Another tab may have changed the answer while this one was being saved.
        if (!entry || (action === 'check' && !isSameAnswer(answer, savedAnswer(entry)))) {
          throw new Failure(409, {
            code: 'slot_changed',
            userMessage: messages.attempt.behaviour.changed,
          });
        }
        const { revision } = entry;
        return showSlots(await api.actOnSlot(attemptId, { slot, action, step, revision }));
      }),
      readSlot: fromPromise(async ({ input: { slot }, signal }) =>
        showSlots(await api.readSlot(attemptId, slot, signal)),
      ),
    },
    actions: {
      flushQueue: sendTo(answerSync, flush),
      refetch,
      notifyFailure({ context: { request, failure } }) {
        const words = messages.attempt.behaviour;
        const reason = failure && messages.errors.reason(failure);
        if (failure?.is('slot_changed')) notify({ type: 'warning', text: words.changed });
        else notify({ type: 'error', text: words.notDone[request.action](reason ?? '') });
      },
      notifyNothingNew: () => notify({ text: messages.attempt.behaviour.nothingNew }),
    },
  });

  const pageTurn = pageTurnMachine.provide({
    actors: {
      watchQueue: fromCallback(({ sendBack }) => watchQueue({ answerSync, attemptId }, sendBack)),
      turnPage: fromPromise(({ input: { page, carried } }) =>
        api.turnPage(attemptId, { page, answers: carried.map(toUpdate) }),
      ),
    },
    actions: {
      flushQueue: sendTo(answerSync, flush),
      takeAnswers: assign(() => {
        const attempt = held();
        const options = { isTimeUp: false, writeId: newWriteId() };
        return { carried: attempt ? answersToSubmit(attempt, answers().outbox, options) : [] };
      }),
      reportConflicts: enqueueActions(({ context, event, enqueue }) => {
        for (const clash of clashesIn(failureIn(event), context.carried)) {
          enqueue.sendTo(answerSync, { type: 'conflict.found', ...clash });
        }
      }),
      // Deferred, until `answerSync` has heard of the conflicts.
      showConflict: () => queueMicrotask(showConflict),
      showPage: ({ event }) => show(() => attemptIn(event)),
      refetch,
      notifyFailure({ event }) {
        const reason = messages.errors.reason(failureIn(event));
        notify({ type: 'error', text: messages.attempt.paging.notTurned(reason) });
      },
    },
  });

  return { slotCommand, pageTurn, showConflict };
}
