import type { Store } from './store';

export interface FileKey {
  botId: string;
  resourceId: string;
  version: string;
}

export async function findFileId(store: Store, key: FileKey): Promise<string | undefined> {
  const row = await store
    .selectFrom('telegram_files')
    .select('file_id')
    .where('bot_id', '=', key.botId)
    .where('resource_id', '=', key.resourceId)
    .where('version', '=', key.version)
    .executeTakeFirst();
  return row?.file_id;
}

export async function saveFileId(store: Store, key: FileKey, fileId: string): Promise<void> {
  const upload = { version: key.version, file_id: fileId };
  await store
    .insertInto('telegram_files')
    .values({ bot_id: key.botId, resource_id: key.resourceId, ...upload })
    .onConflict((row) => row.columns(['bot_id', 'resource_id']).doUpdateSet(upload))
    .execute();
}

export async function forgetFileId(store: Store, fileId: string): Promise<void> {
  await store.deleteFrom('telegram_files').where('file_id', '=', fileId).execute();
}
