import { promisifyRequest } from 'idb-keyval';
import { abortIfFrozen } from './transactions';

/**
 * What "Save for offline" keeps. It is apart from the cache, since it has no age limit. Keys nest,
 * so a course or one of its items is deleted as a range. A record's `name` finds it without its course.
 */

export type SavedKey = [user: string, course: string, item: string, part: string | number];

/** The item that holds a course's own record and replies. Without it the course is not saved. */
export const OUTLINE = '';

const STORE = 'saved';

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open('rounds-saved');
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE).createIndex('name', 'name');
  return promisifyRequest(request);
}

/** One transaction. It resolves once that has committed, and rejects if the device is full. */
export async function withSaved<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  const transaction = (await (opened ??= open())).transaction(STORE, mode);
  abortIfFrozen(transaction);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was undone.'));
  });
  return (await Promise.all([committed, work(transaction.objectStore(STORE))]))[1];
}

/** Every key that starts so. An array sorts after any string or number. */
export const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

/** IndexedDB may be missing or blocked, and then nothing is saved. */
export function findSaved<Found>(name: string): Promise<Found[]> {
  return withSaved('readonly', (store) =>
    promisifyRequest<Found[]>(store.index('name').getAll(name)),
  ).catch(() => []);
}

/** Deletes each item that holds a record of this name. */
export function dropSavedHolders(name: string): Promise<void> {
  return withSaved('readwrite', async (store) => {
    const keys = await promisifyRequest(store.index('name').getAllKeys(name));
    for (const [user, course, item] of keys as SavedKey[]) {
      store.delete(item === OUTLINE ? under(user, course) : under(user, course, item));
    }
  }).catch(() => undefined);
}

export function clearSaved(): void {
  withSaved('readwrite', (store) => store.clear()).catch(() => undefined);
}
