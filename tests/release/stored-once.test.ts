import { onTestFinished, test } from 'vitest';
import { openStore } from '../../server/store/store';
import { expectEveryRowKept, releasedDatabase } from './snapshots';

test.each(['campus', 'moodle'])('storing questions once loses no row of a %s', async (platform) => {
  const store = await openStore(releasedDatabase(platform));
  onTestFinished(() => store.destroy());
  await expectEveryRowKept(platform, store);
});
