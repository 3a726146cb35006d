import { defineConfig } from 'vitest/config';
import { stories } from './tests/stories/project.ts';
import { ByProject } from './tests/support/sequencer.ts';
import { V8_FLAGS } from './tests/support/v8-flags.ts';

const ENGLISH = 'tests/support/english.ts';

const project = (name: string, include: string[], own = {}) => ({
  test: {
    name,
    include,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Loading the server or the app again for each file would take as long as the tests do.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    execArgv: V8_FLAGS,
    experimental: { fsModuleCache: true },
    ...own,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'tests/support/build-server.ts',
    // Vitest would leave one core free, which on two cores is half of them.
    maxWorkers: '100%',
    sequence: { sequencer: ByProject },
    // Each project loads its modules anew, so there are few.
    projects: [
      project('unit', ['tests/unit/**/*.test.ts'], { setupFiles: [ENGLISH] }),
      project('server', ['tests/server/**/*.test.ts']),
      project('models', ['tests/{models,inspector}/**/*.test.ts']),
      project('schedules', ['tests/schedules/**/*.test.ts'], { isolate: true }),
      project('operations', ['tests/{cli,operations,release}/*.test.ts']),
      project('app', ['tests/{app,models,inspector}/**/*.test.tsx'], {
        environment: 'jsdom',
        setupFiles: [ENGLISH, 'tests/support/app/setup.ts'],
      }),
      project('stories-coverage', ['tests/stories/*.test.ts']),
      stories,
    ],
  },
});
