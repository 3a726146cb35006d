import type { Roster } from '../../platforms/platform';
import { generatePassword } from '../../security/passwords';
import { findWaitingRow, updateRow, type ListRow } from '../../store/class-lists';
import { tryHold } from '../../store/try-hold';
import type { PeopleParts } from './campus';

/**
 * Adds the students of confirmed class lists. One password is hashed at a time on the whole site,
 * so a student who signs in meanwhile waits for one at most.
 */
export function createClassListWorker(parts: PeopleParts, logError: (error: unknown) => void) {
  const { store, locks, vault, platform } = parts;
  let running: Promise<unknown> | undefined;
  let isStopped = false;

  async function add(roster: Roster, row: ListRow, courses: string[]): Promise<void> {
    const { username, name, sealed_password } = row;
    const given = sealed_password && vault.open(sealed_password);
    const password = given ?? generatePassword();
    const hash = (await roster.has(username)) ? null : await roster.hashPassword(password);

    // An account and the record of its password are written together, or a crash could lose one.
    await store.transaction().execute(async (db) => {
      if (!(await updateRow(db, row, { outcome: 'existing', sealed_password: null }))) return;
      if (hash && (await roster.add(db, { username, name, hash }))) {
        const generated = given ? null : vault.seal(password);
        await updateRow(db, row, { outcome: 'added', sealed_password: generated });
      }
      await roster.enrol(db, username, courses);
    });
  }

  async function drain(roster: Roster): Promise<void> {
    while (!isStopped) {
      const row = await findWaitingRow(store);
      if (!row) return;
      await add(roster, row, JSON.parse(row.courses) as string[]);
    }
  }

  async function work(roster: Roster): Promise<void> {
    // Looked at first, so that an idle server writes nothing.
    if (await findWaitingRow(store)) await tryHold(locks, 'class-lists', () => drain(roster));
  }

  return {
    /** Takes up whatever is waiting, such as the rest of a list whose server has died. */
    wake: (): void => {
      if (!platform.roster || isStopped) return;
      running ??= work(platform.roster)
        .catch(logError)
        .finally(() => (running = undefined));
    },
    async stop(): Promise<void> {
      isStopped = true;
      await running;
    },
  };
}
