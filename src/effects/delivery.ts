import { fromPromise } from 'xstate';
import { failureIn, toFailure } from '../domain/failure';
import { deliveryMachine } from '../machines/delivery.machine';
import { messages } from '../messages';
import type { Tools } from './tools';

export function provideDelivery({ api, notify }: Tools, resourceId: string, onSent?: () => void) {
  const topic = `delivery ${resourceId}`;
  const announceCancelled = () => notify({ topic, text: messages.telegram.sendCancelled });
  const announceFailure = (error: unknown) =>
    notify({ topic, type: 'error', text: messages.errors.sendFile(toFailure(error)) });

  function announceEnd(serverWords: string | null): void {
    if (serverWords === null) {
      announceCancelled();
      return;
    }
    notify({ topic, type: 'success', text: messages.course.sent(serverWords) });
    onSent?.();
  }

  return deliveryMachine.provide({
    actors: {
      sendFile: fromPromise(({ signal }) => {
        const sending = api.sendResource(resourceId);
        // It outlives its page, and a cancel may come too late. The student is still told.
        signal.addEventListener('abort', () => void sending.then(announceEnd, announceFailure));
        return sending;
      }),
    },
    actions: {
      announceSending: () => notify({ topic, text: messages.course.sending }),
      announceEnd: (_, serverWords) => announceEnd(serverWords),
      notifyFailure: ({ event }) => announceFailure(failureIn(event)),
      callOff: () =>
        void api
          .cancelSend(resourceId)
          .then(announceCancelled, () =>
            notify({ topic, type: 'error', text: messages.telegram.sendNotCancelled }),
          ),
    },
  });
}
