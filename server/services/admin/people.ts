import { ADMIN_PRIVILEGE, PEOPLE_PAGE_SIZE } from '#contract/constants';
import type { PeoplePage, PeopleQuery, Person, PersonChange } from '#contract/people';
import { matchesSearch, searchableText } from '#contract/search';
import type { Profile } from '#contract/users';
import { AppError } from '../../errors';
import { generatePassword } from '../../security/passwords';
import { signOutEverywhere } from '../../store/sessions';
import { listAdministrators, listUsers, setPrivilege } from '../../store/users';
import { changePassword } from '../account/passwords';
import type { Caller } from '../sessions';
import { rosterOf, type PeopleParts } from './campus';

const FILTERS = {
  admins: ({ isAdmin }: Person) => isAdmin,
  disabled: ({ isDisabled }: Person) => isDisabled,
  newcomers: ({ hasProfile }: Person) => !hasProfile,
};

export function createPeopleService({ store, locks, platform, sessions }: PeopleParts) {
  async function findAccount(id: string) {
    const account = await rosterOf(platform).get(id);
    if (!account) throw new AppError('not_found');
    return account;
  }

  async function change(id: string, { isAdmin, isDisabled }: PersonChange): Promise<void> {
    const { username } = await findAccount(id);
    const administrators = await listAdministrators(store);
    const isLast = administrators.length === 1 && administrators[0] === id;
    if (isLast && (isAdmin === false || isDisabled)) throw new AppError('last_administrator');

    // Somebody who has never signed in has no user yet to hold the privilege.
    if (isAdmin) await sessions.register({ id, username, credential: '' });
    await store.transaction().execute(async (db) => {
      if (isAdmin !== undefined) await setPrivilege(db, username, isAdmin ? ADMIN_PRIVILEGE : 0);
      if (isDisabled !== undefined) await rosterOf(platform).setDisabled(db, id, isDisabled);
      if (isDisabled) await signOutEverywhere(db, id);
    });
  }

  return {
    async list({ search = '', only, page }: PeopleQuery): Promise<PeoplePage> {
      const accounts = await rosterOf(platform).list();
      const users = new Map((await listUsers(store)).map((user) => [user.account_id, user]));
      const matches = matchesSearch(search);
      const found = accounts.flatMap(({ id, username, name, isDisabled }): Person[] => {
        const { profile, privilege = 0 } = users.get(id) ?? {};
        const own = profile ? (JSON.parse(profile) as Profile).name : undefined;
        const names = [own?.en.join(' '), name, own?.ar?.join(' ')].filter(Boolean);
        const person = {
          _id: id,
          username,
          name: names[0] ?? '',
          hasProfile: own !== undefined,
          isAdmin: privilege >= ADMIN_PRIVILEGE,
          isDisabled,
        };
        if (only && !FILTERS[only](person)) return [];
        return !search || matches(searchableText([username, ...names].join(' '))) ? [person] : [];
      });
      const from = page * PEOPLE_PAGE_SIZE;
      return { total: found.length, people: found.slice(from, from + PEOPLE_PAGE_SIZE) };
    },

    /** One at a time, or two administrators could each remove the other. */
    change: (id: string, wanted: PersonChange) =>
      locks.hold('administrators', () => change(id, wanted), {
        busy: () => new AppError('not_ready'),
      }),

    async resetPassword({ sessionId }: Caller, id: string): Promise<{ password: string }> {
      const wanted = { account: await findAccount(id), password: generatePassword() };
      await changePassword(store, rosterOf(platform), { ...wanted, keptSession: sessionId });
      return { password: wanted.password };
    },
  };
}
