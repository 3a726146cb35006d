import { sql } from 'kysely';
import type { InboxMessage } from '#contract/telegram';
import type { Store } from './store';

const KEPT_MESSAGES = 200;

export async function addMessage(
  store: Store,
  chatId: string,
  message: InboxMessage,
): Promise<void> {
  const append = store
    .insertInto('inbox_messages')
    .values({
      chat_id: chatId,
      position: sql`(select coalesce(max(earlier.position), 0) + 1
        from inbox_messages earlier where earlier.chat_id = ${chatId})`,
      message: JSON.stringify(message),
    })
    .onConflict((row) => row.doNothing())
    .returning('position');
  // On PostgreSQL, two messages can pick one position. The loser takes the next.
  let added;
  while (!added) added = await append.executeTakeFirst();
  await store
    .deleteFrom('inbox_messages')
    .where('chat_id', '=', chatId)
    .where('position', '<=', added.position - KEPT_MESSAGES)
    .execute();
}

/** Oldest first. */
export async function readMessages(store: Store, chatId: string): Promise<InboxMessage[]> {
  const rows = await store
    .selectFrom('inbox_messages')
    .select('message')
    .where('chat_id', '=', chatId)
    .orderBy('position')
    .execute();
  return rows.map(({ message }) => JSON.parse(message) as InboxMessage);
}
