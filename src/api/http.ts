import type { ErrorBody } from '#contract/common';
import { API_BASE, API_LEVEL, JSON_LINES, LEVEL_HEADER, TOKEN_HEADER } from '#contract/constants';
import { REQUEST_TIMEOUT_MS } from '../domain/constants';
import { Failure } from '../domain/failure';

export interface HttpOptions {
  currentToken: () => string | undefined;
  /** Hears of every failure, with the token that the call carried. */
  onFailure: (failure: Failure, token: string | undefined) => void;
}

export interface Call {
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  headers?: Record<string, string>;
  /** Instead of the current user's. */
  token?: string;
  signal?: AbortSignal;
  /** How long the server may stay silent. */
  patienceMs?: number;
}

type OnChunk = (chunk: Uint8Array<ArrayBuffer>, response: Response) => void;

export type Http = ReturnType<typeof createHttp>;

export function createHttp(basePath: string, { currentToken, onFailure }: HttpOptions) {
  /** Makes a call and hands over a successful reply's body as it arrives. */
  async function stream(method: string, path: string, call: Call, onChunk: OnChunk) {
    const token = call.token ?? currentToken();
    const watchdog = watchForSilence(call);
    try {
      const response = await fetch(addressOf(basePath + path, call.query), {
        method,
        headers: {
          [LEVEL_HEADER]: String(API_LEVEL),
          ...(token && { [TOKEN_HEADER]: token }),
          ...(call.body !== undefined && { 'content-type': 'application/json' }),
          ...call.headers,
        },
        body: JSON.stringify(call.body),
        signal: watchdog.signal,
      });
      if (!response.ok) throw new Failure(response.status, await errorBodyOf(response));

      const reader = response.body?.getReader();
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        watchdog.reset();
        onChunk(read.value, response);
      }
    } catch (error) {
      if (call.signal?.aborted) throw error;
      const status = watchdog.signal.aborted ? 'timeout' : 'network';
      const failure = error instanceof Failure ? error : new Failure(status, {}, error);
      onFailure(failure, token);
      throw failure;
    } finally {
      watchdog.stop();
    }
  }

  async function json<Reply>(method: string, path: string, call: Call): Promise<Reply> {
    const decoder = new TextDecoder();
    let text = '';
    await stream(method, path, call, (chunk) => (text += decoder.decode(chunk, { stream: true })));
    return parseJson(text || 'null') as Reply;
  }

  /** Makes a call whose reply is one line of JSON or several, and hands each over as it arrives. */
  async function lines(method: string, path: string, call: Call, onLine: (line: unknown) => void) {
    const decoder = new TextDecoder();
    const headers = { ...call.headers, accept: `${JSON_LINES}, application/json` };
    let unended = '';
    await stream(method, path, { ...call, headers }, (chunk) => {
      const parts = (unended + decoder.decode(chunk, { stream: true })).split('\n');
      unended = parts.pop() ?? '';
      for (const part of parts.filter((line) => line.trim())) onLine(parseJson(part));
    });
    if (unended) onLine(parseJson(unended));
  }

  return {
    stream,
    lines,
    get: <Reply>(path: string, call: Call = {}) => json<Reply>('GET', path, call),
    post: <Reply = null>(path: string, call: Call = {}) => json<Reply>('POST', path, call),
  };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure('parsing', {}, error);
  }
}

function addressOf(path: string, query: Call['query'] = {}): URL {
  const address = new URL(API_BASE + path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) address.searchParams.set(name, String(value));
  }
  return address;
}

/** A proxy's error page is not JSON, and then the status is all there is to go by. */
async function errorBodyOf(response: Response): Promise<Partial<ErrorBody>> {
  return ((await response.json().catch(() => null)) as ErrorBody | null) ?? {};
}

/** Times out on silence, not on total time, so that a slow download is left to finish. */
function watchForSilence({ signal: caller, patienceMs = REQUEST_TIMEOUT_MS }: Call) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, patienceMs);
  caller?.addEventListener('abort', abort);
  return {
    signal: controller.signal,
    reset() {
      clearTimeout(timer);
      timer = setTimeout(abort, patienceMs);
    },
    stop() {
      clearTimeout(timer);
      caller?.removeEventListener('abort', abort);
    },
  };
}
