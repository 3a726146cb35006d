import type { Store } from './store';
import type { TelegramTables } from './tables/telegram';

type CodeRow = TelegramTables['telegram_codes'];

export async function addCode(store: Store, code: CodeRow): Promise<void> {
  await store.deleteFrom('telegram_codes').where('expires_at', '<=', Date.now()).execute();
  await store.insertInto('telegram_codes').values(code).execute();
}

/** Uses up a live code, and with it the chat's others. Of two callers at once, one gets it. */
export async function takeCode(store: Store, hash: string): Promise<CodeRow | undefined> {
  const code = await store
    .deleteFrom('telegram_codes')
    .where('hash', '=', hash)
    .where('expires_at', '>', Date.now())
    .returningAll()
    .executeTakeFirst();
  if (code) await store.deleteFrom('telegram_codes').where('chat_id', '=', code.chat_id).execute();
  return code;
}
