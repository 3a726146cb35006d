import type { Store } from './store';
import type { AdministrationTables } from './tables/administration';

type JoinLinkRow = AdministrationTables['join_links'];

const working = (store: Store) =>
  store.selectFrom('join_links').selectAll().where('withdrawn_at', 'is', null);

export function listJoinLinks(store: Store): Promise<JoinLinkRow[]> {
  return working(store).orderBy('created_at', 'desc').execute();
}

export function findJoinLink(store: Store, id: string): Promise<JoinLinkRow | undefined> {
  return working(store).where('id', '=', id).executeTakeFirst();
}

export async function addJoinLink(store: Store, id: string, courses: string): Promise<void> {
  await store
    .insertInto('join_links')
    .values({ id, courses, created_at: Date.now(), joined: 0 })
    .execute();
}

export async function countJoin(store: Store, id: string): Promise<void> {
  await store
    .updateTable('join_links')
    .set((row) => ({ joined: row('joined', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

export async function withdrawJoinLink(store: Store, id: string): Promise<void> {
  await store
    .updateTable('join_links')
    .set({ withdrawn_at: Date.now() })
    .where('id', '=', id)
    .execute();
}
