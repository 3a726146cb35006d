import { defineConfig } from 'vite';

/** The built server with its libraries inside it. Finding and reading them is much of a start. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['libsql', 'sharp'] },
  build: { ssr: 'dist/server/main.js', outDir: 'dist/bundled', target: 'node20', assetsDir: '' },
});
