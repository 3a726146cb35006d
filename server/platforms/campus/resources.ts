import { open, realpath, stat } from 'node:fs/promises';
import { AppError } from '../../errors';
import { digest } from '../../security/digest';
import type { Account, CoursePlatform } from '../platform';
import type { Access } from './access';
import type { Content } from './content/model';

export function createResources(content: Content, access: Access) {
  async function find(account: Account, id: string) {
    const resource = await access.open(account, content.resources.get(id));
    // Since the folder was read, the file may have gone, or been swapped for a link out of it.
    const location = await realpath(resource.location).catch(() => null);
    const stats = location === resource.location ? await stat(location) : null;
    if (!stats?.isFile()) throw new AppError('not_found');
    const { name, mimeType } = resource;
    return { location: resource.location, stats, file: { name, mimeType, size: stats.size } };
  }

  return {
    async getResource(account, id) {
      const { file, stats } = await find(account, id);
      const version = digest(...[stats.size, stats.mtimeMs, stats.ctimeMs].map(String));
      return { _id: id, file, version };
    },

    async openResource(account, id) {
      const { file, location } = await find(account, id);
      return { ...file, body: (await open(location)).createReadStream() };
    },
  } satisfies Partial<CoursePlatform>;
}
