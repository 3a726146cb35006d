import { AppError } from '../../errors';
import { randomId } from '../../security/digest';
import { hashPassword, verifyPassword, type ScryptCost } from '../../security/passwords';
import type { Store } from '../../store/store';
import type { Account } from '../platform';

/** The campus's own accounts. A username is the same in any case. */
export function createAccounts(store: Store, cost?: ScryptCost) {
  const findRow = (username: string) =>
    store
      .selectFrom('campus_accounts')
      .selectAll()
      .where('username', '=', fold(username))
      .executeTakeFirst();

  return {
    /** Null if the name is taken. */
    async add(username: string, password: string): Promise<Account | null> {
      const hash = await hashPassword(password, cost);
      const row = await store
        .insertInto('campus_accounts')
        .values({ id: randomId(), username: fold(username), password_hash: hash })
        .onConflict((conflict) => conflict.column('username').doNothing())
        .returningAll()
        .executeTakeFirst();
      return row ? toAccount(row) : null;
    },

    async find(username: string): Promise<Account | null> {
      const row = await findRow(username);
      return row ? toAccount(row) : null;
    },

    signIn: async (username: string, password: string): Promise<Account> => {
      const row = await findRow(username);
      const isRight = await verifyPassword(password, row?.password_hash, cost);
      if (!row || !isRight) throw new AppError('invalid_credentials');
      return toAccount(row);
    },
  };
}

function fold(username: string): string {
  return username.trim().normalize('NFKC').toLowerCase();
}

function toAccount({ id, username }: { id: string; username: string }): Account {
  return { id, username, credential: '' };
}
