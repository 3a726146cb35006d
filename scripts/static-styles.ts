import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

const COMPILER = fileURLToPath(new URL('../src/theme/stylesheet.ts', import.meta.url));

/** Appends the compiled theme to `base.css`, and in development again whenever the theme changes. */
export function staticStyles(): Plugin {
  return {
    name: 'static-styles',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/theme\/base\.css$/ },
      async handler(reset) {
        const { module, dependencies } = await runnerImport<{ compileTheme(): string }>(COMPILER);
        for (const file of [COMPILER, ...dependencies]) this.addWatchFile(file);
        return { code: reset + module.compileTheme(), map: null };
      },
    },
  };
}
