import type { Plugin } from 'vite';

const BOOT_SCRIPT = '<script src="/boot.js"';
const CATALOGUE = /\/messages\/(en|ar)\/index\.ts$/;
const LATIN_FONT = /readex-pro-latin-wght/;

/** Names the font and each language's words in the page, so that neither waits for the app's code. */
export function earlyHints(): Plugin {
  return {
    name: 'early-hints',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.values(bundle);
      const catalogues = files.flatMap((file) => {
        const language = file.type === 'chunk' && CATALOGUE.exec(file.facadeModuleId ?? '')?.[1];
        if (!language) return [];
        const needed = [file.fileName, ...file.imports.filter((name) => !html.includes(name))];
        return [` data-${language}="${needed.map((name) => `/${name}`).join(' ')}"`];
      });
      const fonts = files.filter(({ fileName }) => LATIN_FONT.test(fileName));
      return {
        html: html.replace(BOOT_SCRIPT, BOOT_SCRIPT + catalogues.join('')),
        tags: fonts.map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'font', href: `/${fileName}`, crossorigin: true },
          injectTo: 'head',
        })),
      };
    },
  };
}
