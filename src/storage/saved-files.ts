import { promisifyRequest } from 'idb-keyval';
import type { Resource } from '#contract/catalogue';
import { withSaved, type SavedKey } from './saved-store';

/** A file is stored in numbered parts, so that saving can go on from where it broke off. */
export interface FilePart {
  version: string;
  blob: Blob;
}

/** Written once the last part is there. */
export interface SavedFile {
  file: Resource['file'];
  version: string;
  /** The platform has a newer version. */
  isOutdated?: boolean;
}

export const fileKey = (resource: string) => ['file', resource];

export const partsOf = ([user, course, item]: string[]) =>
  IDBKeyRange.bound([user, course, item, 0], [user, course, item, Infinity]);

export function readSavedFile(name: string) {
  return withSaved('readonly', async (store) => {
    const key = (await promisifyRequest(store.index('name').getKey(name))) as SavedKey | undefined;
    if (!key) return undefined;
    const { file, isOutdated } = await promisifyRequest<SavedFile>(store.get(key));
    const parts = await promisifyRequest<FilePart[]>(store.getAll(partsOf(key as string[])));
    const blobs = parts.map(({ blob }) => blob);
    return { file: new File(blobs, file.name, { type: file.mimeType }), isOutdated };
  }).catch(() => undefined);
}
