import { type Model } from '../support/model';

export default {
  events: [
    { type: 'notice.raised', notice: { text: 'Saved' }, at: 1 },
    { type: 'notice.raised', notice: { text: 'Sent' }, at: 1 },
    { type: 'toast.gone', id: 1 },
  ],
  distinguish: ({ toasts }) => Math.min(toasts.length, 2),
  states: {
    // Even two that were raised in the same millisecond.
    '': ({ context: { toasts } }) => new Set(toasts.map(({ id }) => id)).size === toasts.length,
  },
} satisfies Model;
