import type { ErrorBody } from '#contract/common';
import { API_BASE, API_LEVEL, JSON_LINES, LEVEL_HEADER, TOKEN_HEADER } from '#contract/constants';
import { REQUEST_TIMEOUT_MS } from '../domain/constants';
import { Failure } from '../domain/failure';
import type { Input, Method, Path, Reply } from './endpoint-types';

export interface HttpOptions {
  currentToken: () => string | undefined;
  /** Hears of every failure, with the token that the call carried. */
  onFailure: (failure: Failure, token: string | undefined) => void;
}

export interface CallOptions {
  headers?: Record<string, string>;
  /** Instead of the current user's. */
  token?: string;
  signal?: AbortSignal;
  /** A body that is not JSON. */
  bytes?: ArrayBuffer;
  /** How long the server may stay silent. */
  patienceMs?: number;
  /** Sees a successful reply's headers. */
  onReply?: (response: Response) => void;
}

/** A call to one row of the endpoint table. */
export type Call<M extends Method, P> = CallOptions & Input<M, P>;

/** A call that requires nothing may be left out. */
type CallArguments<M extends Method, P> =
  object extends Input<M, P> ? [call?: Call<M, P>] : [call: Call<M, P>];

interface AnyCall extends CallOptions {
  params?: { id: string };
  query?: Record<string, string | number | object | undefined>;
  body?: unknown;
}

type OnChunk = (chunk: Uint8Array<ArrayBuffer>, response: Response) => void;

/** Paths, what is sent and what comes back are all checked against the endpoint table. */
export interface Http {
  get<P extends Path<'GET'>>(path: P, ...call: CallArguments<'GET', P>): Promise<Reply<'GET', P>>;
  post<P extends Path<'POST'>>(
    path: P,
    ...call: CallArguments<'POST', P>
  ): Promise<Reply<'POST', P>>;
  /** Hands over a successful reply's body as it arrives. */
  stream<M extends Method, P extends Path<M>>(
    method: M,
    path: P,
    call: Call<M, P>,
    onChunk: OnChunk,
  ): Promise<void>;
  /** The same, for an address that the server has given. */
  streamFrom(address: string, call: CallOptions, onChunk: OnChunk): Promise<void>;
  /** For a reply of one line of JSON or several. Hands each over as it arrives. */
  lines<M extends Method, P extends Path<M>>(
    method: M,
    path: P,
    call: Call<M, P>,
    onLine: (line: Reply<M, P>) => void,
  ): Promise<void>;
}

export function createHttp({ currentToken, onFailure }: HttpOptions): Http {
  async function stream(method: string, path: string, call: AnyCall, onChunk: OnChunk) {
    const token = call.token ?? currentToken();
    const watchdog = watchForSilence(call);
    try {
      const response = await fetch(addressOf(path, call), {
        method,
        headers: {
          [LEVEL_HEADER]: String(API_LEVEL),
          ...(token && { [TOKEN_HEADER]: token }),
          ...(call.body !== undefined && { 'content-type': 'application/json' }),
          ...(call.bytes && { 'content-type': 'application/octet-stream' }),
          ...call.headers,
        },
        body: call.bytes ?? JSON.stringify(call.body),
        signal: watchdog.signal,
      });
      if (!response.ok) throw new Failure(response.status, await errorBodyOf(response));
      call.onReply?.(response);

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

  async function json(method: string, path: string, call: AnyCall = {}) {
    const decoder = new TextDecoder();
    let text = '';
    await stream(method, path, call, (chunk) => (text += decoder.decode(chunk, { stream: true })));
    return parseJson(text || 'null');
  }

  async function lines(
    method: string,
    path: string,
    call: AnyCall,
    onLine: (line: unknown) => void,
  ) {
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

  // Replies are taken on trust, since checking them would put zod in the bundle.
  return {
    stream,
    streamFrom: (address: string, call: CallOptions, onChunk: OnChunk) =>
      stream('GET', address.slice(API_BASE.length), call, onChunk),
    lines,
    get: (path: string, call?: AnyCall) => json('GET', path, call),
    post: (path: string, call?: AnyCall) => json('POST', path, call),
  } as Http;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure('parsing', {}, error);
  }
}

function addressOf(path: string, { params, query = {} }: AnyCall): URL {
  const filled = path.replace(':id', encodeURIComponent(params?.id ?? ''));
  const address = new URL(API_BASE + filled, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    address.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return address;
}

/** A proxy's error page is not JSON, and then the status is all there is to go by. */
async function errorBodyOf(response: Response): Promise<Partial<ErrorBody>> {
  return ((await response.json().catch(() => null)) as ErrorBody | null) ?? {};
}

/** Times out on silence, not on total time, so that a slow download is left to finish. */
function watchForSilence({ signal: caller, patienceMs = REQUEST_TIMEOUT_MS }: CallOptions) {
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
