import type { Store } from './store';

/** Records a fact unless one of that name is known, and returns whichever now stands. */
export async function claimFact(store: Store, name: string, value: string): Promise<string> {
  const fact = await store
    .insertInto('facts')
    .values({ name, value })
    .onConflict((row) => row.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return fact.value;
}

export async function readFact(store: Store, name: string): Promise<string | undefined> {
  const fact = store.selectFrom('facts').select('value').where('name', '=', name);
  return (await fact.executeTakeFirst())?.value;
}

export async function writeFact(store: Store, name: string, value: string): Promise<void> {
  await store
    .insertInto('facts')
    .values({ name, value })
    .onConflict((row) => row.column('name').doUpdateSet({ value }))
    .execute();
}
