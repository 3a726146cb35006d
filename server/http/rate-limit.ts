import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { AppError } from '../errors';
import { digest } from '../security/digest';
import { drawSecond } from '../store/rates';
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

const MAX_CALLERS = 50_000;
const RETRY_SECONDS = 1;

/** What this process has drawn for one caller. */
interface Share {
  left: number;
  refusedAt?: number;
  drawing?: Promise<void>;
}

/**
 * Refuses a caller who is over the rate, whichever processes they call. Each process draws a
 * second's worth from the store at a time and remembers a refusal, so few requests cost a write.
 */
export function createRateLimit(store: Store, name: string, { burst, perSecond }: Rate) {
  const shares = new LRUCache<string, Share>({ max: MAX_CALLERS });

  async function draw(caller: string, share: Share): Promise<void> {
    const askedAt = Date.now();
    if (await drawSecond(store, digest(name, caller), burst / perSecond)) share.left += perSecond;
    else share.refusedAt = askedAt;
  }

  return async function admit(caller: string, reply: FastifyReply): Promise<void> {
    const share = shares.get(caller) ?? { left: 0 };
    shares.set(caller, share);
    while (share.left === 0) {
      if (isPaused(share)) {
        reply.header('retry-after', RETRY_SECONDS);
        throw new AppError('too_many_requests');
      }
      await (share.drawing ??= draw(caller, share).finally(() => delete share.drawing));
    }
    share.left -= 1;
  };
}

function isPaused({ refusedAt }: Share): boolean {
  return refusedAt !== undefined && Math.abs(Date.now() - refusedAt) < RETRY_SECONDS * 1000;
}
