import { onTestFinished } from 'vitest';
import { buildApp } from '../../../server/app';
import { createVault } from '../../../server/security/vault';
import { openStore } from '../../../server/store/store';
import { emptyStore } from './store';

export const SECRET = 'a secret that only these tests ever use';
export const PROFILE = { name: { en: ['Salma', 'Hassan', 'Ali', 'Mansour'] } };

/**
 * The real server on a store of its own, closed when the test ends. `makeParts` is given
 * `{ store, vault }` and returns the platform, and any other option of `buildApp`.
 */
export async function startServer(makeParts, database = undefined) {
  const store = await (database ? openStore(database) : emptyStore());
  const parts = await makeParts({ store, vault: createVault(SECRET) });
  const app = await buildApp({
    store,
    secret: SECRET,
    site: { sampleAccounts: [], maintenance: false, forgotPasswordUrl: null },
    ...parts,
  });
  onTestFinished(async () => {
    await app.close();
    await store.destroy();
  });

  /** Calls the API with a token. Each call resolves to `{ status, body, response }`. */
  function as(token?) {
    async function call(method, path, payload?, headers = {}) {
      const response = await app.inject({
        method,
        url: `/api/${path}`,
        payload,
        headers: { ...(token && { 'x-aun-token': token }), ...headers },
      });
      const isJson = String(response.headers['content-type']).includes('application/json');
      return { status: response.statusCode, body: isJson ? response.json() : null, response };
    }
    return {
      token,
      get: (path, headers?) => call('GET', path, undefined, headers),
      post: (path, payload?, headers?) => call('POST', path, payload, headers),
    };
  }

  /** A client holding a platform token, as during setup. The password defaults to the name. */
  async function authenticate(username, password = username) {
    return as(expectOk(await as().post('moodle/auth', { username, password })).token);
  }

  /** A client holding a session, having finished setup if need be. */
  async function signIn(username, password = username) {
    const newcomer = await authenticate(username, password);
    return as(expectOk(await newcomer.post('users', PROFILE)).token);
  }

  return { app, store, platform: parts.platform, as, authenticate, signIn };
}

/** The body of a call that a test's set-up relies on. */
export function expectOk({ status, body }) {
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}
