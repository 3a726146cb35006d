import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/live/**/*.live.ts'], testTimeout: 300_000, reporters: 'verbose' },
});
