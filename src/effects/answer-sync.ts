import { fromCallback, fromPromise, type EventObject } from 'xstate';
import { isMockId } from '#contract/mock-rules';
import { refresh } from '../api/refresh';
import { answerQueueMachine } from '../machines/answer-queue.machine';
import {
  answerSyncMachine,
  confirmedBy,
  type AnswerSyncEvent,
} from '../machines/answer-sync.machine';
import { messages } from '../messages';
import { afterPaint } from './after-paint';
import { listen } from './listen';
import { saveWithFiles } from './save-with-files';
import { parseStored } from '../storage/device';
import { pruneFiles } from '../storage/unsent-files';
import { readUnsent, toUnsent, unsentPrefix, writeOutbox } from '../storage/unsent-answers';
import { hearOtherTabs, tellOtherTabs } from './tab-news';
import { failureNotice, type Tools } from './tools';

export function provideAnswerSync(tools: Tools) {
  const { api, queryClient, deviceCache, notify } = tools;

  const watchDevice = fromCallback<EventObject, { userId: string }>(({ input, sendBack }) => {
    const report = (event: AnswerSyncEvent) => sendBack(event);
    report({ type: 'storage.read', stored: readUnsent(input.userId) });
    void pruneFiles();

    const stops = [
      listen('online', () => report({ type: 'network.returned' })),
      listen('storage', ({ key, oldValue, newValue }) => {
        if (!key?.startsWith(unsentPrefix(input.userId))) return;
        const stored = toUnsent(parseStored(newValue));
        const goneWrite = toUnsent(parseStored(oldValue))?.writeId;
        report({ type: 'storage.read', stored: stored ? [stored] : [], goneWrite });
      }),
      hearOtherTabs((news) => {
        if (news.type === 'answer.confirmed') report(news);
        else refresh(queryClient, api.attemptQuery(news.attemptId));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });

  const answerQueue = answerQueueMachine.provide({
    actors: {
      saveAnswer: fromPromise(async ({ input, signal }) => {
        // It is on the device already, so showing the tap comes first.
        await afterPaint();
        // The student may have logged out meanwhile, and the call takes whoever's token is current.
        signal.throwIfAborted();
        return saveWithFiles(api, input, signal);
      }),
    },
  });

  return answerSyncMachine.provide({
    actors: { watchDevice, answerQueue },
    actions: {
      storeOutbox({ context: { userId, before, outbox }, self }) {
        if (!writeOutbox(userId, before, outbox)) self.send({ type: 'storage.failed' });
      },
      shareConfirmed(step) {
        for (const confirmed of confirmedBy(step)) {
          deviceCache.saveAnswer(api.attemptQuery(confirmed.attemptId).queryKey, confirmed);
          tellOtherTabs({ type: 'answer.confirmed', confirmed });
        }
      },
      notifyNotSaved({ event }) {
        const { reason, saveAnswer } = messages.errors;
        // The usual words name Moodle, which a mock never reaches.
        const isMock = event.type === 'save.interrupted' && isMockId(event.sent.attemptId);
        notify({ type: 'error', text: isMock ? reason(event.failure) : saveAnswer });
      },
      notifyRefusal: failureNotice(tools, 'reason'),
      notifyConflict: () => notify({ type: 'warning', text: messages.attempt.conflictFound }),
      notifyStorageFull: () => notify({ type: 'warning', text: messages.attempt.storageFull }),
    },
  });
}
