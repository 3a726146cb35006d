import { isSendable, unsentOf } from '../domain/outbox';
import type { AnswerSyncActor } from '../machines/answer-sync.machine';
import type { QueueNews } from '../machines/submission.machine';

interface Watched {
  answerSync: AnswerSyncActor;
  attemptId: string;
  /** Left out, all of the attempt's answers are waited for. */
  slot?: number;
}

/** Reports when no answer is left to send, or when one cannot be sent. Returns the way to stop. */
export function watchQueue(watched: Watched, report: (news: QueueNews) => void): () => void {
  const { answerSync, attemptId, slot } = watched;
  const isWatched = (one: { slot: number }) => slot === undefined || one.slot === slot;
  function check() {
    const unsent = unsentOf(answerSync.getSnapshot().context.outbox, attemptId).filter(isWatched);
    if (unsent.some(isSendable)) return;
    report({ type: 'queue.emptied', hasConflict: unsent.some(({ conflict }) => conflict) });
  }
  const subscriptions = [
    answerSync.subscribe(check),
    answerSync.on('save.failed', (save) => {
      if (save.attemptId === attemptId && (isWatched(save) || save.failure.isOutage)) report(save);
    }),
  ];
  check();
  return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
}
