import type { Plugin } from 'vite';

/** Chrome heeds it only before any code, and Vite puts code of its own above a banner. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** Has Chrome compile each file on another core as it arrives, and not a function at a time on a tap. */
export function compileEagerly(): Plugin {
  return {
    name: 'compile-eagerly',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = HINT + file.code;
        }
      },
    },
  };
}
