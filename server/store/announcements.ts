import type { Store } from './store';
import type { AdministrationTables } from './tables/administration';

export type AnnouncementRow = AdministrationTables['announcements'];

export function listAnnouncements(store: Store) {
  return store
    .selectFrom('announcements')
    .selectAll()
    .select((row) =>
      row
        .selectFrom('announcement_reads')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('announcement_id', '=', 'announcements.id')
        .as('readers'),
    )
    .orderBy('posted_at', 'desc')
    .execute();
}

export function findAnnouncement(store: Store, id: string): Promise<AnnouncementRow | undefined> {
  return store.selectFrom('announcements').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function saveAnnouncement(store: Store, row: AnnouncementRow): Promise<void> {
  await store
    .insertInto('announcements')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export async function forgetReads(store: Store, id: string): Promise<void> {
  await store.deleteFrom('announcement_reads').where('announcement_id', '=', id).execute();
}
