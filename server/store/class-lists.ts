import type { Store } from './store';
import type { AdministrationTables } from './tables/administration';

export type ListRecord = AdministrationTables['class_lists'];
export type ListRow = AdministrationTables['class_list_rows'];

const ROWS_PER_INSERT = 500;

export function findList(store: Store, userId: string): Promise<ListRecord | undefined> {
  return store
    .selectFrom('class_lists')
    .selectAll()
    .where('user_id', '=', userId)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

/** In place of the one that its administrator had. */
export async function replaceList(store: Store, list: ListRecord, rows: ListRow[]): Promise<void> {
  await store.transaction().execute(async (db) => {
    await removeList(db, list.user_id);
    await db.insertInto('class_lists').values(list).execute();
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      await db
        .insertInto('class_list_rows')
        .values(rows.slice(from, from + ROWS_PER_INSERT))
        .execute();
    }
  });
}

export async function updateList(store: Store, id: string, change: Partial<ListRecord>) {
  await store.updateTable('class_lists').set(change).where('id', '=', id).execute();
}

export async function removeList(store: Store, userId: string): Promise<void> {
  await store.deleteFrom('class_lists').where('user_id', '=', userId).execute();
}

export function countRows(store: Store, listId: string) {
  return store
    .selectFrom('class_list_rows')
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.count<number>('outcome').as('handled'),
    ])
    .where('list_id', '=', listId)
    .executeTakeFirstOrThrow();
}

export function listRows(store: Store, listId: string): Promise<ListRow[]> {
  return store
    .selectFrom('class_list_rows')
    .selectAll()
    .where('list_id', '=', listId)
    .orderBy('position')
    .execute();
}

/** A row of a confirmed list that is still to add. Lists take turns, so a short one soon ends. */
export function findWaitingRow(store: Store) {
  return store
    .selectFrom('class_list_rows')
    .innerJoin('class_lists', 'class_lists.id', 'list_id')
    .selectAll('class_list_rows')
    .select('courses')
    .where('courses', 'is not', null)
    .where('outcome', 'is', null)
    .orderBy('position')
    .limit(1)
    .$narrowType<{ courses: string }>()
    .executeTakeFirst();
}

/** False if the row is gone. */
export async function updateRow(store: Store, row: ListRow, change: Partial<ListRow>) {
  const { numUpdatedRows } = await store
    .updateTable('class_list_rows')
    .set(change)
    .where('list_id', '=', row.list_id)
    .where('position', '=', row.position)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function removeWaitingRows(store: Store, listId: string): Promise<void> {
  await store
    .deleteFrom('class_list_rows')
    .where('list_id', '=', listId)
    .where('outcome', 'is', null)
    .execute();
}

/** So that nobody hands out a password that has been replaced. */
export async function forgetHandedPassword(store: Store, username: string): Promise<void> {
  await store
    .updateTable('class_list_rows')
    .set({ sealed_password: null })
    .where('username', '=', username)
    .where('outcome', '=', 'added')
    .execute();
}
