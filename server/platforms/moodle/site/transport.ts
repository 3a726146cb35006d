import { AppError } from '../../../errors';
import type { MoodleClock } from './clock';

export const CALL_TIMEOUT_MS = 15_000;
/** Scripts make a reply grow with the square of its questions: 300 of them weigh about 60 MB. */
const MAX_JSON_BYTES = 96 * 1024 * 1024;

export interface Reply {
  status: number;
  headers: Headers;
  /** Fails if Moodle stalls or sends more than `maxBytes`. A slow reader is no fault. */
  chunks(maxBytes: number): AsyncGenerator<Uint8Array>;
  /** The rest of the reply, within what is left of the call's time. */
  json(): Promise<unknown>;
  discard(): void;
}

export interface TransportOptions {
  url: string;
  clock: MoodleClock;
  timeoutMs: number;
}

export type Transport = (path: string, request?: RequestInit) => Promise<Reply>;

/** HTTP to one Moodle and nowhere else. No error holds an address, since some carry a token. */
export function createTransport({ url, clock, timeoutMs }: TransportOptions): Transport {
  return async (path, request) => {
    const abort = new AbortController();
    const endsAt = performance.now() + timeoutMs;

    async function within<Result>(ms: number, work: () => Promise<Result>): Promise<Result> {
      const timer = setTimeout(() => abort.abort(), ms);
      try {
        return await work();
      } catch (error) {
        if (abort.signal.aborted) throw new AppError('platform_timeout');
        if (error instanceof AppError) throw error;
        throw new AppError('platform_unreachable', { cause: networkFault(error) });
      } finally {
        clearTimeout(timer);
      }
    }

    const response = await within(timeoutMs, () =>
      fetch(url + path, { ...request, redirect: 'manual', signal: abort.signal }),
    );
    const { status, headers } = response;
    clock.observe(headers.get('date'));
    const discard = () => abort.abort();
    const fault = faultOf(response);
    if (fault) {
      discard();
      throw fault;
    }

    async function* chunks(maxBytes: number): AsyncGenerator<Uint8Array> {
      const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
      let bytes = 0;
      while (reader) {
        const { done, value } = await within(timeoutMs, () => reader.read());
        if (done) return;
        bytes += value.length;
        if (bytes > maxBytes) {
          void reader.cancel().catch(() => undefined);
          throw oddReply(`more than ${maxBytes} bytes`);
        }
        yield value;
      }
    }

    const json = () =>
      within(endsAt - performance.now(), async () => {
        const parts = [];
        for await (const chunk of chunks(MAX_JSON_BYTES)) parts.push(chunk);
        return parseJson(new TextDecoder().decode(Buffer.concat(parts)), status);
      });

    return { status, headers, chunks, json, discard };
  };
}

export function oddReply(what: string): AppError {
  return new AppError('platform_error', { cause: new Error(`Moodle sent ${what}`) });
}

function faultOf({ status, statusText, headers }: Response): AppError | null {
  if (status >= 300 && status < 400) {
    const target = headers.get('location')?.split(/[?#]/)[0] ?? 'nowhere';
    return oddReply(`a redirect to ${target}`);
  }
  // How Moodle answers while it is closed from the command line. A proxy may replace the words.
  const isClosed = /maintenance/i.test(statusText) || headers.get('retry-after') === '300';
  return status === 503 && isClosed ? new AppError('maintenance') : null;
}

function parseJson(text: string, status: number): unknown {
  // All that the REST server says when web services are off.
  if (status === 403 && text.trim() === '') throw new AppError('platform_service_off');
  try {
    return JSON.parse(text);
  } catch {
    throw oddReply(`a page that is not JSON (HTTP ${status})`);
  }
}

function networkFault(error: unknown): Error {
  const { cause } = error as { cause?: { code?: string } };
  return new Error(`The connection failed (${cause?.code ?? 'no reason given'})`);
}
