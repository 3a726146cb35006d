import { assign, enqueueActions, setup, type ActorRefFrom } from 'xstate';
import type { Notice } from '../domain/notice';
import { toastMachine } from './toast.machine';

export type ToastActor = ActorRefFrom<typeof toastMachine>;

const childId = (id: number) => `toast-${id}`;

export const notificationsMachine = setup({
  types: {
    context: {} as { toasts: ToastActor[]; lastId: number },
    events: {} as
      { type: 'notice.raised'; notice: Notice; at: number } | { type: 'toast.gone'; id: number },
  },
  actors: { toast: toastMachine },
  actions: {
    addToast: assign(({ context, spawn }, { notice, at }: { notice: Notice; at: number }) => {
      // An id is a timestamp, nudged on when two fall in one millisecond.
      const id = Math.max(at, context.lastId + 1);
      const toast = spawn('toast', { id: childId(id), input: { ...notice, id } });
      return { toasts: [...context.toasts, toast], lastId: id };
    }),
    /** The one that has gone, or the one that a new notice outdates. */
    dropToast: enqueueActions(({ context: { toasts }, event, enqueue }) => {
      const dropped = toasts.find((toast) =>
        event.type === 'toast.gone'
          ? toast.id === childId(event.id)
          : toast.getSnapshot().context.topic === (event.notice.topic ?? event.notice.text),
      );
      if (!dropped) return;
      enqueue.stopChild(dropped);
      enqueue.assign({ toasts: toasts.filter((toast) => toast !== dropped) });
    }),
  },
}).createMachine({
  id: 'notifications',
  description: 'Starts a toast for each notice, and drops it once it has gone or is outdated.',
  context: { toasts: [], lastId: 0 },
  on: {
    'notice.raised': { actions: ['dropToast', { type: 'addToast', params: ({ event }) => event }] },
    'toast.gone': { actions: 'dropToast' },
  },
});
