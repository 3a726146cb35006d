import { watch, type FSWatcher } from 'node:fs';
import { posix } from 'node:path';
import { foldersUnder, LITTER, type Folder } from './scan';

export type Watcher = ReturnType<typeof createWatcher>;

/**
 * Hands `onChange` each path that the system says has changed. That is only a hint, since a network
 * drive says nothing of other machines' changes, and a busy system drops some.
 */
export function createWatcher(onChange: (path: string) => void) {
  // One for each folder: Node's recursive mode takes one for each file on Linux, and follows links.
  const watchers = new Map<Folder, FSWatcher | null>();

  function open({ location, path }: Folder): FSWatcher | null {
    // Windows refuses to rename a folder while one inside it is watched.
    if (process.platform === 'win32') return null;
    try {
      return watch(location, { persistent: false }, (_, name) => {
        if (!LITTER.test(name ?? '')) onChange(name ? posix.join(path, name.normalize()) : path);
      }).on('error', () => onChange(path));
    } catch {
      // It has gone already, or the system's limit on watches is reached.
      return null;
    }
  }

  function keepOnly(folders: Set<Folder>): void {
    for (const folder of folders) if (!watchers.has(folder)) watchers.set(folder, open(folder));
    for (const [folder, watcher] of watchers) {
      if (folders.has(folder)) continue;
      watcher?.close();
      watchers.delete(folder);
    }
  }

  return {
    /** A folder that has changed is a new object, and is watched anew in case it was replaced. */
    follow(root: Folder): void {
      if (!watchers.has(root)) keepOnly(new Set(foldersUnder(root)));
    },
    close: () => keepOnly(new Set()),
  };
}
