import { buildApp } from '../../server/app';
import { SECRET } from '../support/server/test-server';
import { running } from './clock';

const site = { sampleAccounts: [], maintenance: false, forgotPasswordUrl: null };

/**
 * One life of the real server. It can crash between any two queries: from then on it reaches
 * neither store nor platform, its connections break, and any lease that it held is left behind.
 */
export async function startProcess(sharedStore, platform, onFault) {
  const connections = new Set();
  const server = { isDead: false, queriesLeft: Infinity, handle };

  const store = sharedStore.withPlugin({
    transformQuery({ node }) {
      if (server.queriesLeft-- <= 0) {
        server.isDead = true;
        for (const breakOff of connections) breakOff(new Error('The connection was reset.'));
        throw new Error('The server has crashed.');
      }
      return node;
    },
    transformResult: ({ result }) => Promise.resolve(result),
  });
  const write = (line) => !server.isDead && line.includes('internal_error') && onFault(line);
  const app = await buildApp({
    store,
    site,
    secret: SECRET,
    platform: await platform.connect(store),
    logger: { level: 'error', stream: { write } },
  });
  await app.ready();

  function handle(request) {
    return new Promise((resolve, reject) => {
      if (server.isDead) return reject(new Error('The connection was refused.'));
      connections.add(reject);
      running.run({ server, request }, async () => {
        const { method, url, headers, body } = request;
        const reply = await app.inject({ method, url, headers, payload: body });
        connections.delete(reject);
        resolve({ status: reply.statusCode, body: reply.body });
      });
    });
  }

  return server;
}
