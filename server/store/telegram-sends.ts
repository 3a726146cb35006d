import { randomId } from '../security/digest';
import type { Store } from './store';

/** A send whose server died is in the way for this long. */
const LEASE_MS = 10_000;
const RENEW_MS = 1000;

export interface SendKey {
  user_id: string;
  resource_id: string;
}

/**
 * Runs `send` unless the same one is under way, in any process. Its signal aborts once the send is
 * called off.
 */
export async function sendOnce(
  store: Store,
  key: SendKey,
  send: (signal: AbortSignal) => Promise<void>,
): Promise<'sent' | 'underWay' | 'cancelled'> {
  const own = { ...key, id: randomId() };
  const lease = () => ({ id: own.id, expires_at: Date.now() + LEASE_MS });
  const claimed = await store
    .insertInto('telegram_sends')
    .values({ ...key, ...lease() })
    .onConflict((row) =>
      row
        .columns(['user_id', 'resource_id'])
        .doUpdateSet(lease())
        .where('telegram_sends.expires_at', '<=', Date.now()),
    )
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return 'underWay';

  const cancelling = new AbortController();
  const renewal = setInterval(() => {
    store
      .updateTable('telegram_sends')
      .set(lease())
      .where((is) => is.and(own))
      .executeTakeFirst()
      .then(({ numUpdatedRows }) => numUpdatedRows === 0n && cancelling.abort())
      // A store that is down is no reason to give the file up.
      .catch(() => undefined);
  }, RENEW_MS);
  try {
    await send(cancelling.signal);
    return 'sent';
  } catch (error) {
    if (cancelling.signal.aborted) return 'cancelled';
    throw error;
  } finally {
    clearInterval(renewal);
    await endSend(store, own).catch(() => undefined);
  }
}

export async function endSend(store: Store, key: SendKey): Promise<void> {
  await store
    .deleteFrom('telegram_sends')
    .where((is) => is.and(key))
    .execute();
}
