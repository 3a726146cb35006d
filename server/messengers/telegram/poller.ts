import type { Message } from 'grammy/types';
import type { Locks } from '../../store/locks';
import { tryHold } from '../../store/try-hold';
import { asApiSignal, LONG_POLL_SECONDS, pause, retryAfter, type Client } from './client';
import { describeFault } from './failures';

const MAX_BACKOFF_FACTOR = 30;
const IDLE_MS = 200;
const CONFIRM_MS = 1000;

interface PollerOptions {
  client: Client;
  locks: Locks;
  /** The first pause after a failure, and that between looks at another process's lock. */
  retryMs: number;
  onName: (username: string) => void;
  onMessage: (message: Message) => void;
  /** Hears why a poll failed, or null after one that did not. */
  onFault: (fault: string | null) => void;
  warn: (message: string) => void;
}

/**
 * Polls for messages until the client is stopped, and never fails. grammY's own loop would not do:
 * it ends for good on a 401 or 409, and can sleep for twenty minutes after an outage.
 */
export async function poll(options: PollerOptions) {
  const { client, locks, retryMs, onName, onMessage, onFault, warn } = options;
  const { stopped } = client;
  const isRunning = () => !stopped.aborted;
  const signal = asApiSignal(stopped);
  let isNamed = false;
  let offset: number | undefined;
  let failures = 0;
  let lastFault = '';

  async function pollAlone(): Promise<void> {
    try {
      await client.api.deleteWebhook({}, signal);
      while (isRunning()) {
        const updates = await client.polling.getUpdates(
          { offset, timeout: LONG_POLL_SECONDS, allowed_updates: ['message'] },
          signal,
        );
        failures = 0;
        lastFault = '';
        onFault(null);
        // Dropped once all is confirmed: after a quiet week, Telegram's ids start anywhere.
        const last = updates.at(-1);
        offset = last && last.update_id + 1;
        for (const { message } of updates) if (message) onMessage(message);
        // A proxy that won't hold a poll open would otherwise be asked in a tight loop.
        if (!last) await pause(IDLE_MS, stopped);
      }
    } finally {
      if (!isRunning() && offset !== undefined) await confirm(client, offset);
    }
  }

  while (isRunning()) {
    try {
      if (!isNamed) onName((await client.api.getMe(signal)).username);
      isNamed = true;
      // Telegram allows one poller a bot. The other processes stand by to take over.
      await tryHold(locks, `telegram-poll:${client.botId}`, pollAlone);
      onFault(null);
      await pause(retryMs, stopped);
    } catch (error) {
      if (!isRunning()) return;
      const fault = describeFault(error);
      if (fault !== lastFault) warn(`The Telegram bot cannot listen, and keeps trying. ${fault}`);
      lastFault = fault;
      onFault(fault);
      const backoffMs = retryMs * Math.min(2 ** failures++, MAX_BACKOFF_FACTOR);
      await pause(Math.max(backoffMs, (retryAfter(error) ?? 0) * 1000), stopped);
    }
  }
}

/** Spares the next poller the last messages. If it fails, their senders just get a second code. */
async function confirm(client: Client, offset: number): Promise<void> {
  await client.api
    .getUpdates({ offset, limit: 1 }, asApiSignal(AbortSignal.timeout(CONFIRM_MS)))
    .catch(() => undefined);
}
