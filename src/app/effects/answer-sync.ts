import { fromCallback, fromPromise, type EventObject } from 'xstate';
import { refresh } from '../../api/refresh';
import { withAnswer, type ConfirmedAnswer, type HeldAttempt } from '../../domain/attempt';
import { toUpdate } from '../../domain/outbox';
import { answerSyncMachine, type AnswerSyncEvent } from '../../machines/answer-sync.machine';
import { messages } from '../../messages';
import { afterPaint } from '../after-paint';
import { listen } from '../listen';
import { parseStored } from '../storage/device';
import { readUnsent, toUnsent, unsentPrefix, writeOutbox } from '../storage/unsent-answers';
import { hearOtherTabs, tellOtherTabs } from './tab-news';
import { failureNotice, type Tools } from './tools';

export function provideAnswerSync(tools: Tools) {
  const { api, queryClient, notify } = tools;
  let hasWarnedOfStorage = false;

  function cache(confirmed: ConfirmedAnswer): void {
    api.noteConfirmed(confirmed);
    const { queryKey } = api.attemptQuery(confirmed.attemptId);
    // The queue outlives the attempt's page, and so its place in memory.
    if (!queryClient.getQueryData(queryKey)) {
      tools.copies.amend<HeldAttempt>(queryKey, (held) => withAnswer(held, confirmed));
    }
    // One slot is news of only that slot, so the rest stays as old as it was.
    const updatedAt = queryClient.getQueryState(queryKey)?.dataUpdatedAt;
    queryClient.setQueryData(queryKey, (held) => held && withAnswer(held, confirmed), {
      updatedAt,
    });
  }

  const watchDevice = fromCallback<EventObject, { userId: string }>(({ input, sendBack }) => {
    const report = (event: AnswerSyncEvent) => sendBack(event);
    const reportNetwork = () => report({ type: 'network.changed', isOnline: navigator.onLine });
    reportNetwork();
    report({ type: 'storage.read', stored: readUnsent(input.userId) });

    const stops = [
      listen('online', reportNetwork),
      listen('offline', reportNetwork),
      listen('storage', ({ key, oldValue, newValue }) => {
        if (!key?.startsWith(unsentPrefix(input.userId))) return;
        const stored = toUnsent(parseStored(newValue));
        const goneWrite = toUnsent(parseStored(oldValue))?.writeId;
        report({ type: 'storage.read', stored: stored ? [stored] : [], goneWrite });
      }),
      hearOtherTabs((news) => {
        if (news.type === 'answer.confirmed') cache(news.confirmed);
        else refresh(queryClient, api.attemptQuery(news.attemptId));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });

  return answerSyncMachine.provide({
    actors: {
      watchDevice,
      saveAnswer: fromPromise(async ({ input, signal }) => {
        // It is on the device already, so showing the tap comes first.
        await afterPaint();
        // The student may have logged out meanwhile, and the call takes whoever's token is current.
        signal.throwIfAborted();
        return api.updateAnswer(input.attemptId, toUpdate(input));
      }),
    },
    actions: {
      storeOutbox({ context: { userId, before, outbox } }) {
        if (writeOutbox(userId, before, outbox) || hasWarnedOfStorage) return;
        hasWarnedOfStorage = true;
        notify({ type: 'warning', text: messages.attempt.storageFull });
      },
      cacheConfirmed(_, confirmed) {
        cache(confirmed);
        tellOtherTabs({ type: 'answer.confirmed', confirmed });
      },
      notifyFailure: () => tools.notify({ type: 'error', text: messages.errors.saveAnswer }),
      notifyRefusal: failureNotice(tools, 'reason'),
      notifyConflict: () => notify({ type: 'warning', text: messages.attempt.conflictFound }),
    },
  });
}
