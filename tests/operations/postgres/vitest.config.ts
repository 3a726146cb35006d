import { defineConfig } from 'vitest/config';

const common = {
  testTimeout: 300_000,
  hookTimeout: 60_000,
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
};

export default defineConfig({
  test: {
    globalSetup: ['tests/support/build-server.ts', 'tests/support/postgres/global-setup.ts'],
    // Each test has a database of its own.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...common,
          name: 'server',
          include: ['tests/server/**/*.test.ts'],
          setupFiles: ['tests/support/postgres/instead-of-sqlite.ts'],
        },
      },
      {
        test: {
          ...common,
          name: 'postgres',
          include: ['tests/operations/postgres/*.test.ts'],
          // Only some of these swap SQLite out, which fails silently if it is already loaded.
          isolate: true,
        },
      },
    ],
  },
});
