import { sql } from 'kysely';
import { RateLimiterRes } from 'rate-limiter-flexible';
import RateLimiterStoreAbstract from 'rate-limiter-flexible/lib/RateLimiterStoreAbstract.js';
import type { Store } from './store';
import type { CoreTables } from './tables/core';

export interface Allowance {
  points: number;
  /** In seconds, from the first use. */
  duration: number;
}

/** `rate-limiter-flexible` on our store, so that a limit holds across servers. */
export class StoreLimiter extends RateLimiterStoreAbstract {
  readonly #store: Store;

  constructor(store: Store, options: Allowance & { inMemoryBlockOnConsumed?: number }) {
    super({ ...options, storeClient: store, keyPrefix: '' });
    this.#store = store;
  }

  /** Uses a point if one is left. Use it first and `reward` it back, so parallel calls all count. */
  async tryConsume(key: string): Promise<boolean> {
    if (await isAllowed(this.consume(key))) return true;
    await this.reward(key);
    return false;
  }

  _upsert(name: string, points: number, durationMs: number) {
    const now = Date.now();
    const fresh = { count: Math.max(points, 0), expires_at: now + durationMs };
    const hasEnded = sql`counters.expires_at <= ${now}`;
    return this.#store
      .insertInto('counters')
      .values({ name, ...fresh })
      .onConflict((row) =>
        row.column('name').doUpdateSet({
          count: sql`case when ${hasEnded} or counters.count + ${points} < 0
            then ${fresh.count} else counters.count + ${points} end`,
          expires_at: sql`case when ${hasEnded} then ${fresh.expires_at} else counters.expires_at end`,
        }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  _getRateLimiterRes(_name: string, _points: number, row: CoreTables['counters']) {
    const remaining = Math.max(this.points - row.count, 0);
    return new RateLimiterRes(remaining, row.expires_at - Date.now(), row.count);
  }
}

/** The library rejects a call that is over its limit, just as one that fails. */
export function isAllowed(consuming: Promise<RateLimiterRes>): Promise<boolean> {
  return consuming.then(
    () => true,
    (reason: unknown) => {
      if (reason instanceof RateLimiterRes) return false;
      throw reason;
    },
  );
}
