import { promisifyRequest } from 'idb-keyval';
import type { OfflineItem } from '#contract/week';
import { isQuiz, itemKey, type Receipt, type SavedCourse } from '../domain/offline';
import { partsOf, type FilePart, type SavedFile } from './saved-files';
import { findSaved, OUTLINE, under, withSaved, type SavedKey } from './saved-store';

type Header = Omit<SavedCourse, 'receipts'>;

/** A record that is found by its name: a reply, a picture, or a file's description. */
export type Named = { name: string } & ({ savedAt: number; data: unknown } | SavedFile);

const HEADER = 'header';
const RECEIPT = 'receipt';

export async function listSavedCourses(user: string): Promise<string[]> {
  const found = await findSaved<{ header: Header }>(`${user}:${HEADER}`);
  return found.map(({ header }) => header._id);
}

export type CourseStore = ReturnType<typeof courseStore>;

/** What the device keeps of one student's course. */
export function courseStore(user: string, course: string) {
  const headerKey = [user, course, OUTLINE, HEADER];

  const readHeader = async (store: IDBObjectStore) =>
    (await promisifyRequest<{ header: Header } | undefined>(store.get(headerKey)))?.header;
  const putHeader = (store: IDBObjectStore, header: Header) =>
    store.put({ name: `${user}:${HEADER}`, header }, headerKey);
  const readKeys = async (store: IDBObjectStore) =>
    (await promisifyRequest(store.getAllKeys(under(user, course)))) as SavedKey[];

  function putAll(store: IDBObjectStore, item: string, records: Named[]): void {
    for (const record of records) store.put(record, [user, course, item, record.name]);
  }

  /** Writes nothing once the course has been removed, by another tab or by logging out. */
  function change(work: (store: IDBObjectStore, header: Header) => unknown) {
    return withSaved('readwrite', async (store) => {
      const header = await readHeader(store);
      if (header) await work(store, header);
    });
  }

  return {
    read: () =>
      withSaved('readonly', async (store): Promise<SavedCourse | null> => {
        const header = await readHeader(store);
        const receipts: SavedCourse['receipts'] = {};
        for (const key of header ? await readKeys(store) : []) {
          if (key[3] === RECEIPT)
            receipts[key[2]] = await promisifyRequest<Receipt>(store.get(key));
        }
        return header ? { ...header, receipts } : null;
      }).catch(() => null),

    begin: (name: string, items: OfflineItem[]) =>
      withSaved('readwrite', async (store) => {
        const header = (await readHeader(store)) ?? { _id: course, name, items, checkedAt: 0 };
        putHeader(store, { ...header, isUnderWay: true });
      }),

    stop: () => change((store, header) => putHeader(store, { ...header, isUnderWay: false })),

    remove: () => withSaved('readwrite', (store) => void store.delete(under(user, course))),

    /** Takes on the files, pages and books that the course offers now. Gives the names of what went. */
    async adopt(name: string, offered: OfflineItem[], outline: Named[]): Promise<string[]> {
      const dropped: string[] = [];
      await change(async (store, header) => {
        const items = [...offered, ...header.items.filter(isQuiz)];
        const versions = new Map(items.map((item) => [itemKey(item), item.version]));
        for (const key of await readKeys(store)) {
          const [, , item, part] = key;
          const isNamed = typeof part === 'string' && part !== RECEIPT;
          if (item !== OUTLINE && !versions.has(item)) {
            store.delete(key);
            if (isNamed) dropped.push(part);
          } else if (isNamed && item.startsWith('resource:')) {
            const saved = await promisifyRequest<SavedFile>(store.get(key));
            if (saved.version !== versions.get(item))
              store.put({ ...saved, isOutdated: true }, key);
          }
        }
        putHeader(store, { ...header, name, items, checkedAt: Date.now() });
        putAll(store, OUTLINE, outline);
      });
      return dropped;
    },

    /** The same for the student's reviewed quizzes. */
    adoptQuizzes: (quizzes: OfflineItem[], index: Named[]) =>
      change((store, header) => {
        for (const old of header.items.filter(isQuiz)) {
          if (!quizzes.some(({ _id }) => _id === old._id))
            store.delete(under(user, course, itemKey(old)));
        }
        putHeader(store, {
          ...header,
          items: [...header.items.filter((item) => !isQuiz(item)), ...quizzes],
        });
        putAll(store, OUTLINE, index);
      }),

    /** The parts that are there already. Those of another version are deleted. */
    async resumeFile(item: OfflineItem): Promise<FilePart[]> {
      const start = [user, course, itemKey(item)];
      return withSaved('readwrite', async (store) => {
        const parts = await promisifyRequest<FilePart[]>(store.getAll(partsOf(start)));
        if (parts.every(({ version }) => version === item.version)) return parts;
        store.delete(under(...start));
        return [];
      });
    },

    putPart: (item: OfflineItem, index: number, blob: Blob) =>
      change((store) =>
        store.put({ version: item.version, blob }, [user, course, itemKey(item), index]),
      ),

    /** An item counts as saved only from this write on. Gives the names of what it no longer has. */
    async finish(item: OfflineItem, size: number, records: Named[]): Promise<string[]> {
      const start = [user, course, itemKey(item)];
      const kept = new Set([RECEIPT, ...records.map(({ name }) => name)]);
      const dropped: string[] = [];
      await change(async (store) => {
        for (const key of await promisifyRequest(store.getAllKeys(under(...start)))) {
          const [, , , part] = key as SavedKey;
          if (typeof part === 'number' || kept.has(part)) continue;
          store.delete(key);
          dropped.push(part);
        }
        putAll(store, itemKey(item), records);
        store.put({ version: item.version, size }, [...start, RECEIPT]);
      });
      return dropped;
    },
  };
}
