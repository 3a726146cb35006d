import { queryOptions } from '@tanstack/react-query';
import type { Delivery, InboxMessage, TelegramProfile } from '#contract/telegram';
import { Failure } from '../domain/failure';
import type { Http } from './http';

/** The server says nothing until it has passed the whole file on, which may be 50 MB. */
const SEND_PATIENCE_MS = 300_000;

export function telegramCalls(http: Http) {
  return {
    linkTelegram: (password: string) =>
      http.get<TelegramProfile>('/telegram', { query: { password } }),

    /** Resolves to the server's word of success. */
    async sendResource(id: string): Promise<string> {
      const path = `/telegram/send/resource/${encodeURIComponent(id)}`;
      const { status, message } = await http.post<Delivery>(path, { patienceMs: SEND_PATIENCE_MS });
      if (!status) throw new Failure('unexpected', { userMessage: message });
      return message;
    },

    inboxQuery: () =>
      queryOptions({
        queryKey: ['inbox'],
        queryFn: ({ signal }) => http.get<InboxMessage[]>('/inbox', { signal }),
        staleTime: 0,
      }),
    startInbox: () => http.post<InboxMessage[]>('/inbox/start'),
  };
}
