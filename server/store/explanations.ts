import type { Store } from './store';

export async function findExplanation(store: Store, key: string): Promise<string | undefined> {
  const row = await store
    .selectFrom('explanations')
    .select('content')
    .where('key', '=', key)
    .executeTakeFirst();
  return row?.content;
}

export async function saveExplanation(store: Store, key: string, content: string): Promise<void> {
  await store
    .insertInto('explanations')
    .values({ key, content, created_at: Date.now() })
    .onConflict((row) => row.doNothing())
    .execute();
}
