import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { APIConnectionError, APIError } from 'openai';
import { AppError } from '../errors';
import { readAnswer, type Chunk } from './answer';
import type { Explainer, Prompt } from './explainer';
import { explainerFailure, type FailureReason } from './failures';

const MAX_RETRIES = 2;
const RETRY_MS = 500;
const MAX_RETRY_MS = 10_000;
const PASSING: FailureReason[] = ['unreachable', 'busy', 'serviceError'];

interface OpenAiOptions {
  baseUrl: string;
  model: string;
  apiKey?: string;
  /** Services differ in which they honour. */
  tokenCapField?: 'max_tokens' | 'max_completion_tokens';
  tokenCap?: number;
  /** For one whole answer, retries included. */
  timeLimitMs?: number;
}

/** Any service that speaks OpenAI's chat completions. */
export function createOpenAiExplainer(options: OpenAiOptions): Explainer {
  const { apiKey, tokenCapField = 'max_tokens', tokenCap = 4000, timeLimitMs = 180_000 } = options;
  const client = new OpenAI({
    baseURL: options.baseUrl,
    // The client insists on a key, and fills any gap from OPENAI_* variables meant for others.
    apiKey: apiKey ?? 'none',
    defaultHeaders: apiKey ? {} : { Authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    // It would retry an account that is out of credit, and its pauses cannot be cut short.
    maxRetries: 0,
    logLevel: 'off',
  });

  async function request(prompt: Prompt, signal: AbortSignal): Promise<AsyncIterable<Chunk>> {
    const messages = [
      { role: 'system' as const, content: prompt.instructions },
      { role: 'user' as const, content: prompt.question },
    ];
    const body = { model: options.model, messages, [tokenCapField]: tokenCap };
    for (let retries = 0; ; retries++) {
      try {
        return await client.chat.completions.create({ ...body, stream: true }, { signal });
      } catch (error) {
        const waitMs = askedWaitMs(error) ?? RETRY_MS * 2 ** retries;
        const isWorthRetrying = PASSING.includes(reasonOf(error)) && waitMs <= MAX_RETRY_MS;
        if (!isWorthRetrying || retries === MAX_RETRIES) throw error;
        await sleep(waitMs, undefined, { signal });
      }
    }
  }

  return {
    async *explain(prompt, stopped) {
      const overdue = new AbortController();
      const timer = setTimeout(() => overdue.abort(), timeLimitMs);
      try {
        yield* readAnswer(await request(prompt, AbortSignal.any([stopped, overdue.signal])));
      } catch (error) {
        if (stopped.aborted) throw explainerFailure('stopping');
        if (overdue.signal.aborted) throw explainerFailure('timeout');
        if (error instanceof AppError) throw error;
        throw explainerFailure(reasonOf(error), describe(error, apiKey));
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

function isApiError(error: unknown): error is APIError {
  return error instanceof APIError;
}

function reasonOf(error: unknown): FailureReason {
  if (error instanceof APIConnectionError) return 'unreachable';
  if (!isApiError(error)) return 'brokeOff';
  const { status, type, code } = error;
  const labels = `${String(type)} ${String(code)}`;
  if (status === 402 || /quota|billing|credit/.test(labels)) return 'noCredit';
  if (/context_(size|length)/.test(labels)) return 'questionTooLong';
  if (/content_(filter|policy)|moderation|data_inspection/.test(labels)) return 'declined';
  // OpenRouter's refusal is a 403 that only its words tell from a forbidden key.
  if (status === 403 && /moderation|flagged/i.test(error.message)) return 'declined';
  if (status === undefined) return 'brokeOff';
  if (status === 401) return 'keyRefused';
  if (status === 403) return 'forbidden';
  if (status === 429 || status === 503) return 'busy';
  return status >= 500 || status === 408 || status === 409 ? 'serviceError' : 'badSettings';
}

function askedWaitMs(error: unknown): number | undefined {
  const headers = isApiError(error) ? error.headers : undefined;
  const inMs = parseFloat(headers?.get('retry-after-ms') ?? '');
  const inSeconds = parseFloat(headers?.get('retry-after') ?? '');
  return [inMs, inSeconds * 1000].find((ms) => ms >= 0);
}

/** For the log. A service's own words may quote the key, in full or in part. */
function describe(error: unknown, apiKey: string | undefined): string {
  if (error instanceof APIConnectionError) return 'Check AI_BASE_URL and the network.';
  if (!isApiError(error)) return 'The reply was cut off, or was not a chat completion stream.';
  if (error.status === 401) return 'Status 401. Check AI_API_KEY.';
  return (apiKey ? error.message.replaceAll(apiKey, '<key>') : error.message).slice(0, 300);
}
