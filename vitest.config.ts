import { defineConfig, type Plugin } from 'vitest/config';
import { stories } from './tests/stories/project.ts';

/** `--sequence.shuffle` replaces each project's `sequence`, and with it the stories' place at the end. */
const storiesLast: Plugin = {
  name: 'stories-last',
  configureVitest({ vitest }) {
    for (const { config } of vitest.projects) {
      if (config.browser.enabled) config.sequence = { ...config.sequence, groupOrder: 1 };
    }
  },
};

export default defineConfig({
  plugins: [storiesLast],
  test: {
    globalSetup: 'tests/support/build-server.ts',
    // Vitest would leave one core free, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Loading the server or the app again for each file would take as long as the tests do.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    projects: [
      {
        extends: true,
        test: { name: 'models', include: ['tests/{models,inspector}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          isolate: true,
          include: ['tests/unit/**/*.test.ts'],
          setupFiles: ['tests/support/english.ts'],
        },
      },
      { extends: true, test: { name: 'server', include: ['tests/server/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'schedules', isolate: true, include: ['tests/schedules/**/*.test.ts'] },
      },
      {
        extends: true,
        test: { name: 'operations', include: ['tests/{operations,release}/*.test.ts'] },
      },
      { extends: true, test: { name: 'cli', include: ['tests/cli/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/{app,models,inspector}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/english.ts', 'tests/support/app/setup.ts'],
        },
      },
      { extends: true, test: { name: 'stories-coverage', include: ['tests/stories/*.test.ts'] } },
      stories,
    ],
  },
});
