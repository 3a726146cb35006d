import { fileURLToPath } from 'node:url';
import { build, runnerImport, type Plugin, type Rolldown } from 'vite';
import { BAR, PAGES } from './page-chunks.ts';

const source = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What `src/boot/fetch-code.ts` may fetch ahead: each language, and the pages that are opened cold. */
const ENTRIES = {
  en: ['messages/en/index.ts'],
  ar: ['messages/ar/index.ts'],
  '/categories': [BAR, PAGES.home],
  '/attempts/:id': [BAR, PAGES.attempt],
};

/**
 * Makes `index.html` useful by itself, after one round trip. It gets the stylesheet, the early
 * screens, and the script that shows one of them.
 */
export function readyPage(): Plugin {
  let styles = '';
  return {
    name: 'ready-page',
    apply: 'build',
    generateBundle(_, bundle) {
      const sheets = entryOf(bundle).viteMetadata?.importedCss ?? new Set();
      for (const name of sheets) {
        styles += String((bundle[name] as Rolldown.OutputAsset).source);
        Reflect.deleteProperty(bundle, name);
      }
      sheets.clear();
    },
    async transformIndexHtml(html, { bundle = {} }) {
      const [screens, script] = await Promise.all([renderScreens(), bundleBootScript()]);
      const font = Object.keys(bundle).find((name) => name.includes('readex-pro-latin-wght'));
      const head = `<link rel="preload" as="font" href="/${font ?? ''}" crossorigin><style>${styles}</style>`;
      const codeMap = `<script id="code-map" type="application/json">${mapCode(bundle, html)}</script>`;
      return html
        .replace('<html', `<html data-build="${entryOf(bundle).fileName}"`)
        .replace('</head>', (end) => head + screens + codeMap + end)
        .replace('<body>', (start) => `${start}<script>${script}</script>`);
    },
  };
}

const chunksOf = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

function entryOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk {
  const entry = chunksOf(bundle).find(({ isEntry }) => isEntry);
  if (!entry) throw new Error('The build has no entry.');
  return entry;
}

async function renderScreens(): Promise<string> {
  const { module } = await runnerImport<{ templates: string }>(source('src/boot/screens.tsx'));
  return module.templates;
}

async function bundleBootScript(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      rolldownOptions: { input: source('src/boot/boot.ts'), output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

function mapCode(bundle: Rolldown.OutputBundle, html: string): string {
  const chunks = chunksOf(bundle);
  const groups = Object.entries(ENTRIES).map(([name, modules]) => {
    const needed = new Set(
      chunks.filter(({ moduleIds }) => modules.some((path) => moduleIds.includes(source(path)))),
    );
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
    return [
      name,
      [...needed].map(({ fileName }) => fileName).filter((file) => !html.includes(file)),
    ];
  });
  return JSON.stringify(Object.fromEntries(groups));
}
