import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { readMultipart } from './multipart';

/** One teal pixel. A photo's id is appended, which tells photos apart and which viewers ignore. */
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgaGgAAAGEAQFWjyAjAAAAAElFTkSuQmCC',
  'base64',
);
const PHOTO_WIDTHS = [160, 320, 640];
const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;

export const photoBytes = (fileId) => Buffer.concat([PIXEL, Buffer.from(fileId)]);

export function refusal(code, description, parameters?) {
  return { ok: false, error_code: code, description, parameters };
}
export function tooManyRequests(seconds) {
  return refusal(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
}
const success = (result) => ({ ok: true, result });

/**
 * A stand-in for Telegram's Bot API on a loopback port. Give `url` as TELEGRAM_API_ROOT and `token`
 * as TELEGRAM_BOT_TOKEN. `addUser` makes someone who can talk to the bot.
 */
export async function startBotApi({
  token = '700100:stand-in-token_for-tests',
  username = 'rounds_test_bot',
  port = 0,
} = {}) {
  const changes = new EventEmitter().setMaxListeners(0);
  const users = new Map();
  const documents = new Map();
  const planned = [];
  let updates = [];
  let nextId = 1000;
  let endPoll = null;

  const state = {
    url: '',
    token,
    username,
    /** Every call received in full, as `{ method, params }`. */
    calls: [],
    /** How many polls were ended by another. */
    conflicts: 0,
    webhook: null,
    /** While true, every connection is dropped. */
    isDown: false,
    isPolled: () => endPoll !== null,
    callsTo: (method) => state.calls.filter((call) => call.method === method),
    /** Answers the next call of a method, or the next `download`, with this refusal. */
    failNext: (method, answer) => planned.push({ method, answer }),
    forgetDocuments: () => documents.clear(),
    /** Ends the open poll, as a second poller would. */
    interruptPoll() {
      if (!endPoll) return;
      state.conflicts++;
      endPoll(refusal(409, 'Conflict: terminated by other getUpdates request'));
    },
    unconfirmedUpdates: () => updates.length,
    addUser,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  function addUser({ firstName = 'Salma', photos = 1, language = 'en-GB' } = {}) {
    const id = 5_000_000_000 + nextId++;
    const user = {
      id,
      photos,
      /** Or `blocked`, or `deactivated`. */
      status: 'member',
      /** From the bot: `{ text, entities }`, or `{ document: { name, bytes } }`. */
      received: [],
      say(text, chat = { id, type: 'private', first_name: firstName }) {
        const from = { id, is_bot: false, first_name: firstName, language_code: language };
        const message = { message_id: nextId++, date: 1, chat, from, text };
        updates.push({ update_id: nextId++, message });
        endPoll?.(success(updates));
      },
      /** Says something, and resolves to the bot's answer. */
      async ask(text) {
        const count = user.received.length;
        user.say(text);
        while (user.received.length === count) await once(changes, 'message');
        return user.received[count];
      },
      /** Sends `/start`, and resolves to what a tap on the code would copy. */
      async getCode() {
        const { text, entities } = await user.ask('/start');
        const { offset, length } = entities.find(({ type }) => type === 'code');
        return text.slice(offset, offset + length);
      },
      documents: () => user.received.flatMap(({ document }) => document ?? []),
    };
    users.set(id, user);
    return user;
  }

  function deliver(chatId, content, result) {
    const user = users.get(Number(chatId));
    if (!user) return refusal(400, 'Bad Request: chat not found');
    if (user.status === 'blocked') return refusal(403, 'Forbidden: bot was blocked by the user');
    if (user.status === 'deactivated') return refusal(403, 'Forbidden: user is deactivated');
    user.received.push(content);
    changes.emit('message');
    const chat = { id: user.id, type: 'private' };
    return success({ message_id: nextId++, date: 1, chat, ...result });
  }

  const methods = {
    getMe: () => success({ id: parseInt(token), is_bot: true, first_name: 'Rounds', username }),

    deleteWebhook() {
      state.webhook = null;
      return success(true);
    },

    getUpdates({ offset = 0, timeout = 0, limit = 100 }, response) {
      if (state.webhook) {
        return refusal(409, "Conflict: can't use getUpdates method while webhook is active");
      }
      state.interruptPoll();
      updates = updates.filter((update) => update.update_id >= offset);
      if (updates.length > 0 || timeout === 0) return success(updates.slice(0, limit));
      return new Promise((resolve) => {
        const end = (answer = success([])) => {
          clearTimeout(timer);
          if (endPoll === end) endPoll = null;
          resolve(answer);
        };
        const timer = setTimeout(end, timeout * 1000);
        response.on('close', () => end());
        endPoll = end;
      });
    },

    sendMessage: ({ chat_id, text, entities }) => deliver(chat_id, { text, entities }, { text }),

    sendDocument({ chat_id, document: given }) {
      const document = typeof given === 'string' ? documents.get(given) : given;
      if (!document) return refusal(400, 'Bad Request: wrong file identifier/HTTP URL specified');
      if (document.bytes.length === 0) return refusal(400, 'Bad Request: file must be non-empty');
      if (document.bytes.length > MAX_UPLOAD_BYTES) return refusal(413, 'Request Entity Too Large');
      const fileId = `document-${nextId++}`;
      documents.set(fileId, document);
      const sent = { file_id: fileId, file_unique_id: fileId, file_name: document.name };
      return deliver(chat_id, { document }, { document: sent });
    },

    getUserProfilePhotos({ user_id, limit = 100 }) {
      const count = users.get(user_id)?.photos ?? 0;
      const photos = Array.from({ length: Math.min(count, limit) }, (_, index) =>
        PHOTO_WIDTHS.map((width) => {
          const fileId = `${user_id}-${index}-${width}`;
          return { file_id: fileId, file_unique_id: fileId, width, height: width };
        }),
      );
      return success({ total_count: count, photos });
    },

    getFile: ({ file_id }) =>
      success({ file_id, file_unique_id: file_id, file_path: `photos/${file_id}` }),
  };

  async function answer(request, response) {
    const [, isDownload, givenToken, path] =
      /^(\/file)?\/bot([^/]+)\/(.+)$/.exec(request.url) ?? [];
    const body = await buffer(request);
    const type = request.headers['content-type'] ?? '';
    const params = type.startsWith('multipart/')
      ? readMultipart(body, type)
      : JSON.parse(body.toString() || '{}');
    const method = isDownload ? 'download' : path;
    state.calls.push({ method, params });

    if (givenToken !== state.token) return refusal(401, 'Unauthorized');
    const plan = planned.findIndex((failure) => failure.method === method);
    if (plan >= 0) return planned.splice(plan, 1)[0].answer;
    if (isDownload) return photoBytes(path.replace('photos/', ''));
    return methods[method]?.(params, response) ?? refusal(404, 'Not Found');
  }

  const server = createServer(async (request, response) => {
    const result = state.isDown ? null : await answer(request, response).catch(() => null);
    if (!result) {
      response.destroy();
    } else if (Buffer.isBuffer(result)) {
      response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(result);
    } else {
      response.writeHead(result.error_code ?? 200, { 'content-type': 'application/json' });
      response.end(JSON.stringify(result));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  state.url = `http://127.0.0.1:${server.address().port}`;
  return state;
}
