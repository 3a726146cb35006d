import type { Store } from '../../store/store';
import { giveWay } from '../../turns';
import type { Account, CoursePlatform } from '../platform';
import { answersIn } from './attempts/records';

/** All that the campus keeps about one student. */
export function createOwnRecords(store: Store) {
  const attemptsOf = ({ id }: Account) =>
    store.selectFrom('campus_attempts').where('account_id', '=', id);

  async function answersOf(account: Account) {
    const rows = [];
    for (const attempt of await attemptsOf(account).select(['id', 'answers']).execute()) {
      await giveWay();
      for (const [slot, answer] of await answersIn(store, attempt)) {
        rows.push({ attempt_id: attempt.id, slot, answer: JSON.stringify(answer) });
      }
    }
    return rows;
  }

  return {
    async listOwnQuizzes(account) {
      const rows = await attemptsOf(account).select('quiz_id').distinct().execute();
      return rows.map((row) => row.quiz_id);
    },

    async readName({ id }) {
      const row = await store
        .selectFrom('campus_accounts')
        .select('name')
        .where('id', '=', id)
        .executeTakeFirst();
      return row?.name ?? null;
    },

    readRecords: async (account) => ({
      campus_accounts: await store
        .selectFrom('campus_accounts')
        .select(['username', 'name'])
        .where('id', '=', account.id)
        .execute(),
      campus_enrolments: await store
        .selectFrom('campus_enrolments')
        .select('course_id')
        .where('account_id', '=', account.id)
        .execute(),
      campus_completions: await store
        .selectFrom('campus_completions')
        .select('module_id')
        .where('account_id', '=', account.id)
        .execute(),
      // Not the layout: it tells the author's order of choices, which often starts with the key.
      campus_attempts: await attemptsOf(account)
        .select(['id', 'quiz_id', 'number', 'started_at', 'finished_at', 'score'])
        .execute(),
      campus_answers: await answersOf(account),
      campus_checks: await store
        .selectFrom('campus_checks')
        .select(['attempt_id', 'slot'])
        .where('attempt_id', 'in', attemptsOf(account).select('id'))
        .execute(),
      // Not the comment: it is part of a review, which may be closed.
      campus_marks: await store
        .selectFrom('campus_marks')
        .select(['attempt_id', 'slot', 'mark', 'marked_at'])
        .where('attempt_id', 'in', attemptsOf(account).select('id'))
        .execute(),
    }),

    /** Enrolments, ticks, attempts and answers follow by their foreign keys. */
    async forgetAccount({ id }) {
      await store.deleteFrom('campus_accounts').where('id', '=', id).execute();
    },
  } satisfies Partial<CoursePlatform>;
}
