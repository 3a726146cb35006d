import type { Plugin } from 'vite';

const ADMIN_MODULE = /^\/(src\/[^/]+|messages\/[^/]+)\/admin\//;

/** Finds the files of a build that are reached only through a folder named `admin`. */
export function adminChunks() {
  const files = new Set<string>();
  let root = '';
  const plugin: Plugin = {
    name: 'admin-chunks',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const isAdmin = (id: string) => ADMIN_MODULE.test(id.slice(root.length));
      const reached = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports, dynamicImports } of reached) {
        for (const chunk of chunks) {
          const { fileName, moduleIds } = chunk;
          const isOptional = dynamicImports.includes(fileName) && !moduleIds.some(isAdmin);
          if (imports.includes(fileName) || isOptional) reached.add(chunk);
        }
      }
      for (const chunk of chunks) if (!reached.has(chunk)) files.add(chunk.fileName);
    },
  };
  return { plugin, files };
}
