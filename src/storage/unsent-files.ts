import { delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { readStored, storedKeys } from './device';
import { openStore } from './transactions';

/** Another tab may have stored a file, and not yet the answer that names it. */
const GRACE_MS = 60_000;

/** Bytes, since Safari's private windows store no `Blob`. */
export interface StoredFile {
  type: string;
  bytes: ArrayBuffer;
}

let opened: UseStore | undefined;
/** Apart from the cache, which is emptied at each change of user. */
const store = () => (opened ??= openStore('rounds-files', 'unsent'));

/** Gives the upload id under which it is kept. Fails if the device does not take it. */
export async function keepFile(file: Blob): Promise<string> {
  const upload = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].join('-');
  await set(upload, { type: file.type, bytes: await file.arrayBuffer() }, store());
  return upload;
}

export const readFile = (upload: string) => get<StoredFile>(upload, store());

/**
 * Deletes the files that no student's unsent answer names. Until then a saved one stays, since
 * keeping this device's side of a conflict may mean sending it again.
 */
export async function pruneFiles(): Promise<void> {
  try {
    const uploads = await keys<string>(store());
    const unsent = JSON.stringify(
      storedKeys()
        .filter((key) => key.startsWith('unsent:'))
        .map(readStored),
    );
    const isLeft = (upload: string) =>
      !unsent.includes(upload) && Date.now() - Number.parseInt(upload) > GRACE_MS;
    await delMany(uploads.filter(isLeft), store());
  } catch {
    // Where IndexedDB is missing or blocked, no file was kept.
  }
}
