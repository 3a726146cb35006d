import { sql } from 'kysely';
import { AppError } from '../errors';
import { randomId } from '../security/digest';
import type { Store } from './store';

/** A crashed holder blocks others for this long. A live one renews its lease well before. */
const LEASE_MS = 6000;
const POLL_MS = 50;
const DEFAULT_PATIENCE_MS = 30_000;

interface LockOptions {
  patienceMs?: number;
  /** What to throw once patience runs out. */
  busy?: () => Error;
}

export interface Locks {
  /** Runs `work` while nobody else, in any process that shares the store, holds this name. */
  hold<Result>(name: string, work: () => Promise<Result>, options?: LockOptions): Promise<Result>;
}

export function createLocks(store: Store): Locks {
  // Callers in this process queue here, so that they keep their order and need not poll.
  const queues = new Map<string, Promise<unknown>>();
  // The queue keeps this process's callers apart, so any lease in this name is theirs to take over.
  const holder = randomId();

  return {
    hold(name, work, { patienceMs = DEFAULT_PATIENCE_MS, busy = attemptBusy } = {}) {
      const giveUpAt = performance.now() + patienceMs;
      const turn = (queues.get(name) ?? Promise.resolve()).then(async () => {
        while (performance.now() < giveUpAt) {
          if (await claimLease(store, name, holder))
            return workUnderLease(store, name, holder, work);
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        }
        throw busy();
      });
      const tail: Promise<unknown> = turn
        .catch(() => undefined)
        .then(() => queues.get(name) === tail && queues.delete(name));
      queues.set(name, tail);
      return turn;
    },
  };
}

function attemptBusy(): Error {
  return new AppError('attempt_busy');
}

/** A claim that waited for a busy store may have run out by the time that it is written. */
async function claimLease(store: Store, name: string, holder: string): Promise<boolean> {
  const askedAt = Date.now();
  if (!(await writeLease(store, name, holder))) return false;
  return Date.now() - askedAt < LEASE_MS / 2 || writeLease(store, name, holder);
}

async function writeLease(store: Store, name: string, holder: string): Promise<boolean> {
  const now = Date.now();
  const { numAffectedRows } = await sql`
    insert into locks (name, holder, expires_at) values (${name}, ${holder}, ${now + LEASE_MS})
    on conflict (name) do update set holder = excluded.holder, expires_at = excluded.expires_at
    where locks.expires_at <= ${now} or locks.holder = excluded.holder`.execute(store);
  return numAffectedRows === 1n;
}

async function workUnderLease<Result>(
  store: Store,
  name: string,
  holder: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const renewal = setInterval(() => {
    store
      .updateTable('locks')
      .set({ expires_at: Date.now() + LEASE_MS })
      .where('name', '=', name)
      .where('holder', '=', holder)
      .execute()
      // A store that is down fails the work itself, which is where that gets reported.
      .catch(() => undefined);
  }, LEASE_MS / 3);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await endLease(store, name, holder);
  }
}

async function endLease(store: Store, name: string, holder: string): Promise<void> {
  await sql`delete from locks where name = ${name} and holder = ${holder}`
    .execute(store)
    // The work's outcome stands, and a lease that is left behind runs out.
    .catch(() => undefined);
}
