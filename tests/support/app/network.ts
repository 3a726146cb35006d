import { setTimeout as nextTurn } from 'node:timers/promises';
import { setupServer } from 'msw/node';
import { vi } from 'vitest';
import {
  contractHandlers,
  dropped,
  type Call as CheckedCall,
  type Name,
} from '../../../src/stories/stage/contract-mock';

export { dropped, refusal } from '../../../src/stories/stage/contract-mock';

export type Call = CheckedCall & { body: ReturnType<typeof JSON.parse> };

/** Gives the JSON reply, or a whole response. `usual` is what would have answered otherwise. */
type Responder = (call: Call, usual: () => unknown) => unknown;

/** Anything in here at the end of a test fails it. */
export const problems: string[] = [];

const calls: Call[] = [];
const responders = new Map<Name, (call: Call) => unknown>();
/** The fetches that will be answered without the test doing anything. */
const underWay = new Map<string, Promise<Response>>();
const FETCH_ID = 'x-test-fetch';
let fetches = 0;
let isOffline = false;

function track(id: string, fetching: Promise<Response>) {
  const done = () => underWay.delete(id);
  underWay.set(id, fetching);
  fetching.then(done, done);
}

function responderFor(call: Call) {
  calls.push(call);
  return responders.get(call.name);
}

const server = setupServer(
  ...contractHandlers({ problems, responderFor, isOffline: () => isOffline }, '*'),
);

/** The server does the work, but its reply never arrives. */
export const replyLost: Responder = async (_, usual) => {
  await usual();
  return dropped();
};

/** Answers this call from now on. Returns the way back to how it was answered before. */
export function on(name: Name, responder: Responder) {
  const before = responders.get(name);
  responders.set(name, (call) => responder(call, () => before?.(call)));
  return () => void (before ? responders.set(name, before) : responders.delete(name));
}

export function once(name: Name, responder: Responder) {
  let isUsed = false;
  on(name, (call, usual) => {
    if (isUsed) return usual();
    isUsed = true;
    return responder(call, usual);
  });
}

/** Keeps the next such call waiting, before the server sees it or after, until it is released. */
export function hold(name: Name, what: 'request' | 'reply' = 'request') {
  let release = () => undefined as unknown;
  const released = new Promise((resolve) => (release = () => resolve(null)));
  once(name, async ({ headers }, usual) => {
    const early = what === 'reply' ? structuredClone(await usual()) : undefined;
    const id = headers.get(FETCH_ID) ?? '';
    const fetching = underWay.get(id);
    underWay.delete(id);
    await released;
    if (fetching) track(id, fetching);
    return what === 'reply' ? early : usual();
  });
  return async () => {
    release();
    await network.quiet();
  };
}

export const callsTo = (name: Name) => calls.filter((call) => call.name === name);
export const linesOf = (...names: Name[]) =>
  calls.filter(({ name }) => names.includes(name)).map(({ line }) => line);

export function setOnline(isOnline: boolean) {
  isOffline = !isOnline;
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(isOnline);
  window.dispatchEvent(new Event(isOnline ? 'online' : 'offline'));
}

export const network = {
  listen: () => server.listen(),
  close: () => server.close(),

  reset() {
    calls.length = 0;
    responders.clear();
    isOffline = false;
    const send = fetch;
    vi.stubGlobal('fetch', (address, init) => {
      const id = String(++fetches);
      const fetching = send(address, { ...init, headers: { ...init.headers, [FETCH_ID]: id } });
      track(id, fetching);
      return fetching;
    });
  },

  /** Resolves once the app has made every call that it was about to, and has heard back. */
  async quiet() {
    for (let calm = 0; calm < 4; calm = underWay.size > 0 ? 0 : calm + 1) await nextTurn(1);
  },
};
