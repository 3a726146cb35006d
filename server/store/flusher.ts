import { closeSync, fdatasync, openSync } from 'node:fs';

export interface Flusher {
  /** Resolves once all that was written to the file before this call is on the disk. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Flushes one at a time, each for everyone who asked while the last was under way. After a failure
 * every flush fails: the system may have dropped the data, and would still report the next as done.
 */
export function createFlusher(path: string): Flusher {
  let descriptor: number | undefined;
  let last = Promise.resolve();
  let next: Promise<void> | undefined;
  let isClosed = false;

  async function flushAfter(earlier: Promise<void>, file: number): Promise<void> {
    await earlier;
    next = undefined;
    await new Promise<void>((resolve, reject) => {
      fdatasync(file, (error) => (error ? reject(error) : resolve()));
    });
  }

  return {
    async flush() {
      if (isClosed) throw new Error('The store was closed before a write reached the disk.');
      descriptor ??= openSync(path, 'r+');
      await (next ??= last = flushAfter(last, descriptor));
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      await last.catch(() => undefined);
      if (descriptor !== undefined) closeSync(descriptor);
    },
  };
}
