import type { Store } from './store';

export interface Link {
  chatId: string;
  /** Each with its data URIs, smallest first. */
  images: { id: string; sizes: string[] }[];
}

/** Replaces a user's link and pictures, but for the picture that their profile shows. */
export async function saveLink(
  store: Store,
  userId: string,
  { chatId, images }: Link,
  imageInUse = '',
): Promise<void> {
  const rows = images.flatMap(({ id, sizes }) =>
    sizes.map((dataUri, index) => ({ user_id: userId, id, size: index + 1, data_uri: dataUri })),
  );
  await store.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('telegram_links')
      .values({ user_id: userId, chat_id: chatId })
      .onConflict((row) => row.column('user_id').doUpdateSet({ chat_id: chatId }))
      .execute();
    await transaction
      .deleteFrom('telegram_images')
      .where('user_id', '=', userId)
      .where('id', '!=', imageInUse)
      .execute();
    if (rows.length === 0) return;
    await transaction
      .insertInto('telegram_images')
      .values(rows)
      .onConflict((row) => row.doNothing())
      .execute();
  });
}

export async function findLinkedChat(store: Store, userId: string): Promise<string | undefined> {
  const link = await store
    .selectFrom('telegram_links')
    .select('chat_id')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return link?.chat_id;
}

/** Reminders go too, or the profile would show them as chosen while none could come. */
export async function removeLink(store: Store, userId: string): Promise<void> {
  await store.transaction().execute(async (db) => {
    for (const table of ['telegram_links', 'telegram_images', 'reminders'] as const) {
      await db.deleteFrom(table).where('user_id', '=', userId).execute();
    }
  });
}

/** One chat may be linked to several users. */
export function findUserOfChat(store: Store, chatId: string, username: string) {
  return store
    .selectFrom('telegram_links as link')
    .innerJoin('users', 'users.id', 'link.user_id')
    .select('users.account_id')
    .where('link.chat_id', '=', chatId)
    .where('users.username', '=', username)
    .executeTakeFirst();
}

export async function listImageIds(store: Store, userId: string): Promise<string[]> {
  const rows = await store
    .selectFrom('telegram_images')
    .select('id')
    .where('user_id', '=', userId)
    .where('size', '=', 1)
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** The data URI of one of this user's pictures, in the size nearest to that asked for. */
export async function findImage(
  store: Store,
  userId: string,
  id: string,
  size = 1,
): Promise<string | undefined> {
  const sizes = await store
    .selectFrom('telegram_images')
    .select('data_uri')
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .orderBy('size')
    .execute();
  return sizes.slice(0, Math.max(size, 1)).at(-1)?.data_uri;
}
