import react from '@vitejs/plugin-react';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { defineConfig } from 'vite';
import { compileEagerly } from './scripts/compile-eagerly.ts';
import { installable } from './scripts/installable.ts';
import { pageChunk } from './scripts/page-chunks.ts';
import { precompress } from './scripts/precompress.ts';
import { readyPage } from './scripts/ready-page.ts';
import { staticStyles } from './scripts/static-styles.ts';
import { withoutDescriptions } from './scripts/without-descriptions.ts';

export default defineConfig({
  plugins: [
    react(),
    staticStyles(),
    readyPage(),
    withoutDescriptions(),
    compileEagerly(),
    installable(),
    precompress(),
  ],
  build: {
    outDir: 'dist/web',
    // Inlined, every country's flag would load with the first.
    assetsInlineLimit: 0,
    // What a phone must fetch is counted compressed, by a test.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // Compiling the theme is much of a short build, which is nothing to warn a host about.
      checks: { bundlerTimings: false },
      output: {
        // pdf.js asks for its fonts and decoders by their own names.
        assetFileNames: ({ originalFileNames }) =>
          originalFileNames.some((file) => file.includes('pdfjs-dist'))
            ? `assets/pdfjs/${pdfjs.version}/[name][extname]`
            : 'assets/[name]-[hash][extname]',
        codeSplitting: {
          groups: [
            {
              name: 'react',
              test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/,
              priority: 2,
            },
            { name: 'app', tags: ['$initial'], priority: 1 },
            // The Arabic words need these, and the login page must not wait for `common`.
            { name: 'grammar', test: /[\\/](bidi|ar[\\/]plural)\.ts$/ },
            { name: pageChunk, includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
});
