import { vi } from 'vitest';

// Wherever a test opens an SQLite file it gets a PostgreSQL database, the same one for one name.
vi.mock('../../../server/store/store', async (importOriginal) => {
  const { openPostgres } = await import('../../../server/store/postgres');
  const { createDatabase } = await import('./databases');
  const databases = new Map();
  return {
    ...(await importOriginal()),
    async openStore(file) {
      if (file === ':memory:' || !databases.has(file)) databases.set(file, createDatabase());
      return openPostgres(await databases.get(file));
    },
  };
});

vi.mock('../server/store', async () => {
  const { openStore } = await import('../../../server/store/store');
  return { emptyStore: () => openStore(':memory:') };
});
