import { ADMIN_PRIVILEGE } from '#contract/constants';
import type { Profile } from '#contract/users';
import { createAccounts } from '../platforms/campus/accounts';
import { saveProfile, setPrivilege } from '../store/users';
import type { DataDir } from './data-dir';
import { registerUser } from './register-user';

interface SampleAccount {
  username: string;
  about: string;
  profile?: Profile;
  privilege?: number;
}

export const SAMPLE_ACCOUNTS: SampleAccount[] = [
  {
    username: 'student',
    about: 'a first-year student',
    profile: {
      name: { en: ['Mariam', 'Ahmed', 'Mahmoud', 'Hassan'], ar: ['مريم', 'أحمد', 'محمود', 'حسن'] },
      gender: 'f',
      country: 'eg',
      student: { batch: 58, grade: 1, section: 4, year: 2026 },
    },
  },
  { username: 'newcomer', about: 'has no profile yet, so starts at setup' },
  {
    username: 'admin',
    about: 'an administrator',
    privilege: ADMIN_PRIVILEGE,
    profile: {
      name: { en: ['Karim', 'Samir', 'Fouad', 'Nassar'], ar: ['كريم', 'سمير', 'فؤاد', 'نصار'] },
      gender: 'm',
      country: 'eg',
      student: { batch: 56, grade: 3, section: 1, year: 2024 },
    },
  },
];

/** Adds what is missing, and leaves alone what has been done with the accounts since. */
export async function seedSampleAccounts(data: DataDir): Promise<void> {
  const accounts = createAccounts(data.store);
  for (const { username, profile, privilege } of SAMPLE_ACCOUNTS) {
    const account = (await accounts.find(username)) ?? (await accounts.add(username, username));
    if (!account || !profile) continue;
    const user = await registerUser(data, account);
    if (user.profile !== null) continue;
    if (privilege) await setPrivilege(data.store, username, privilege);
    await saveProfile(data.store, user.id, { ...profile, telegram: `inbox:${user.id}` });
  }
}
