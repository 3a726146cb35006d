import { Migrator } from 'kysely';
import { onTestFinished, test } from 'vitest';
import { readBackup } from '../../../server/store/backups';
import { migrations } from '../../../server/store/migrations';
import { openPostgres, withPostgres } from '../../../server/store/postgres';
import { copyTables, describeTables } from '../../../server/store/transfer';
import { expectEveryRowKept, releasedDatabase } from '../../release/snapshots';
import { createDatabase, EMPTY } from '../../support/postgres/databases';

test.each(['campus', 'moodle'])('a released %s is brought up to date whole', async (platform) => {
  const url = await createDatabase(EMPTY);
  await withPostgres(url, async (db) => {
    const provider = { getMigrations: async () => migrations };
    await new Migrator({ db, provider }).migrateTo('008-rates');
    await readBackup(releasedDatabase(platform), async (old) =>
      copyTables(await describeTables(old), old, db),
    );
  });
  const store = await openPostgres(url);
  onTestFinished(() => store.destroy());
  await expectEveryRowKept(platform, store);
});
