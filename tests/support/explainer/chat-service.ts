import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';

export const USUAL_PIECES = ['**The key is right** ', 'because of how ', 'the organ works.'];
export const USUAL_ANSWER = USUAL_PIECES.join('');

/** Put among a reply's `pieces`, it holds the stream there until `open()` is called. */
export function createGate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

/**
 * A stand-in for an OpenAI-compatible service on a loopback port. Give `url` as AI_BASE_URL. With
 * `apiKey`, any other key is refused. `replyNext` plans the next replies, each one of:
 *
 * - `{ status, error, headers }`: an HTTP error;
 * - `{ hangUp: true }`: no reply at all;
 * - `{ pieces, finish }`: a stream. A piece is text, a gate, `{ delta }` or `{ error }`. `finish` is
 *   the finish reason (`stop` by default), null to end without one, or `drop` to cut the connection.
 */
export async function startChatService({ apiKey = undefined, port = 0 } = {}) {
  const planned = [];
  const requests = [];

  const server = createServer(async (request, response) => {
    const refuse = ({ status, error = { message: 'Failed' }, headers = {} }) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify({ error }));

    const body = await json(request).catch(() => null);
    if (request.url !== '/v1/chat/completions') return refuse({ status: 404 });
    if (!body?.model || !body.stream) return refuse({ status: 400 });
    requests.push({ body, headers: request.headers });

    const givenKey = request.headers.authorization?.replace('Bearer ', '');
    if (apiKey && givenKey !== apiKey) {
      const message = `Incorrect API key provided: ${givenKey}.`;
      const error = { message, type: 'invalid_request_error', code: 'invalid_api_key' };
      return refuse({ status: 401, error });
    }
    const reply = planned.shift() ?? {};
    if (reply.hangUp) return response.destroy();
    return reply.status ? refuse(reply) : stream(response, body.model, reply);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    /** Each as `{ body, headers }`. */
    requests,
    replyNext: (...replies) => planned.push(...replies),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

async function stream(response, model, { pieces = USUAL_PIECES, finish = 'stop' }) {
  /** In two writes, parted inside a letter wherever there is one of several bytes. */
  async function send(data) {
    const bytes = Buffer.from(`data: ${JSON.stringify(data)}\n\n`);
    const middle = bytes.findIndex((byte) => byte > 127) + 1 || 10;
    response.write(bytes.subarray(0, middle));
    await nextTurn();
    await new Promise((resolve) => response.write(bytes.subarray(middle), resolve));
  }
  const chunk = (choices) => ({ id: 'chat-1', object: 'chat.completion.chunk', model, choices });
  const choice = (delta, reason = null) => chunk([{ index: 0, delta, finish_reason: reason }]);

  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': processing\n\n');
  await send(chunk([]));
  await send(choice({ role: 'assistant', content: '' }));
  for (const piece of pieces) {
    if (piece.opened) await piece.opened;
    else if (piece.error) await send(piece);
    else await send(choice(piece.delta ?? { content: piece }));
  }
  if (finish === 'drop') return response.destroy();
  if (finish) await send(choice({}, finish));
  response.end(finish ? 'data: [DONE]\n\n' : '');
}
