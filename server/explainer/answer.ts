import { explainerFailure } from './failures';

const MAX_ANSWER_LENGTH = 16_000;
/** With the model's thinking, for a service that ignores the cap on tokens. */
const MAX_REPLY_LENGTH = 100_000;
/** What services call the model's own end. */
const WHOLE = /^(stop|eos|eos_token|end_turn|stop_sequence)$/i;
const THINKING = /<think>.*?(<\/think>|$)/gs;
/** A tag can be split between chunks, so what may be its start is held back. */
const PART_OF_TAG = /<(t(h(i(nk?)?)?)?)?$/;

/** Compatible services leave out fields that the client's own types promise. */
export interface Chunk {
  choices?: {
    delta?: { content?: Content; refusal?: string | null };
    finish_reason?: string | null;
  }[];
}

type Content = string | { type?: string; text?: string }[] | null;

/** The words of a streamed chat completion, without the model's thinking. */
export async function* readAnswer(chunks: AsyncIterable<Chunk>): AsyncGenerator<string> {
  let reply = '';
  let given = 0;
  for await (const { choices } of chunks) {
    const { delta, finish_reason: ending } = choices?.[0] ?? {};
    if (delta?.refusal || ending === 'content_filter') throw explainerFailure('declined');
    reply += textOf(delta?.content);
    const words = reply.replace(THINKING, '').trimStart();
    const answer = ending ? words : words.replace(PART_OF_TAG, '');
    if (answer.length > MAX_ANSWER_LENGTH || reply.length > MAX_REPLY_LENGTH) {
      throw explainerFailure('cutShort');
    }
    if (answer.length > given) yield answer.slice(given);
    given = answer.length;
    if (!ending) continue;
    if (/length$/.test(ending)) throw explainerFailure('cutShort', 'Raise AI_MAX_TOKENS.');
    if (!WHOLE.test(ending)) break;
    if (answer === '') throw explainerFailure('empty');
    return;
  }
  throw explainerFailure('brokeOff');
}

/** A list may hold the model's thinking, or references, beside its text. */
function textOf(content: Content | undefined): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.map(({ type = 'text', text = '' }) => (type === 'text' ? text : '')).join('');
}
