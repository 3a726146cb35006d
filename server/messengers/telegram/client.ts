import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api, GrammyError } from 'grammy';

export const LONG_POLL_SECONDS = 30;
const CALL_SECONDS = 20;
const UPLOAD_SECONDS = 300;

/** A student is waiting, so only a short rate limit is sat out. */
const MAX_WAIT_SECONDS = 15;
const MAX_RETRIES = 3;

/** grammY types its signals as a polyfill's, but takes Node's own. */
type ApiSignal = NonNullable<Parameters<Api['getMe']>[0]>;
export const asApiSignal = (signal: AbortSignal) => signal as unknown as ApiSignal;

export type Client = ReturnType<typeof createClient>;

/** One bot's connection to the Bot API, with a time limit to suit each kind of call. */
export function createClient(token: string, apiRoot: string, stopped: AbortSignal) {
  const within = (timeoutSeconds: number) => new Api(token, { apiRoot, timeoutSeconds });
  // Every call under way listens to it.
  setMaxListeners(0, stopped);

  return {
    /** The public part of the token. */
    botId: token.slice(0, token.indexOf(':')),
    api: within(CALL_SECONDS),
    polling: within(LONG_POLL_SECONDS + CALL_SECONDS),
    uploads: within(UPLOAD_SECONDS),
    stopped,

    /** Holds the token: never log it or send it on. */
    fileUrl: (path: string) => `${apiRoot}/file/bot${token}/${path}`,

    /** Makes a call, and makes it again after a short rate limit. */
    async patiently<Result>(
      call: (signal: ApiSignal) => Promise<Result>,
      cancelled?: AbortSignal,
    ): Promise<Result> {
      const ended = cancelled ? AbortSignal.any([stopped, cancelled]) : stopped;
      for (let retries = 0, waited = 0; ; retries++) {
        try {
          return await call(asApiSignal(ended));
        } catch (error) {
          const seconds = retryAfter(error);
          if (seconds === null || retries === MAX_RETRIES) throw error;
          waited += seconds;
          if (waited > MAX_WAIT_SECONDS) throw error;
          await pause(seconds * 1000, ended);
        }
      }
    },
  };
}

/** The seconds that Telegram asks for, or null if this is no rate limit. */
export function retryAfter(error: unknown): number | null {
  if (!(error instanceof GrammyError) || error.error_code !== 429) return null;
  return error.parameters.retry_after ?? 1;
}

/** Waits, but no longer than until `stopped`. */
export function pause(ms: number, stopped: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal: stopped }).catch(() => undefined);
}
