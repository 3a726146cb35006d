import { queryOptions } from '@tanstack/react-query';
import type { Language } from '#contract/explanations';
import { Failure } from '../domain/failure';
import type { Http } from './http';

/** The server says nothing until it has passed the whole file on, which may be 50 MB. */
const SEND_PATIENCE_MS = 300_000;

export function telegramCalls(http: Http) {
  return {
    linkTelegram: (password: string) => http.get('/telegram', { query: { password } }),

    /** Resolves to the server's word of success, or to null if the send was called off. */
    async sendResource(id: string): Promise<string | null> {
      const call = { params: { id }, patienceMs: SEND_PATIENCE_MS };
      const { status, message, isCancelled } = await http.post('/telegram/send/resource/:id', call);
      if (isCancelled) return null;
      if (!status) throw new Failure('unexpected', { userMessage: message });
      return message;
    },
    cancelSend: (id: string) => http.post('/telegram/cancel/resource/:id', { params: { id } }),

    inboxQuery: () =>
      queryOptions({
        queryKey: ['inbox'],
        queryFn: ({ signal }) => http.get('/inbox', { signal }),
        staleTime: 0,
      }),
    startInbox: (language: Language) => http.post('/inbox/start', { query: { language } }),
  };
}
