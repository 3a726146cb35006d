import { createLocks } from '../../store/locks';
import type { Store } from '../../store/store';
import type { Listener, Messenger } from '../messenger';
import { asApiSignal, createClient } from './client';
import { createDocumentSender } from './documents';
import { describeFault, toSendFailure } from './failures';
import { downloadPictures } from './pictures';
import { poll } from './poller';
import { reply } from './replies';
import { createTextSender } from './texts';

interface TelegramOptions {
  token: string;
  /** The Bot API server, with no trailing slash. */
  apiRoot: string;
  store: Store;
  /** The first pause before polling is tried again. */
  retryMs?: number;
}

export function createTelegramMessenger(options: TelegramOptions): Messenger {
  const { token, apiRoot, store, retryMs = 2000 } = options;
  const stopping = new AbortController();
  const client = createClient(token, apiRoot, stopping.signal);
  const locks = createLocks(store);
  const send = createDocumentSender(client, store, locks);
  const underWay = new Set<Promise<void>>();
  let listener: Listener | undefined;
  let link: string | null = null;
  let pollingFault: string | null = null;

  function warnOf(what: string) {
    return (error: unknown) => {
      if (!stopping.signal.aborted) listener?.warn(`${what} ${describeFault(error)}`);
    };
  }

  /** Runs beside the rest, so that one slow chat holds up no other, and is awaited by `stop`. */
  function inBackground(work: Promise<void>): void {
    const tracked = work
      .catch(warnOf('The Telegram bot could not answer a message.'))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  }

  return {
    kind: 'telegram',
    link: () => link,
    reaches: (chatId) => /^\d+$/.test(chatId),
    findFault: () =>
      client.api.getMe(asApiSignal(stopping.signal)).then(() => pollingFault, describeFault),

    start(given) {
      listener = given;
      inBackground(
        poll({
          client,
          locks,
          retryMs,
          onName: (username) => (link = `https://t.me/${username}`),
          onFault: (fault) => (pollingFault = fault),
          onMessage: (message) => inBackground(reply(client, given, message)),
          warn: (message) => given.warn(message),
        }),
      );
    },

    async stop() {
      stopping.abort();
      while (underWay.size > 0) await Promise.all(underWay);
    },

    // A private chat has its user's id.
    readPictures: (chatId) =>
      downloadPictures(client, Number(chatId), warnOf('A Telegram picture was left out.')),

    sendDocument: (chatId, document, cancelled) =>
      send({ chatId, cancelled }, document).catch((error: unknown) => {
        throw toSendFailure(error);
      }),

    sendText: createTextSender(client, warnOf('A Telegram reminder may not have arrived.')),
  };
}
