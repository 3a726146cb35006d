import { ADMIN_PRIVILEGE } from '#contract/constants';
import { credentials } from '#contract/users';
import { OperatorError } from '../errors';
import { createAccounts, type Accounts } from '../platforms/campus/accounts';
import { createRoster } from '../platforms/campus/roster';
import { changePassword } from '../services/account/passwords';
import { withDataDir, type DataDir } from '../startup/data-dir';
import { registerUser } from '../startup/register-user';
import type { Settings } from '../startup/settings';
import { setPrivilege } from '../store/users';
import { readPassword } from './read-password';

export async function addUser(settings: Settings, name: string, isAdmin = false): Promise<void> {
  if (!credentials.shape.username.safeParse(name).success || /\p{C}/u.test(name)) {
    throw new OperatorError('A username has 1 to 200 characters, all of them visible.');
  }

  await withAccounts(settings, async (accounts, data) => {
    const taken = new OperatorError(
      `There is already an account named ${name}.${isAdmin ? ` To make it an administrator: rounds users promote ${name}` : ''}`,
    );
    if (await accounts.find(name)) throw taken;

    const account = await accounts.add(name, await readNewPassword());
    if (!account) throw taken;
    if (isAdmin) {
      await registerUser(data, account);
      await setPrivilege(data.store, account.username, ADMIN_PRIVILEGE);
    }
    const role = isAdmin ? ', an administrator' : '';
    console.log(`Added ${account.username}${role}, who sets up a profile at first sign-in.`);
  });
}

export async function resetPassword(settings: Settings, name: string): Promise<void> {
  await withAccounts(settings, async (accounts, { store }) => {
    const account = await accounts.find(name);
    if (!account) throw new OperatorError(`There is no account named ${name}.`);
    await changePassword(store, createRoster(store), {
      account,
      password: await readNewPassword(),
    });
    console.log(`${account.username} has a new password, and is signed out everywhere.`);
  });
}

async function readNewPassword(): Promise<string> {
  const password = await readPassword();
  if (password.trim() === '') {
    throw new OperatorError('The password is empty. Type one, or pipe it to standard input.');
  }
  if (!credentials.shape.password.safeParse(password).success) {
    throw new OperatorError('The password is longer than 1000 characters.');
  }
  return password;
}

/** Runs a command that changes accounts, which only a campus has. */
export async function withAccounts(
  settings: Settings,
  work: (accounts: Accounts, data: DataDir) => Promise<void>,
): Promise<void> {
  const moodleHasThem = new OperatorError(
    'With MOODLE_URL, students sign in with their Moodle accounts, so there are none to add or change.',
  );
  if (settings.MOODLE_URL) throw moodleHasThem;
  await withDataDir(settings, (data, isMoodle) => {
    if (isMoodle) throw moodleHasThem;
    return work(createAccounts(data.store), data);
  });
}

export async function promoteUser(settings: Settings, name: string): Promise<void> {
  await withDataDir(settings, async (data, isMoodle) => {
    const account = await createAccounts(data.store).find(name);
    if (account) await registerUser(data, account);
    // Moodle's usernames are always lower case.
    const username = account?.username ?? name.trim().toLowerCase();
    if (!(await setPrivilege(data.store, username, ADMIN_PRIVILEGE))) {
      throw new OperatorError(
        isMoodle
          ? `Nobody named ${name} has signed in here yet. Ask them to, then try again.`
          : `There is no account named ${name}. Add it with: rounds users add ${name}`,
      );
    }
    console.log(`${username} is now an administrator.`);
  });
}
