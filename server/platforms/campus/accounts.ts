import type { Credentials } from '#contract/users';
import { AppError } from '../../errors';
import { randomId } from '../../security/digest';
import { hashPassword, verifyPassword, type ScryptCost } from '../../security/passwords';
import type { Store } from '../../store/store';
import type { Account } from '../platform';

const ROWS_PER_INSERT = 500;

export type Accounts = ReturnType<typeof createAccounts>;

/** The campus's own accounts. A username is the same in any case. */
export function createAccounts(store: Store, cost?: ScryptCost) {
  const findRow = (username: string) =>
    store
      .selectFrom('campus_accounts')
      .selectAll()
      .where('username', '=', foldUsername(username))
      .executeTakeFirst();

  return {
    /** Null if the name is taken. */
    async add(username: string, password: string): Promise<Account | null> {
      const hash = await hashPassword(password, cost);
      const row = await store
        .insertInto('campus_accounts')
        .values({ id: randomId(), username: foldUsername(username), password_hash: hash })
        .onConflict((conflict) => conflict.column('username').doNothing())
        .returningAll()
        .executeTakeFirst();
      return row ? toAccount(row) : null;
    },

    /** Stores all or, on any failure, none. Gives back those stored: a taken name only if `replaces`. */
    async addAll<Entry extends Credentials & { name?: string }>(
      entries: Entry[],
      replaces: boolean,
    ): Promise<Entry[]> {
      const hashed = await Promise.all(
        entries.map(async (entry) => ({ entry, hash: await hashPassword(entry.password, cost) })),
      );
      const rows = hashed.map(({ entry, hash }) => ({
        id: randomId(),
        username: foldUsername(entry.username),
        name: entry.name,
        password_hash: hash,
      }));
      const stored = new Set<string>();
      await store.transaction().execute(async (transaction) => {
        for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
          const written = await transaction
            .insertInto('campus_accounts')
            .values(rows.slice(from, from + ROWS_PER_INSERT))
            .onConflict((conflict) =>
              replaces
                ? conflict
                    .column('username')
                    .doUpdateSet((row) => ({ password_hash: row.ref('excluded.password_hash') }))
                : conflict.column('username').doNothing(),
            )
            .returning('username')
            .execute();
          for (const { username } of written) stored.add(username);
        }
      });
      return entries.filter(({ username }) => stored.has(foldUsername(username)));
    },

    async listUsernames(): Promise<Set<string>> {
      const rows = await store.selectFrom('campus_accounts').select('username').execute();
      return new Set(rows.map(({ username }) => username));
    },

    async find(username: string): Promise<Account | null> {
      const row = await findRow(username);
      return row ? toAccount(row) : null;
    },

    signIn: async (username: string, password: string): Promise<Account> => {
      const row = await findRow(username);
      const isRight = await verifyPassword(password, row?.password_hash, cost);
      // A reset may have come while the check waited its turn.
      const now = isRight ? await findRow(username) : undefined;
      if (!now || now.password_hash !== row?.password_hash)
        throw new AppError('invalid_credentials');
      if (now.disabled_at !== null) throw new AppError('account_disabled');
      return toAccount(now);
    },
  };
}

export function foldUsername(username: string): string {
  return username.trim().normalize('NFKC').toLowerCase();
}

function toAccount({ id, username }: { id: string; username: string }): Account {
  return { id, username, credential: '' };
}
