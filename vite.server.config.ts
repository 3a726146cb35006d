import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'server/cli/main.ts',
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
    // Beside the entry, where `server/startup/paths.ts` expects to be.
    assetsDir: '',
  },
});
