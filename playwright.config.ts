import { defineConfig } from '@playwright/test';

// Each test starts a server of its own from the build; see tests/support/browser/fixtures.ts.
export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: ['./tests/support/browser/require-chromium.ts', './tests/support/build-server.ts'],
  fullyParallel: true,
  // A test spends part of its time waiting, so two would leave two cores partly idle.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    // A click waits for whatever moves. Tests of scrolling and of the main journey turn motion on.
    reducedMotion: 'reduce',
  },
});
