import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { endpoints } from '#contract/endpoints';
import type { ExplanationEvent } from '#contract/explanations';
import { toAppError } from '../http/handle-error';
import type { Route } from '../http/route';
import type { Pieces } from '../services/explanations/explanations';
import type { Services } from '../services/services';

const EVENT_STREAM = 'text/event-stream';
/** Proxies drop a connection that is silent for long, and a model can think for a minute. */
const HEARTBEAT_MS = 10_000;
const HEARTBEAT = ': waiting\n\n';

export function explanationRoutes(route: Route, { explanations }: Services): void {
  route(endpoints.getExplanation, async ({ caller, params, query, request, reply }) => {
    const pieces = await explanations.ask(caller, params.id, query);
    if (request.headers.accept?.toLowerCase().includes(EVENT_STREAM)) {
      return sendEvents(reply, pieces);
    }
    let content = '';
    for await (const text of pieces) content += text;
    return { content };
  });
}

function sendEvents(reply: FastifyReply, pieces: Pieces): FastifyReply {
  const body = new PassThrough();
  const write = (text: string) => body.writable && body.write(text);
  const send = (event: ExplanationEvent) => write(`data: ${JSON.stringify(event)}\n\n`);

  async function relay(): Promise<void> {
    // The first one also sends the headers on their way.
    write(HEARTBEAT);
    const heartbeat = setInterval(() => write(HEARTBEAT), HEARTBEAT_MS);
    try {
      for await (const text of pieces) send({ type: 'text', text });
      send({ type: 'done' });
    } catch (error) {
      const failure = toAppError(error);
      reply.log.error({ err: failure, route: reply.request.routeOptions.url }, failure.code);
      send({ type: 'error', error: failure.toBody() });
    } finally {
      clearInterval(heartbeat);
      body.end();
    }
  }
  void relay();

  // Compression, here or in a proxy, would hold text back until it had a block's worth.
  reply.request.headers['x-no-compression'] = 'true';
  return reply
    .type(`${EVENT_STREAM}; charset=utf-8`)
    .header('cache-control', 'no-store, no-transform')
    .header('x-accel-buffering', 'no')
    .send(body);
}
