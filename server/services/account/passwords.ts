import { MIN_PASSWORD_LENGTH } from '#contract/constants';
import { AppError } from '../../errors';
import type { Roster } from '../../platforms/platform';
import { forgetHandedPassword } from '../../store/class-lists';
import { signOutEverywhere } from '../../store/sessions';
import type { Store } from '../../store/store';

interface PasswordChange {
  account: { id: string; username: string };
  password: string;
  /** The session that asked for the change, which goes on if it is this account's. */
  keptSession?: string | null;
}

export function checkNewPassword(password: string): void {
  if (password.trim().length < MIN_PASSWORD_LENGTH) throw new AppError('password_too_short');
}

/** Whoever had the old password is out at once, on every device and from every saved tile. */
export async function changePassword(store: Store, roster: Roster, change: PasswordChange) {
  const { account, password, keptSession } = change;
  const hash = await roster.hashPassword(password);
  await store.transaction().execute(async (db) => {
    await roster.setPassword(db, account.id, hash);
    await retireOldPassword(db, account, keptSession);
  });
}

export async function retireOldPassword(
  store: Store,
  account: PasswordChange['account'],
  keptSession?: string | null,
): Promise<void> {
  await signOutEverywhere(store, account.id, keptSession);
  await forgetHandedPassword(store, account.username);
}
