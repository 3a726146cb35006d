import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import mime from 'mime';
import { AppError } from '../../errors';
import type { Store } from '../../store/store';
import type { Account, CoursePlatform } from '../platform';
import type { Access } from './access';
import type { Content } from './content/model';
import { pictureIdOf } from './content/pictures';

/** Copies new pictures into the store, where they outlast any change to the folder. */
export async function keepPictures(store: Store, { pictures }: Content): Promise<void> {
  const rows = await store.selectFrom('campus_pictures').select('id').execute();
  const kept = new Set(rows.map(({ id }) => id));
  for (const [id, picture] of pictures) {
    const { mimeType, source } = picture;
    picture.source = null;
    if (kept.has(id) || source === null) continue;
    const bytes = typeof source === 'string' ? await readFile(source) : source;
    if (pictureIdOf(bytes) !== id) throw new Error('a picture changed while it was being read');
    await store
      .insertInto('campus_pictures')
      .values({ id, mime_type: mimeType, data: bytes.toString('base64') })
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

export function createPictures(store: Store, content: Content, access: Access) {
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
      .where((is) => is('used.in_review', '=', 0).or('attempt.finished_at', 'is not', null))
      .limit(1)
      .executeTakeFirst();
    return row !== undefined;
  }

  return {
    async openPicture(account, id) {
      const isShown = (await isInCourseText(account, id)) || (await isInOwnAttempt(account, id));
      if (!isShown) throw new AppError('not_found');
      const { mime_type: mimeType, data } = await store
        .selectFrom('campus_pictures')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      const bytes = Buffer.from(data, 'base64');
      const name = `picture.${mime.getExtension(mimeType) ?? 'bin'}`;
      return { name, mimeType, size: bytes.length, body: Readable.from(bytes) };
    },
  } satisfies Partial<CoursePlatform>;
}
