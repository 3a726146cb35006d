import { AppError } from '../../../errors';
import { busy, createCallQueue, NotSent } from './call-queue';
import type { MoodleClock } from './clock';
import { createPauses, pauseAskedBy } from './retry-after';
import { request, type Reply, type RequestOptions } from './transport';

const MAX_TRIES = 3;
/** How long a call may go on meeting one pause after another. */
const MAX_PAUSED_MS = 60_000;

export interface Call extends RequestOptions {
  /** It changes nothing, so sending it twice does no harm. */
  isRead?: boolean;
  /** Asked again as its turn comes, since a call that was safe may no longer be after a wait. */
  unless?: () => boolean;
}

/** The call's `unless` held it back. */
export class Withdrawn extends NotSent {}

interface DispatcherOptions {
  url: string;
  clock: MoodleClock;
  timeoutMs: number;
  maxCalls: number;
}

/** Decides when each call goes to Moodle: within the cap, by priority, and never during a pause. */
export function createDispatcher({ url, clock, timeoutMs, maxCalls }: DispatcherOptions) {
  const inTurn = createCallQueue(maxCalls);
  const pauses = createPauses();

  async function exchange(path: string, call: Call): Promise<Reply> {
    const sentAt = Date.now();
    const reply = await request(url + path, call, timeoutMs);
    // A download may come from a cache, with the date on which it was stored.
    if (call.method === 'POST') clock.observe(reply.headers.get('date'), sentAt);
    if (!isClosedSite(reply)) return reply;
    reply.discard();
    throw new AppError('maintenance');
  }

  /** The call counts against the cap until `read` is done. */
  return async function send<Result>(
    path: string,
    call: Call,
    read: (reply: Reply) => Result | Promise<Result>,
  ): Promise<Result> {
    const script = path.replace(/\?.*/, '');
    const giveUpAt = performance.now() + MAX_PAUSED_MS;
    let tries = 0;

    function withdrawIfDue(): void {
      if (call.unless?.()) throw new Withdrawn('A call was too late to be sent');
    }

    async function tryOnce(): Promise<{ result: Result } | null> {
      withdrawIfDue();
      if (pauses.isOn(script)) return null;
      tries++;
      const reply = await exchange(path, call);
      const pause = pauseAskedBy(reply);
      if (pause === null) return { result: await read(reply) };
      reply.discard();
      pauses.begin(script, pause);
      // A 429 turns a call away. A proxy may send a 503 after Moodle has acted on it.
      if (call.isRead || reply.status === 429) return null;
      throw new AppError('platform_unreachable', busy('Moodle answered a write with HTTP 503'));
    }

    while (tries < MAX_TRIES && performance.now() < giveUpAt) {
      withdrawIfDue();
      await pauses.waitOut(script);
      const done = await inTurn(tryOnce);
      if (done) return done.result;
    }
    throw new NotSent(`Moodle keeps asking for a pause in calls to ${script}`);
  };
}

/** How Moodle answers while it is closed from the command line. A proxy may replace the words. */
function isClosedSite({ status, statusText, headers }: Reply): boolean {
  const saysSo = /maintenance/i.test(statusText) || headers.get('retry-after') === '300';
  return status === 503 && saysSo;
}
