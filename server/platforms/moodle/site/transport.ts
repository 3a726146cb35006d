import { AppError } from '../../../errors';

export const CALL_TIMEOUT_MS = 15_000;
/** Firewalls are told to allow this, so it does not change with each release. */
export const USER_AGENT = 'Rounds/1 (Moodle web service client)';
/** Scripts make a reply grow with the square of its questions: 300 of them weigh about 60 MB. */
const MAX_JSON_BYTES = 96 * 1024 * 1024;

export interface RequestOptions {
  method?: 'POST';
  headers?: Record<string, string>;
  body?: string | URLSearchParams | FormData;
}

export interface Reply {
  status: number;
  statusText: string;
  headers: Headers;
  /** Fails if Moodle stalls or sends more than `maxBytes`. A slow reader is no fault. */
  chunks(maxBytes: number): AsyncGenerator<Uint8Array>;
  /** The rest of the reply, within what is left of the call's time. */
  json(): Promise<unknown>;
  discard(): void;
}

/** One request, with no redirect followed. No error holds its address, which may carry a token. */
export async function request(
  address: string,
  { method, headers: ownHeaders, body }: RequestOptions,
  timeoutMs: number,
): Promise<Reply> {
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
    fetch(address, {
      method,
      headers: { ...ownHeaders, 'user-agent': USER_AGENT },
      body,
      redirect: 'manual',
      signal: abort.signal,
    }),
  );
  const { status, statusText, headers } = response;
  const discard = () => abort.abort();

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

  async function json(): Promise<unknown> {
    if (isRedirect(response)) {
      discard();
      throw oddReply(`a redirect to ${headers.get('location')?.split(/[?#]/)[0] ?? 'nowhere'}`);
    }
    return within(endsAt - performance.now(), async () => {
      const parts = [];
      for await (const chunk of chunks(MAX_JSON_BYTES)) parts.push(chunk);
      return parseJson(new TextDecoder().decode(Buffer.concat(parts)), status);
    });
  }

  return { status, statusText, headers, chunks, json, discard };
}

export function isRedirect({ status }: Pick<Reply, 'status'>): boolean {
  return status >= 300 && status < 400;
}

export function oddReply(what: string): AppError {
  return new AppError('platform_error', { cause: new Error(`Moodle sent ${what}`) });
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
