import type { Store } from '../../../store/store';
import type { AttemptRef } from './records';

export type UploadPieces = ReturnType<typeof createUploadPieces>;

/** An essay's files between a device and Moodle. They go once it has them, or with their attempt. */
export function createUploadPieces(store: Store) {
  const keyOf = ({ account, attemptId }: AttemptRef, slot: number) => ({
    account_id: account.id,
    attempt_id: attemptId,
    slot,
  });
  const piecesOf = (ref: AttemptRef, slot: number) =>
    store.selectFrom('moodle_upload_pieces').where((is) => is.and(keyOf(ref, slot)));

  return {
    /** By upload id, how many bytes have arrived. */
    async measure(ref: AttemptRef, slot: number): Promise<Map<string, number>> {
      const sizes = new Map<string, number>();
      const rows = await piecesOf(ref, slot).select(['upload_id', 'size']).execute();
      for (const { upload_id: id, size } of rows) sizes.set(id, (sizes.get(id) ?? 0) + size);
      return sizes;
    },

    async add(ref: AttemptRef, slot: number, upload: string, start: number, bytes: Buffer) {
      const piece = { start, size: bytes.length, content: bytes.toString('base64') };
      await store
        .insertInto('moodle_upload_pieces')
        .values({ ...keyOf(ref, slot), upload_id: upload, ...piece })
        .onConflict((row) => row.doNothing())
        .execute();
    },

    async read(ref: AttemptRef, slot: number, upload: string): Promise<Blob> {
      const rows = await piecesOf(ref, slot)
        .select('content')
        .where('upload_id', '=', upload)
        .orderBy('start')
        .execute();
      return new Blob(rows.map(({ content }) => Buffer.from(content, 'base64')));
    },

    async forget(ref: AttemptRef, slot: number): Promise<void> {
      await store
        .deleteFrom('moodle_upload_pieces')
        .where((is) => is.and(keyOf(ref, slot)))
        .execute();
    },
  };
}
