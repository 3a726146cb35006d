import { Readable } from 'node:stream';
import { AppError } from '../../errors';
import type { CoursePlatform, PlatformFile } from '../../platforms/platform';
import { readOwnRows, removeUser } from '../../store/own-data';
import type { Store } from '../../store/store';
import { giveWay } from '../../turns';
import type { Caller } from '../sessions';
import type { Bank } from '../study/bank';
import { writeJson } from './write-json';

const DATA_FORMAT = 1;
const VERDICT_TABLES = ['study_cards', 'study_reviews', 'mock_questions'];

const fold = (username: string) => username.trim().normalize('NFKC').toLowerCase();

/** What a student may take away, and their leaving. */
export function createAccountService(store: Store, platform: CoursePlatform, bank: Bank) {
  return {
    /** A file lasts for good, so it holds keys on the same terms as an Anki package. */
    async exportData(caller: Caller, forClient: (data: object) => object): Promise<PlatformFile> {
      const { userId, account, profile, privilege } = caller;
      const questions = await bank.openLasting(caller, {});
      const rows = await readOwnRows(store, userId);
      // Whether a question was missed, or got right in practice, gives its key away too.
      const lasting = new Set(questions.map(({ question }) => question._id));
      for (const table of VERDICT_TABLES) {
        rows[table] = (rows[table] ?? []).filter((row) =>
          lasting.has((row as { question_id: string }).question_id),
        );
      }
      await giveWay();
      const data = {
        format: DATA_FORMAT,
        exportedAt: new Date().toISOString(),
        user: { id: userId, username: account.username, privilege, profile },
        grades: await bank.grades(caller),
        questions,
        records: {
          ...rows,
          ...(await platform.readRecords(account)),
        },
      };
      const parts = [];
      for await (const text of writeJson(data, forClient)) parts.push(Buffer.from(text));
      const size = parts.reduce((sum, { length }) => sum + length, 0);
      const body = Readable.from(parts, { objectMode: false });
      return { name: 'rounds-data.json', mimeType: 'application/json', size, body };
    },

    async deleteAccount({ userId, account }: Caller, username: string): Promise<void> {
      if (fold(username) !== fold(account.username)) throw new AppError('username_mismatch');
      // The session goes last, so that a deletion which was cut short can be asked for again.
      await platform.forgetAccount(account);
      await removeUser(store, userId);
    },
  };
}
