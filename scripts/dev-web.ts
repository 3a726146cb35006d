import { createServer, type Plugin, type ServerOptions } from 'vite';

/** Only this swap brings the inspector into the app, so no build can contain it. */
const inspectedEntry: Plugin = {
  name: 'inspected-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('/src/app/main.tsx', '/inspector/probe/main.tsx'),
  },
};

interface DevWebOptions extends ServerOptions {
  apiOrigin: string;
  isInspecting: boolean;
}

/** Serves the app from its source, and passes its calls on to the API. */
export async function startDevWeb({ apiOrigin, isInspecting, ...server }: DevWebOptions) {
  const web = await createServer({
    clearScreen: false,
    plugins: isInspecting ? [inspectedEntry] : [],
    optimizeDeps: { entries: ['index.html', 'inspector/index.html', 'inspector/probe/main.tsx'] },
    server: { ...server, proxy: { '^/api/': apiOrigin } },
  });
  return web.listen();
}
