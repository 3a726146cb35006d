import { blankLike, valueIn } from '#contract/answers';
import type { AnswerUpdate, Conflict, FinishRequest } from '#contract/attempts';
import type { ErrorBody } from '#contract/common';
import { API_BASE } from '#contract/constants';
import { errorStatus, type ErrorCode } from '#contract/error-codes';
import type { Answer } from '#contract/questions';
import { describeFault, readFaults, SLOW_MS, writeFaults, type FaultKind } from '../faults';
import type { Call } from '../protocol';

/** The app quietly repeats a read that the network dropped, well within this time. */
const REPEAT_MS = 1000;

/** A `fetch` that suffers the faults that QA has asked for. A faked error never reaches the server. */
export function faultyFetch(realFetch: typeof fetch, onCall: (call: Call) => void): typeof fetch {
  const droppedAt = new Map<string, number>();

  function faultFor(line: string): FaultKind | undefined {
    const isRepeat = Date.now() - (droppedAt.get(line) ?? -Infinity) < REPEAT_MS;
    droppedAt.delete(line);
    if (isRepeat) return 'offline';

    const faults = readFaults();
    const fault = faults.find(({ path }) => line.toLowerCase().includes(path.toLowerCase()));
    if (fault && !fault.isLasting) writeFaults(faults.filter((other) => other !== fault));
    if (fault?.kind === 'offline' && line.startsWith('GET')) droppedAt.set(line, Date.now());
    return fault?.kind;
  }

  return async (address, init = {}) => {
    const { pathname } = new URL(address instanceof Request ? address.url : address, location.href);
    if (!pathname.startsWith(`${API_BASE}/`)) return realFetch(address, init);
    const line = `${init.method ?? 'GET'} ${pathname}`;
    const fault = faultFor(line);
    const end = (outcome: string) => onCall({ line, outcome, isFaked: fault !== undefined });

    if (fault) end(describeFault(fault));
    if (fault === 'offline') throw new TypeError('Failed to fetch');
    if (fault === 'slow') {
      await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
      return realFetch(address, init);
    }
    if (fault) return refusal(fault, init.body);

    const response = await realFetch(address, init).catch((error: unknown) => {
      end(init.signal?.aborted ? 'cancelled' : 'no reply');
      throw error;
    });
    end(String(response.status));
    return response;
  };
}

/** While every call is dropped, the browser says so too, as it would with its network off. */
export function followOfflineFault(): void {
  const isOnline = () =>
    !readFaults().some(({ kind, path, isLasting }) => kind === 'offline' && isLasting && !path);
  let wasOnline = isOnline();
  Object.defineProperty(navigator, 'onLine', { get: isOnline, configurable: true });
  window.addEventListener('storage', () => {
    if (wasOnline === isOnline()) return;
    wasOnline = isOnline();
    window.dispatchEvent(new Event(wasOnline ? 'online' : 'offline'));
  });
}

function refusal(code: ErrorCode, sent: RequestInit['body']): Response {
  const body: ErrorBody = { code, userMessage: `The inspector made this call fail (${code}).` };
  if (code === 'stale_answer') body.params = { conflicts: conflictsWith(sent) };
  return Response.json(body, { status: errorStatus[code] });
}

/** As if the answer had been changed elsewhere. It keeps its revision, so "keep mine" then saves. */
function conflictsWith(sent: RequestInit['body']): Conflict[] {
  const body = (typeof sent === 'string' ? JSON.parse(sent) : {}) as AnswerUpdate | FinishRequest;
  const updates = 'slot' in body ? [body] : (body.answers ?? []);
  return updates.slice(0, 1).map(({ slot, update, revision = 0 }) => ({
    slot,
    revision,
    answer: otherThan(update),
    writeId: null,
  }));
}

function otherThan(answer: Answer): Answer {
  return valueIn('written', answer)
    ? { written: 'An answer from another device' }
    : blankLike(answer);
}
