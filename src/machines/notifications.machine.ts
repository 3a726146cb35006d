import { assign, setup, stopChild, type ActorRefFrom } from 'xstate';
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
    stopToast: stopChild((_, id: number) => childId(id)),
    removeToast: assign({
      toasts: ({ context }, id: number) =>
        context.toasts.filter((toast) => toast.id !== childId(id)),
    }),
  },
}).createMachine({
  id: 'notifications',
  description: 'Starts a toast for each notice, and drops it once it has gone.',
  context: { toasts: [], lastId: 0 },
  on: {
    'notice.raised': { actions: { type: 'addToast', params: ({ event }) => event } },
    'toast.gone': {
      actions: [
        { type: 'stopToast', params: ({ event }) => event.id },
        { type: 'removeToast', params: ({ event }) => event.id },
      ],
    },
  },
});
