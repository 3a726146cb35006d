import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { earlyHints } from './scripts/early-hints.ts';
import { precompress } from './scripts/precompress.ts';

export default defineConfig({
  plugins: [react(), earlyHints(), precompress()],
  build: {
    outDir: 'dist/web',
    // Inlined, every country's flag would load with the first.
    assetsInlineLimit: 0,
  },
});
