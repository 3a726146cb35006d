/**
 * Local storage that never stops the app: what is damaged reads as absent, and what cannot be
 * written (a full disk, a private window) is lost with the page. Each value carries its version.
 */

const VERSION = 1;

export type Stored = Record<string, unknown>;

export function isRecord(value: unknown): value is Stored {
  return typeof value === 'object' && value !== null;
}

export function parseStored(text: string | null): Stored {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isRecord(value) && value.version === VERSION ? value : {};
  } catch {
    return {};
  }
}

function withStorage<Result>(work: (storage: Storage) => Result, fallback: Result): Result {
  try {
    return work(localStorage);
  } catch {
    return fallback;
  }
}

export function readStored(key: string): Stored {
  return parseStored(withStorage((storage) => storage.getItem(key), null));
}

/** Whether it was written. */
export function writeStored(key: string, value: object): boolean {
  return withStorage((storage) => {
    storage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    return true;
  }, false);
}

export function removeStored(key: string): void {
  withStorage((storage) => storage.removeItem(key), undefined);
}

export function storedKeys(): string[] {
  return withStorage((storage) => Object.keys(storage), []);
}
