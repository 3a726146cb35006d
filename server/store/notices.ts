import type { NoticeContent } from '#contract/notices';
import { randomId } from '../security/digest';
import type { Store } from './store';

const MAX_LISTED = 100;

export async function addNotice(store: Store, userId: string, content: NoticeContent) {
  const notice = { id: randomId(), content: JSON.stringify(content), created_at: Date.now() };
  // Somebody who has deleted their account meanwhile is passed over.
  if (await store.selectFrom('users').select('id').where('id', '=', userId).executeTakeFirst()) {
    await store
      .insertInto('notices')
      .values({ ...notice, user_id: userId })
      .execute();
  }
}

export function listOwnNotices(store: Store, userId: string) {
  return store
    .selectFrom('notices')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .limit(MAX_LISTED)
    .execute();
}

/** Those of every course that are not withdrawn. `reader` is null on one that the user has not read. */
export function listStandingAnnouncements(store: Store, userId: string) {
  return store
    .selectFrom('announcements')
    .leftJoin('announcement_reads', (join) =>
      join.onRef('announcement_id', '=', 'id').on('user_id', '=', userId),
    )
    .select(['id', 'course_id', 'course_name', 'title', 'posted_at', 'text', 'user_id as reader'])
    .where('withdrawn_at', 'is', null)
    .orderBy('posted_at', 'desc')
    .execute();
}

/** `id` is that of a notice or of an announcement. Any other changes nothing. */
export async function markRead(store: Store, userId: string, id: string): Promise<void> {
  await store
    .updateTable('notices')
    .set({ read_at: Date.now() })
    .where('id', '=', id)
    .where('user_id', '=', userId)
    .execute();
  if (
    await store.selectFrom('announcements').select('id').where('id', '=', id).executeTakeFirst()
  ) {
    await store
      .insertInto('announcement_reads')
      .values({ user_id: userId, announcement_id: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
