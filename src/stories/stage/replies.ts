import type { z } from 'zod';
import type { endpoints } from '#contract/endpoints';
import type { ExplanationEvent } from '#contract/explanations';
import { refusal, type Call, type Name } from './contract-mock';

type Reply<Of extends Name> = (typeof endpoints)[Of] extends { response: infer Schema }
  ? z.input<Schema>
  : undefined;

export type Replies = { [Of in Name]?: (call: Call) => Reply<Of> | Response };

/** More often than the app gives up on a silent server, so that a story can be looked at for ever. */
const HEARTBEAT_MS = 3000;

/** How to end each reply that is still under way. */
export const unfinished = new Set<() => void>();

function neverEnding(start: string, type: string): Response {
  let end: () => void;
  let timer: ReturnType<typeof setInterval>;
  function forget() {
    clearInterval(timer);
    unfinished.delete(end);
  }
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      const send = (text: string) => stream.enqueue(new TextEncoder().encode(text));
      send(start);
      timer = setInterval(() => send('\n'), HEARTBEAT_MS);
      end = () => {
        forget();
        stream.close();
      };
      unfinished.add(end);
    },
    cancel: forget,
  });
  return new Response(body, { headers: { 'content-type': type } });
}

export const pending = () => neverEnding('\n', 'application/json');

export const outage = () =>
  refusal('platform_unreachable', 'Moodle is not answering. Try again in a moment.');
export const notFound = () => refusal('not_found', 'Not found.');

/** An explanation's stream, which stays open unless its last event ends it. */
export function streamed(...events: ExplanationEvent[]): Response {
  const text = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  const type = 'text/event-stream';
  if ((events.at(-1)?.type ?? 'text') === 'text') return neverEnding(text, type);
  return new Response(text, { headers: { 'content-type': type } });
}
