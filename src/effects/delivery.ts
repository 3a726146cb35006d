import { fromPromise } from 'xstate';
import type { Failure } from '../domain/failure';
import { deliveryMachine } from '../machines/delivery.machine';
import { messages } from '../messages';
import type { Tools } from './tools';

export function provideDelivery({ api, notify }: Tools, resourceId: string) {
  const topic = `delivery ${resourceId}`;
  const notifyFailure = (failure: Failure) =>
    notify({ topic, type: 'error', text: messages.errors.sendFile(failure) });
  return deliveryMachine.provide({
    actors: {
      // Leaving the page does not call it off, so it is given no signal.
      sendFile: fromPromise(() => api.sendResource(resourceId)),
    },
    actions: {
      announceSending: () => notify({ topic, text: messages.course.sending }),
      announceSent: (_, text) =>
        notify({ topic, type: 'success', text: messages.course.sent(text) }),
      notifyFailure: (_, failure) => notifyFailure(failure),
      callOff: () =>
        void api.cancelSend(resourceId).then(
          () => notify({ topic, text: messages.telegram.sendCancelled }),
          () => notify({ topic, type: 'error', text: messages.telegram.sendNotCancelled }),
        ),
    },
  });
}
