import type { Profile } from '#contract/users';
import type { Store } from './store';
import { batchesOf } from './study/batches';

/** The users of these platform accounts, by account id. */
export async function readClass(store: Store, accountIds: string[]) {
  const users = new Map<string, { userId: string; profile: Profile | null }>();
  for (const batch of batchesOf([...new Set(accountIds)])) {
    const query = store.selectFrom('users').select(['id', 'account_id', 'profile']);
    for (const row of await query.where('account_id', 'in', batch).execute()) {
      const profile = row.profile === null ? null : (JSON.parse(row.profile) as Profile);
      users.set(row.account_id, { userId: row.id, profile });
    }
  }
  return users;
}

/** Has Study read a quiz's reviews again as soon as these students next open it. */
export async function queueForStudy(store: Store, userIds: string[], quizId: string) {
  for (const batch of batchesOf(userIds)) {
    await store
      .updateTable('study_quizzes')
      .set({ import_state: 'waiting' })
      .where('quiz_id', '=', quizId)
      .where('user_id', 'in', batch)
      .execute();
  }
}
