import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startCampus, writeFolder } from '../../support/server/campus';

const PRIVATE = 'not for students';

async function startSite() {
  const outer = writeFolder({
    'private.pdf': PRIVATE,
    'content/notes.pdf': 'Notes',
    'web/index.html': 'The app',
  });
  const parts = () => ({ webRoot: join(outer, 'web') });
  return { outer, ...(await startCampus({ folder: join(outer, 'content'), parts })) };
}

test('no address reaches a file beside the content folder or the app', async () => {
  const { app, outer, signIn } = await startSite();
  const headers = { 'x-aun-token': (await signIn('student')).token };
  await app.listen({ port: 0, host: '127.0.0.1' });
  // A URL would tidy the dots away before they left.
  const get = (path) =>
    new Promise((resolve, reject) => {
      const target = { host: '127.0.0.1', port: app.server.address().port, agent: false };
      request({ ...target, path, headers }, (reply) => resolve(text(reply)))
        .on('error', reject)
        .end();
    });
  expect(await get('/api/resources/notes.pdf?download=true')).toBe('Notes');

  const ways = ['../', '..%2f', '%2e%2e/', '..%5c', '..~', '%252e%252e%252f', '../../'];
  for (const name of [...ways, encodeURIComponent(`${outer}/`)].map((up) => `${up}private.pdf`)) {
    const paths = [`/${name}`, `/assets/${name}`, `/api/files?ref=${name}`];
    for (const path of [...paths, `/api/resources/${name}?download=true`]) {
      expect(await get(path), path).toMatch(/^The app$|"code":"(not_found|invalid_request)"/);
    }
  }
});

test('the page may run only its own scripts, and a download none', async () => {
  const { app, signIn } = await startSite();
  const policy = (await app.inject('/')).headers['content-security-policy'];
  const rules = Object.fromEntries(policy.split(';').map((rule) => rule.split(/ (.*)/)));
  expect(rules['script-src']).toMatch(/^'self' 'sha256-\S{44}'$/);
  expect(rules).toMatchObject({ 'object-src': "'none'", 'base-uri': "'none'" });

  const { response } = await (await signIn('student')).get('resources/notes.pdf?download=true');
  expect(response.headers['content-security-policy']).toBe("default-src 'none'; sandbox");
});
