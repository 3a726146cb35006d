import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { AppError } from '../errors';

export interface Rate {
  /** How many requests may come at once. */
  burst: number;
  perSecond: number;
}

/** Room for several tabs to drain a long queue while a quiz's pictures load. */
export const STUDENT_RATE: Rate = { burst: 1500, perSecond: 20 };
/** By address, with room for a lecture hall of a thousand to get it wrong once each. */
export const SIGN_IN_RATE: Rate = { burst: 2000, perSecond: 5 };

const MAX_CALLERS = 50_000;

/**
 * Refuses a caller who is over the rate. It counts in memory, so that a request costs no write:
 * this protects one process from work, which no two processes need agree on.
 */
export function createRateLimit({ burst, perSecond }: Rate) {
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: MAX_CALLERS });

  return function admit(caller: string, reply: FastifyReply): void {
    const at = Date.now();
    const before = buckets.get(caller) ?? { left: burst, at };
    const earned = (Math.max(0, at - before.at) * perSecond) / 1000;
    const left = Math.min(burst, before.left + earned);
    buckets.set(caller, { left: left < 1 ? left : left - 1, at });
    if (left >= 1) return;
    reply.header('retry-after', Math.ceil(1 / perSecond));
    throw new AppError('too_many_requests');
  };
}
