import { randomId } from '../../security/digest';
import { hashPassword, type ScryptCost } from '../../security/passwords';
import type { Store } from '../../store/store';
import type { Roster, RosterEntry } from '../platform';
import { createAccounts, foldUsername } from './accounts';
import type { Problem } from './problems';

/** The campus's accounts, as an administrator manages them. */
export function createRoster(store: Store, cost?: ScryptCost): Roster {
  const accounts = createAccounts(store, cost);
  const entries = store
    .selectFrom('campus_accounts')
    .select(['id', 'username', 'name', 'disabled_at']);

  return {
    list: async () => (await entries.orderBy('username').execute()).map(toEntry),

    async get(id) {
      const row = await entries.where('id', '=', id).executeTakeFirst();
      return row ? toEntry(row) : null;
    },

    has: async (username) => (await accounts.find(username)) !== null,

    async readClassList(file, bytes, column) {
      // Most servers never read a spreadsheet.
      const { readClassList } = await import('./class-list/class-list');
      const { students, problems, notes } = await readClassList(file, bytes, column);
      return {
        students: students.map((one) => ({ ...one, username: foldUsername(one.username) })),
        problems: problems.map(withoutOption),
        notes,
      };
    },

    hashPassword: (password) => hashPassword(password, cost),

    async add(db, { username, hash, name }) {
      const row = await db
        .insertInto('campus_accounts')
        .values({ id: randomId(), username: foldUsername(username), password_hash: hash, name })
        .onConflict((conflict) => conflict.column('username').doNothing())
        .returning('id')
        .executeTakeFirst();
      return row !== undefined;
    },

    async enrol(db, username, courseIds) {
      const account = await createAccounts(db).find(username);
      if (!account || courseIds.length === 0) return;
      await db
        .insertInto('campus_enrolments')
        .values(courseIds.map((course_id) => ({ account_id: account.id, course_id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async setPassword(db, id, hash) {
      await db
        .updateTable('campus_accounts')
        .set({ password_hash: hash })
        .where('id', '=', id)
        .execute();
    },

    async setDisabled(db, id, isDisabled) {
      await db
        .updateTable('campus_accounts')
        .set({ disabled_at: isDisabled ? Date.now() : null })
        .where('id', '=', id)
        .execute();
    },
  };
}

type Row = Omit<RosterEntry, 'isDisabled'> & { disabled_at: number | null };

function toEntry({ disabled_at, ...row }: Row): RosterEntry {
  return { ...row, isDisabled: disabled_at !== null };
}

/** The page has a field where the command has an option. */
function withoutOption(problem: Problem): Problem {
  return { ...problem, message: problem.message.replace('with --column', 'below') };
}
