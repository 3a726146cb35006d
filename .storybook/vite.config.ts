import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { staticStyles } from '../scripts/static-styles.ts';

/** Apart from the app's, whose build steps are of no use here. */
export default defineConfig({
  plugins: [react(), staticStyles()],
  publicDir: false,
  build: { chunkSizeWarningLimit: 2000 },
  optimizeDeps: {
    // A package that Vite only meets mid-run reloads the page, which fails whichever story is open.
    include: [
      '@ark-ui/react/clipboard',
      '@ark-ui/react/dialog',
      '@ark-ui/react/field',
      '@ark-ui/react/locale',
      '@ark-ui/react/portal',
      '@ark-ui/react/tooltip',
      '@chakra-ui/react',
      '@storybook/addon-docs/blocks',
      '@tanstack/react-query',
      '@tanstack/react-virtual',
      '@xstate/react',
      'axe-core',
      'countries-list',
      'dompurify',
      'idb-keyval',
      'katex/contrib/auto-render',
      'lucide-react',
      'msw',
      'msw-storybook-addon/csf3',
      'msw/browser',
      'react',
      'react-dom',
      'react-dom/client',
      'react-markdown',
      'react-router-dom',
      'storybook/actions',
      'storybook/test',
      'storybook/theming',
      'xstate',
      'zod',
    ],
  },
});
