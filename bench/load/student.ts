import { Agent, request, type IncomingMessage } from 'node:http';
import { brotliDecompressSync } from 'node:zlib';
import type { AnswerUpdate, Attempt } from '#contract/attempts';
import { API_BASE, TOKEN_HEADER } from '#contract/constants';

const TIMEOUT_MS = 30_000;
const PROFILE = { name: { en: ['Salma', 'Hassan', 'Ali', 'Mansour'] } };

export type Student = ReturnType<typeof connect>;

/** One browser: its own connection, and replies compressed. Anything but success is thrown. */
export function connect(address: string, token = '') {
  const agent = new Agent({ keepAlive: true });
  const headers = {
    [TOKEN_HEADER]: token,
    'accept-encoding': 'br',
    'content-type': 'application/json',
  };

  async function call<Reply>(path: string, body?: object): Promise<Reply> {
    const options = { agent, headers, method: body ? 'POST' : 'GET', timeout: TIMEOUT_MS };
    const chunks: Buffer[] = [];
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request(`${address}${API_BASE}/${path}`, options, (reply) => {
        reply.on('data', (chunk: Buffer) => chunks.push(chunk));
        reply.on('end', () => resolve(reply)).on('error', reject);
      });
      sent.on('timeout', () => sent.destroy(new Error('no reply in time'))).on('error', reject);
      sent.end(body && JSON.stringify(body));
    });
    const bytes = Buffer.concat(chunks);
    const text = String(response.headers['content-encoding'] ? brotliDecompressSync(bytes) : bytes);
    if (response.statusCode !== 200) throw new Error(`${String(response.statusCode)} ${text}`);
    return JSON.parse(text) as Reply;
  }

  return { token, call, leave: () => agent.destroy() };
}

/** Signs in, by default with the name as password, and finishes setup. */
export async function signIn(
  address: string,
  username: string,
  password = username,
): Promise<Student> {
  async function trade(token: string, path: string, body: object): Promise<string> {
    const visitor = connect(address, token);
    return (await visitor.call<{ token: string }>(path, body).finally(visitor.leave)).token;
  }
  const platformToken = await trade('', 'moodle/auth', { username, password });
  return connect(address, await trade(platformToken, 'users', PROFILE));
}

export interface Choosing extends AnswerUpdate {
  update: { chosen: string };
}

/** A first answer to each question, as the app would send it. */
export function answersTo({ _id, data }: Attempt): Choosing[] {
  return data.map(({ slot, revision, question: { choices } }) => ({
    slot,
    revision,
    writeId: `${_id}-${slot}`,
    update: { chosen: choices[slot % choices.length]?._id ?? '' },
  }));
}
