import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { AppError } from '../../../errors';
import { createLocks } from '../../../store/locks';
import type { Store } from '../../../store/store';
import type { ContentFolder } from '../../platform';
import { locate } from './locate';
import { explainDiskError, readAt, writeFiles } from './write-files';

export interface FolderOptions {
  store: Store;
  location: string;
  /** For a folder that must be left alone even if the disk would allow a write. */
  isReadOnly?: boolean;
  /** Runs a write while the folder is not being read, and then serves what it holds. */
  thenServe: (write: () => Promise<void>) => Promise<void>;
}

export function createFolder(options: FolderOptions): ContentFolder {
  const { store, location, isReadOnly = false, thenServe } = options;
  const locks = createLocks(store);
  return {
    location,
    isWritable: () =>
      access(location, constants.W_OK).then(
        () => !isReadOnly,
        () => false,
      ),
    read: async (path) => readAt(await locate(location, path)),

    async write(changes) {
      if (isReadOnly) throw new AppError('folder_read_only');
      const work = () => thenServe(() => writeFiles(location, changes).catch(explainDiskError));
      await locks.hold('content-folder', work, { busy: () => new AppError('folder_busy') });
    },
  };
}
