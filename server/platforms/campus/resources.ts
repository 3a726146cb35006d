import { open, realpath, stat } from 'node:fs/promises';
import { AppError } from '../../errors';
import { digest } from '../../security/digest';
import { namelessIfMedia } from '../nameless';
import type { Account, CoursePlatform, PlatformCatalogue, PlatformFile } from '../platform';
import type { Access } from './access';
import { partOf } from './byte-range';
import type { Content } from './content/model';

/** Begins the ref of a resource as such. What text names has a digest for its ref. */
const RESOURCE_REF = 'resource:';

/** `openKept` opens what text names that is in the store, and not a resource. */
export function createResources(
  content: Content,
  access: Access,
  openKept: PlatformCatalogue['openFile'],
) {
  const idsByLocation = new Map([...content.resources].map(([id, { location }]) => [location, id]));

  async function find(account: Account, id: string) {
    const resource = await access.open(account, content.resources.get(id));
    // Since the folder was read, the file may have gone, or been swapped for a link out of it.
    const location = await realpath(resource.location).catch(() => null);
    const stats = location === resource.location ? await stat(location) : null;
    if (!stats?.isFile()) throw new AppError('not_found');
    const { name, mimeType } = resource;
    return { location: resource.location, stats, file: { name, mimeType, size: stats.size } };
  }

  async function openResource(account: Account, id: string, range?: string): Promise<PlatformFile> {
    const { file, location } = await find(account, id);
    const { start, end, ...part } = partOf(file.size, range) ?? {};
    return { ...file, ...part, body: (await open(location)).createReadStream({ start, end }) };
  }

  return {
    openResource,

    async getResource(account, id) {
      const { file, stats } = await find(account, id);
      const version = digest(...[stats.size, stats.mtimeMs, stats.ctimeMs].map(String));
      return { _id: id, file, version };
    },

    async locateResource(account, id) {
      return { _id: id, file: (await find(account, id)).file, ref: RESOURCE_REF + id };
    },

    async openFile(account, ref, range) {
      if (ref.startsWith(RESOURCE_REF)) {
        return openResource(account, ref.slice(RESOURCE_REF.length), range);
      }
      const id = idsByLocation.get(content.linkedFiles.get(ref) ?? '');
      const opening =
        id === undefined ? openKept(account, ref, range) : openResource(account, id, range);
      return namelessIfMedia(await opening);
    },
  } satisfies Partial<CoursePlatform>;
}
