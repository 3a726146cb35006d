import { defineConfig } from 'vitest/config';

const common = {
  testTimeout: 300_000,
  hookTimeout: 60_000,
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
};

/** These are about HTTP, settings, text or an outside service. Other files run the same SQL. */
const NO_QUERY_OF_THEIR_OWN = [
  '**/settings.test.ts',
  '**/campus/{course-text,moodle-xml}.test.ts',
  '**/core/access.test.ts',
  '**/explanations/prompt.test.ts',
  '**/guards/{limits,paths,proxy,secrets}.test.ts',
  '**/moodle/{browsing,busy-site,course-files,doctor,downloads,failures,question-types,regrade}.test.ts',
  '**/telegram/polling.test.ts',
  '**/week/moodle.test.ts',
];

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
          exclude: NO_QUERY_OF_THEIR_OWN,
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
