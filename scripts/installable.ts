import { VitePWA } from 'vite-plugin-pwa';
import { adminChunks } from './admin-chunks.ts';

const icon = (size: number) => ({
  src: `/icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
});

/** The manifest and the service worker. `src/app/install.ts` registers it. */
export function installable() {
  const admin = adminChunks();
  const worker = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Rounds',
      short_name: 'Rounds',
      description: 'Courses and quizzes for medical students.',
      start_url: '/home',
      display: 'standalone',
      theme_color: '#0b5f6b',
      background_color: '#f8f5ef',
      icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
    },
    workbox: {
      globPatterns: [
        '**/*.{html,js,css}',
        'assets/icon-*.svg',
        'assets/readex-pro-{latin,arabic}-wght*',
      ],
      // Setup needs the network anyway, and pdf.js is stored when it is first needed.
      globIgnores: ['assets/setup-page-*', 'assets/pdfjs/**'],
      // No student's phone should fetch the administration.
      manifestTransforms: [
        (entries) => ({ manifest: entries.filter(({ url }) => !admin.files.has(url)) }),
      ],
      navigateFallbackDenylist: [/^\/api\//, /^\/assets\//],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        { urlPattern: /\/assets\/pdfjs\//, handler: 'CacheFirst', options: { cacheName: 'pdfjs' } },
        {
          urlPattern: /\/assets\//,
          handler: 'CacheFirst',
          options: { cacheName: 'assets', expiration: { maxEntries: 100 } },
        },
      ],
    },
  });
  return [admin.plugin, worker];
}
