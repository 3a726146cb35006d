import { sql } from 'kysely';
import type { Store } from './store';

const SECOND_MS = 1000;

/**
 * Draws one second's worth of a rate, unless `burstSeconds` of it are owed already. Holds across
 * processes. A debt of more than twice that can only come from a clock set back, and is forgiven.
 */
export async function drawSecond(
  store: Store,
  name: string,
  burstSeconds: number,
): Promise<boolean> {
  const now = Date.now();
  const ceiling = now + burstSeconds * SECOND_MS;
  const drawn = await store
    .insertInto('rates')
    .values({ name, expires_at: now + SECOND_MS })
    .onConflict((row) =>
      row
        .column('name')
        .doUpdateSet({
          expires_at: sql`case when rates.expires_at between ${now} and ${ceiling}
            then rates.expires_at + ${SECOND_MS} else excluded.expires_at end`,
        })
        .where((is) =>
          is.or([
            is('rates.expires_at', '<=', ceiling - SECOND_MS),
            is('rates.expires_at', '>', ceiling + burstSeconds * SECOND_MS),
          ]),
        ),
    )
    .returning('name')
    .executeTakeFirst();
  return drawn !== undefined;
}
