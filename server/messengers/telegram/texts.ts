import { GrammyError, HttpError } from 'grammy';
import PQueue from 'p-queue';
import { asApiSignal, pause, retryAfter, type Client } from './client';
import { toSendFailure } from './failures';

/** Telegram allows about 30. The rest are left for files and answers, which students wait for. */
const TEXTS_A_SECOND = 20;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

/** Sends texts that nobody has asked for just now. A rate limit holds them all back. */
export function createTextSender(client: Client, onDoubt: (error: unknown) => void) {
  const queue = new PQueue({ interval: 1000, intervalCap: TEXTS_A_SECOND, strict: true });
  const { api, stopped } = client;
  const options = { link_preview_options: { is_disabled: true } };
  let limited = Promise.resolve();

  return async function send(chatId: string, text: string): Promise<void> {
    await limited;
    await queue.add(async () => {
      stopped.throwIfAborted();
      try {
        await api.sendMessage(chatId, text, options, asApiSignal(stopped));
      } catch (error) {
        const seconds = retryAfter(error);
        if (seconds !== null) limited = pause(seconds * 1000, stopped);
        if (isCertainlyUnsent(error)) throw toSendFailure(error);
        onDoubt(error);
      }
    });
  };
}

function isCertainlyUnsent(error: unknown): boolean {
  if (error instanceof GrammyError) return true;
  const { code = '' } = error instanceof HttpError ? (error.error as { code?: string }) : {};
  return NEVER_CONNECTED.includes(code);
}
