import { subtle } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Account, CoursePlatform, PlatformFile } from '../platforms/platform';
import type { SmallerCopy } from './shrink-picture';

/** A few widths serve every screen, so that a class shares its copies. */
const WIDTH_STEP = 400;
const MAX_WIDTH = 1600;
const SHRINKABLE = /^image\/(jpeg|png|webp)\b/;
/** Below this there is little to save. */
const MIN_BYTES = 30_000;
const CACHE = { max: 5000, maxSize: 48 * 1024 * 1024 };
/**
 * At most half of Node's thread pool, which passwords, files and compression also need. One core is
 * left for the server's own thread.
 */
const AT_ONCE = availableParallelism() > 2 ? 2 : 1;
/** Past this many, a picture is sent whole instead of waiting its turn. */
const MAX_WAITING = 100;

interface Order {
  read: () => Promise<Buffer>;
  width: number;
}

/** `wholeSize` is set where the file is a smaller copy. */
type Picture = PlatformFile & Partial<Pick<SmallerCopy, 'wholeSize'>>;

export function createPictureService(platform: CoursePlatform) {
  const queue = new PQueue({ concurrency: AT_ONCE });
  // Named by content, so a replaced picture is never stale. Null is for one that is best sent whole.
  const copies = new LRUCache<string, { copy: SmallerCopy | null }, Order>({
    ...CACHE,
    sizeCalculation: ({ copy }) => (copy?.bytes.length ?? 0) + 1,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { read, width } }) =>
      queue.add(async () => {
        // Loaded on first use, since libvips takes time and memory that most commands can spare.
        const { shrinkPicture } = await import('./shrink-picture');
        return { copy: await shrinkPicture(await read(), width) };
      }),
  });

  async function fit(file: PlatformFile, width: number): Promise<Picture> {
    let whole: Promise<Buffer> | undefined;
    const read = () => (whole ??= buffer(file.body));
    const key = `${width}:${file.digest ?? (await digestOf(await read()))}`;
    const isBusy = queue.size >= MAX_WAITING && !copies.has(key);
    const { copy } = isBusy
      ? { copy: null }
      : await copies.forceFetch(key, { context: { read, width } });
    if (!copy) return whole ? { ...file, body: Readable.from(await whole) } : file;

    file.body.destroy();
    const { bytes, wholeSize } = copy;
    const body = Readable.from(bytes);
    return { name: 'picture.webp', mimeType: 'image/webp', size: bytes.length, body, wholeSize };
  }

  return {
    /** The platform judges every request, even one whose copy is at hand. */
    async open(account: Account, ref: string, width?: number): Promise<Picture> {
      const file = await platform.openPicture(account, ref);
      const isSmall = file.size !== null && file.size < MIN_BYTES;
      if (width === undefined || isSmall || !SHRINKABLE.test(file.mimeType)) return file;
      return fit(file, Math.min(Math.ceil(width / WIDTH_STEP) * WIDTH_STEP, MAX_WIDTH));
    },
  };
}

async function digestOf(bytes: Buffer): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
}
