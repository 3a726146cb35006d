import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { findChromium, LEAN_CHROMIUM_ARGS } from '../support/chromium.ts';
import { V8_FLAGS } from '../support/v8-flags.ts';

const name = 'stories';
const executablePath = findChromium();

/** Every story with its interactions and axe, at a phone's width unless it says otherwise. */
export const stories: TestProjectInlineConfiguration = executablePath
  ? {
      extends: '.storybook/vite.config.ts',
      plugins: [storybookTest()],
      test: {
        name,
        setupFiles: ['tests/stories/setup.ts'],
        testTimeout: 60_000,
        // Loading React and Chakra again for each file would take longer than the stories do.
        isolate: false,
        browser: {
          enabled: true,
          headless: true,
          // One tab, beside the other projects' workers. A second would load everything again.
          fileParallelism: false,
          connectTimeout: 180_000,
          provider: playwright({
            launchOptions: {
              executablePath,
              args: [...LEAN_CHROMIUM_ARGS, `--js-flags=${V8_FLAGS.join(' ')}`],
            },
            contextOptions: { colorScheme: 'light', reducedMotion: 'reduce' },
          }),
          instances: [{ browser: 'chromium' }],
        },
      },
    }
  : { test: { name, include: ['tests/stories/no-browser.ts'] } };
