import PQueue from 'p-queue';
import { AppError } from '../../../errors';
import { currentPriority, trackPriorities } from '../../priority';

export const DEFAULT_MAX_CALLS = 32;
/** The app has given up long before. Without a limit, its retries would pile up behind a hung site. */
const MAX_WAIT_MS = 60_000;

export function busy(cause: string) {
  return { userMessage: 'Moodle is busy. Try again in a moment.', cause: new Error(cause) };
}

/** Moodle certainly did not act on the call. */
export class NotSent extends AppError {
  constructor(cause: string) {
    super('platform_unreachable', busy(cause));
  }
}

/** Runs so many calls at once. The others wait by priority, and then in the order that they came. */
export function createCallQueue(maxCalls: number) {
  trackPriorities();
  const queue = new PQueue({ concurrency: maxCalls });

  return function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const waiting = new AbortController();
    const timer = setTimeout(() => {
      waiting.abort(new NotSent(`A call waited ${MAX_WAIT_MS / 1000} s for its turn at Moodle`));
    }, MAX_WAIT_MS);
    const start = () => {
      clearTimeout(timer);
      return call();
    };
    return queue.add(start, { priority: currentPriority(), signal: waiting.signal });
  };
}
