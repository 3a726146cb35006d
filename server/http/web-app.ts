import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { AppError } from '../errors';

const ASSETS = '/assets/';

/** For the content security policy, which lets no other script run from inside a page. */
export function hashBootScript(root: string): string {
  const script = /<script>(.*?)<\/script>/s.exec(readFileSync(join(root, 'index.html'), 'utf8'));
  return `'sha256-${createHash('sha256')
    .update(script?.[1] ?? '')
    .digest('base64')}'`;
}

/** Serves the built app. Any other address that a browser opens is one of the app's own routes. */
export async function serveWebApp(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, file) {
      // An asset's name holds a hash of its content, so it never changes.
      const isAsset = file.replaceAll('\\', '/').slice(root.length).includes(ASSETS);
      response.setHeader('cache-control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !request.url.startsWith(ASSETS);
    if (!isPage) throw new AppError('not_found');
    return reply.sendFile('index.html');
  });
}
