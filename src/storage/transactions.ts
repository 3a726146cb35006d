import { createStore, type UseStore } from 'idb-keyval';

/**
 * Safari freezes a page that is left, for its Back button, with any transaction still open. Every
 * later page would wait for that one without end.
 */
export function abortIfFrozen(transaction: IDBTransaction): void {
  function abort({ persisted }: PageTransitionEvent): void {
    try {
      if (persisted) transaction.abort();
    } catch {
      // It is committing, which needs no more of this page.
    }
  }
  addEventListener('pagehide', abort);
  for (const type of ['complete', 'abort']) {
    transaction.addEventListener(type, () => removeEventListener('pagehide', abort));
  }
}

/** A store for `idb-keyval`, which no frozen page can lock. */
export function openStore(database: string, name: string): UseStore {
  const store = createStore(database, name);
  return (mode, work) =>
    store(mode, (records) => {
      abortIfFrozen(records.transaction);
      return work(records);
    });
}
