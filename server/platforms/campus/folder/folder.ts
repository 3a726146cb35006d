import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { AppError } from '../../../errors';
import { createLocks } from '../../../store/locks';
import type { Store } from '../../../store/store';
import type { ContentFolder } from '../../platform';
import type { Folder } from '../content/scan';
import { EVERYWHERE } from '../content/survey';
import { locate } from './locate';
import { explainDiskError, readAt, writeFiles } from './write-files';

export interface CampusFolder extends ContentFolder {
  /** The whole tree, in which what is under `path` and on the way to it is as it is now. */
  list: (path: string) => Promise<Folder>;
}

export interface FolderOptions extends Pick<CampusFolder, 'list'> {
  store: Store;
  location: string;
  /** For a folder that must be left alone even if the disk would allow a write. */
  isReadOnly?: boolean;
  /** Runs a write while the folder is not being read, and then serves what it holds. */
  thenServe: (paths: string[], write: () => Promise<void>) => Promise<void>;
}

export function createFolder(options: FolderOptions): CampusFolder {
  const { store, location, isReadOnly = false, list, thenServe } = options;
  const locks = createLocks(store);
  return {
    location,
    list: (path) => list(path === '.' ? EVERYWHERE : path),
    isWritable: () =>
      access(location, constants.W_OK).then(
        () => !isReadOnly,
        () => false,
      ),
    read: async (path) => readAt(await locate(location, path)),

    async write(changes) {
      if (isReadOnly) throw new AppError('folder_read_only');
      const paths = changes.map(({ path }) => path);
      const work = () =>
        thenServe(paths, () => writeFiles(location, changes).catch(explainDiskError));
      await locks.hold('content-folder', work, { busy: () => new AppError('folder_busy') });
    },
  };
}
