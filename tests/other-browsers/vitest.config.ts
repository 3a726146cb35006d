import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/other-browsers/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 200 } },
    reporters: 'verbose',
  },
});
