import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { LRUCache } from 'lru-cache';
import mime from 'mime';
import PQueue from 'p-queue';
import { AppError } from '../../errors';
import type { Store } from '../../store/store';
import { thenRest } from '../../turns';
import type { Account, PlatformFile } from '../platform';
import type { Access } from './access';
import { correctionsTo } from './attempts/corrections';
import { createVersions, picturesIn } from './attempts/versions';
import { partOf } from './byte-range';
import type { Content } from './content/model';
import { pictureIdOf } from './content/pictures';

const CACHED_BYTES = 64 * 1024 * 1024;
const DESCRIBED_FILES = 10_000;

/** Copies new pictures and recordings into the store, where they outlast any change to the folder. */
export async function keepPictures(store: Store, { pictures }: Content): Promise<void> {
  const rows = await store.selectFrom('campus_pictures').select('id').execute();
  const kept = new Set(rows.map(({ id }) => id));
  for (const [id, { mimeType, source }] of pictures) {
    if (kept.has(id) || source === null) continue;
    const bytes = typeof source === 'string' ? await readFile(source) : source;
    if (pictureIdOf(bytes) !== id) throw new Error('a picture changed while it was being read');
    await store
      .insertInto('campus_pictures')
      .values({ id, mime_type: mimeType, data: bytes.toString('base64') })
      .onConflict((row) => row.doNothing())
      .execute();
  }
  // Only now: after a failure, the next load has to offer the same bytes again.
  for (const picture of pictures.values()) picture.source = null;
}

export function createPictures(store: Store, content: Content, access: Access) {
  async function readKept(id: string) {
    const { mime_type: mimeType, data } = await store
      .selectFrom('campus_pictures')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new AppError('not_found'));
    return { mimeType, bytes: Buffer.from(data, 'base64') };
  }
  // A browser asks for six photos at once, and each keeps the server's thread for a while.
  const reads = new PQueue({ concurrency: 1 });

  // A player asks for one recording a part at a time. An id's bytes never change.
  const kept = new LRUCache<string, { mimeType: string; bytes: Buffer }>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (id) => reads.add(() => thenRest(() => readKept(id))),
  });

  // Kept apart from the bytes, which a request for a smaller copy seldom needs.
  const described = new LRUCache<string, { mimeType: string; size: number }>({
    max: DESCRIBED_FILES,
    ignoreFetchAbort: true,
    async fetchMethod(id) {
      const { mimeType, bytes } = await kept.forceFetch(id);
      return { mimeType, size: bytes.length };
    },
  });

  async function isInCourseText(account: Account, id: string): Promise<boolean> {
    for (const place of content.pictures.get(id)?.shownIn ?? []) {
      if (place === 'everyone' || !(await access.findRefusal(account, place))) return true;
    }
    return false;
  }

  async function isInOwnAttempt(account: Account, id: string): Promise<boolean> {
    const row = await store
      .selectFrom('campus_attempts as attempt')
      .innerJoin('campus_version_pictures as used', 'used.version_id', 'attempt.version_id')
      .select('attempt.id')
      .where('attempt.account_id', '=', account.id)
      .where('used.picture_id', '=', id)
      .where((is) =>
        is.or([
          is('used.in_review', '=', 0),
          is('attempt.finished_at', 'is not', null),
          // Its id is a digest of its bytes, which only feedback that has been shown gives away.
          is('attempt.id', 'in', store.selectFrom('campus_checks').select('attempt_id')),
        ]),
      )
      .limit(1)
      .executeTakeFirst();
    return row !== undefined;
  }

  const versions = createVersions(store, content);

  async function isInCorrection(account: Account, id: string): Promise<boolean> {
    if (!content.pictures.has(id)) return false;
    const finished = await store
      .selectFrom('campus_attempts')
      .select(['quiz_id', 'version_id'])
      .distinct()
      .where('account_id', '=', account.id)
      .where('finished_at', 'is not', null)
      .execute();
    for (const row of finished) {
      const version = await versions.read(row.version_id);
      const { corrected } = correctionsTo(version, content.quizzes.get(row.quiz_id));
      if (picturesIn([...corrected.values()]).includes(id)) return true;
    }
    return false;
  }

  /** Opens a picture, a recording or an attachment that some text shows this student. */
  async function openKept(account: Account, id: string, range?: string): Promise<PlatformFile> {
    const isShown =
      (await isInCourseText(account, id)) ||
      (await isInOwnAttempt(account, id)) ||
      (await isInCorrection(account, id));
    if (!isShown) throw new AppError('not_found');
    return openAny(id, range);
  }

  async function openAny(id: string, range?: string): Promise<PlatformFile> {
    const { mimeType, size: wholeSize } = await described.forceFetch(id);
    const extension = mimeType === 'audio/mpeg' ? 'mp3' : mime.getExtension(mimeType);
    const name = `${mimeType.startsWith('image/') ? 'picture' : 'file'}.${extension ?? 'bin'}`;
    const { start = 0, end = wholeSize - 1, contentRange } = partOf(wholeSize, range) ?? {};
    async function* read() {
      yield (await kept.forceFetch(id)).bytes.subarray(start, end + 1);
    }
    const body = Readable.from(read(), { objectMode: false });
    return { name, mimeType, size: end + 1 - start, body, contentRange, digest: id };
  }

  return { openKept, openAny };
}
