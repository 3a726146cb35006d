import type { FastifyReply } from 'fastify';
import { BurstyRateLimiter, RateLimiterMemory } from 'rate-limiter-flexible';
import { AppError } from '../errors';
import { digest } from '../security/digest';
import { isAllowed, StoreLimiter } from '../store/limiter';
import type { Store } from '../store/store';

export interface Rate {
  /** How many requests may come at once. */
  burst: number;
  perSecond: number;
}

/** Room for several tabs to drain a long queue while a quiz's pictures load. */
export const STUDENT_RATE: Rate = { burst: 1500, perSecond: 20 };
/** By address, with room for a lecture hall of a thousand to get it wrong once each. */
export const SIGN_IN_RATE: Rate = { burst: 2000, perSecond: 5 };

/**
 * Each server counts the steady rate in memory, so an ordinary request writes nothing. Requests
 * beyond it come out of the burst, which is counted in the store for all servers.
 */
export function createRateLimit(store: Store, name: string, { burst, perSecond }: Rate) {
  const points = burst - perSecond;
  const limiter = new BurstyRateLimiter(
    new RateLimiterMemory({ points: perSecond, duration: 1 }),
    new StoreLimiter(store, {
      points,
      duration: burst / perSecond,
      inMemoryBlockOnConsumed: points,
    }),
  );

  return async function admit(caller: string, reply: FastifyReply): Promise<void> {
    if (await isAllowed(limiter.consume(`rate:${digest(name, caller)}`))) return;
    reply.header('retry-after', 1);
    throw new AppError('too_many_requests');
  };
}
