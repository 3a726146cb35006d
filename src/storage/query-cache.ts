import { hashKey, type Query, type QueryClient, type QueryKey } from '@tanstack/react-query';
import {
  clear,
  delMany,
  get,
  keys,
  promisifyRequest,
  set,
  update,
  type UseStore,
} from 'idb-keyval';
import { isLatest, type ConfirmedAnswer } from '../domain/attempt';
import { toFailure } from '../domain/failure';
import { clearSaved, dropSavedHolders, findSaved } from './saved-store';
import { openStore } from './transactions';

/** An entry of another version is ignored. It is only a cache, so nothing needs migrating. */
const VERSION = 1;
const MAX_AGE_MS = 30 * 24 * 3_600_000;

interface Entry<Data = unknown> {
  version: number;
  savedAt: number;
  data: Data;
}

export type DeviceCache = ReturnType<typeof createDeviceCache>;

/**
 * Stores each query that has `meta.keepOffline` on the device, by user. A page shows what is
 * cached at once and the server's reply when it comes, so it also opens with no network.
 */
export function createDeviceCache(
  queryClient: QueryClient,
  currentUserId: () => string | undefined,
) {
  let opened: UseStore | undefined;
  /** Storing a long attempt holds up the page, so the same one is not written twice. */
  const onDevice = new WeakMap<Query, Entry>();

  /** IndexedDB may be missing, blocked or full. The app then simply needs its network. */
  async function withStore<Result>(work: (store: UseStore) => Promise<Result>) {
    try {
      return await work((opened ??= openStore('rounds', 'copies')));
    } catch {
      return undefined;
    }
  }

  const keyOf = (queryKey: QueryKey) => `${currentUserId() ?? ''}:${hashKey(queryKey)}`;
  /** An attempt's confirmed answers are stored beside it, each under its slot. */
  const slotsOf = (key: string) => IDBKeyRange.bound(`${key}:`, `${key};`);

  function forget(queryKey: QueryKey): void {
    const key = keyOf(queryKey);
    void withStore((store) =>
      store('readwrite', (records) => {
        records.delete(key);
        records.delete(slotsOf(key));
      }),
    );
  }

  async function read<Data>(queryKey: QueryKey): Promise<Entry<Data> | undefined> {
    const key = keyOf(queryKey);
    const cached = await withStore((store) => get<Entry<Data>>(key, store));
    const entry = isUsable(cached) ? cached : (await findSaved<Entry<Data>>(key))[0];
    return key === keyOf(queryKey) ? entry : undefined;
  }

  /** One small write, in which the later revision wins whichever tab comes first. */
  function saveAnswer(queryKey: QueryKey, data: ConfirmedAnswer): void {
    const key = `${keyOf(queryKey)}:${data.slot}`;
    const latest = (stored?: Entry<ConfirmedAnswer>) =>
      stored && !isLatest(data, stored.data)
        ? stored
        : { version: VERSION, savedAt: Date.now(), data };
    void withStore((store) => update(key, latest, store));
  }

  /** A query's entry, with any answers that have been confirmed since it was stored. */
  async function readMerged({ queryKey, meta }: Query): Promise<Entry | undefined> {
    if (!meta?.mergeAnswers) return read(queryKey);
    const key = keyOf(queryKey);
    const [stored = [], entry] = await Promise.all([
      withStore((store) =>
        store('readonly', (records) => promisifyRequest<Entry[]>(records.getAll(slotsOf(key)))),
      ),
      read(queryKey),
    ]);
    const answers = stored.filter(isUsable).map(({ data }) => data);
    return entry && { ...entry, data: meta.mergeAnswers(entry.data as never, answers as never) };
  }

  function save(query: Query): void {
    const { queryKey, meta, state } = query;
    const { data, dataUpdatedAt } = state;
    const { keepOffline } = meta ?? {};
    const mayKeep = typeof keepOffline === 'function' ? keepOffline(data as never) : keepOffline;
    if (!mayKeep || currentUserId() === undefined) {
      forget(queryKey);
      return;
    }
    const last = onDevice.get(query);
    if (last && last.data === data && last.savedAt === dataUpdatedAt) return;
    const entry: Entry = { version: VERSION, savedAt: dataUpdatedAt, data };
    onDevice.set(query, entry);
    void withStore((store) => set(keyOf(queryKey), entry, store));
  }

  /** Fills a query that is waiting for its first reply. */
  async function restore(queryKey: QueryKey): Promise<void> {
    const findEmpty = () => {
      const query = queryClient.getQueryCache().find({ queryKey });
      const { data, error } = query?.state ?? {};
      return data === undefined && !toFailure(error).isWithheld ? query : undefined;
    };
    const query = findEmpty();
    const entry = query && (await readMerged(query));
    // The reply may have come meanwhile, or another user's query have taken its place.
    if (!entry || query !== findEmpty()) return;
    onDevice.set(query, entry);
    queryClient.setQueryData(queryKey, entry.data, { updatedAt: entry.savedAt });
  }

  const stop = queryClient.getQueryCache().subscribe((event) => {
    const query = event.query as Query;
    if (!query.meta?.keepOffline) return;
    if (event.type === 'observerAdded' && query.getObserversCount() === 1) {
      // Data that was put in by hand, as a new attempt is, has had no `meta` until now.
      if (query.state.data === undefined) void restore(query.queryKey);
      else save(query);
    }
    if (event.type !== 'updated') return;
    if (event.action.type === 'success') save(query);
    if (event.action.type === 'error' && toFailure(event.action.error).isWithheld) {
      // What the server now withholds must not go on showing from the cache.
      forget(query.queryKey);
      query.setState({ data: undefined });
      if (toFailure(event.action.error).isWithdrawn) void dropSavedHolders(keyOf(query.queryKey));
    }
  });

  return {
    keyOf,
    read,
    restore,
    saveAnswer,
    forget,
    stop,
    clear() {
      void withStore(clear);
      clearSaved();
    },
    /** Deletes the entries that have grown too old to be shown. */
    prune: () =>
      withStore(async (store) => {
        const expired: IDBValidKey[] = [];
        for (const key of await keys(store)) {
          if (!isUsable(await get<Entry>(key, store))) expired.push(key);
        }
        await delMany(expired, store);
      }),
  };
}

function isUsable(entry: Entry | undefined): boolean {
  return entry?.version === VERSION && Date.now() - entry.savedAt < MAX_AGE_MS;
}
