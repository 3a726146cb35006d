import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { createClient } from '../../../server/platforms/moodle/site/client';
import { createFiles, fileRefOf } from '../../../server/platforms/moodle/site/files';
import { startMoodle } from '../../support/moodle/portal';
import { partOf, serveOnLoopback, startStandIn } from '../../support/moodle/stand-in';
import { expectOk } from '../../support/server/test-server';

const PICTURE = '/33/mod_page/content/1/coat.png';
const ACCOUNT = { credential: 'token11' };
const textOf = async ({ body }) => Buffer.concat(await body.toArray()).toString();

/** A Moodle that redirects downloads to `locationOf(storage, elsewhere)`. Only `storage` is listed. */
async function startStorage(locationOf) {
  const requests = [];
  const elsewhere = await serveOnLoopback((_request, response) => {
    requests.push('elsewhere');
    response.end();
  });
  const storage = await serveOnLoopback(({ url, headers }, response) => {
    requests.push({ url, ...headers });
    const location = { '/away': elsewhere.url, '/loop': '/loop', '/hop': '/coat' }[url];
    if (location) return response.writeHead(307, { location }).end();
    if (url === '/denied') return response.writeHead(403).end('{"errorcode":"invalidtoken"}');
    const whole = {
      headers: { 'content-type': 'binary/octet-stream' },
      body: Buffer.from('A coat'),
    };
    const part = partOf(whole, headers.range);
    response.writeHead(part.status ?? 200, part.headers).end(part.body);
  });
  const location = locationOf(storage.url, elsewhere.url);
  const intercept = ({ response }) =>
    response.writeHead(302, { location, 'set-cookie': 'a=b' }).end();
  const { url } = await startStandIn({ intercept });
  return { requests, files: createFiles(createClient({ url, fileHosts: [storage.url] })) };
}

test.each([
  'pluginfile.php/3/a/b/x%20%281%29%2B.png',
  'pluginfile.php?file=%2F3%2Fa%2Fb%2Fx%20%281%29%2B.png&forcedownload=1',
  'webservice/pluginfile.php?token=hush&file=/3/a/b/x%20(1)%2B.png',
  'tokenpluginfile.php?token=hush&file=/3/a/b/x%20(1)%2B.png',
])('%s has the same ref as its other spellings', (path) => {
  const site = 'https://moodle.example/lms';
  expect(fileRefOf(`${site}/${path}`, site)).toBe('/3/a/b/x%20%281%29%2B.png');
});

test('a course file opens with slasharguments off', async () => {
  const { student } = await startMoodle({ hasNoSlashArguments: true });
  const [week] = expectOk(await student.get('sections?course=2'));
  const [{ _id }] = week.modules.find(({ type }) => type === 'resource').resources;
  expect((await student.get(`resources/${_id}?download=true`)).response.body).toBe('Lecture one');
});

test.each(['Moodle', 'object storage'])('a range is passed on to %s', async (holder) => {
  const files =
    holder === 'Moodle'
      ? createFiles(createClient({ url: (await startStandIn()).url }))
      : (await startStorage((storage) => `${storage}/hop`)).files;
  const open = (range) => files.openFile(ACCOUNT, PICTURE, range);
  const part = await open('bytes=2-');
  expect([part.contentRange, await textOf(part)]).toEqual(['bytes 2-5/6', 'coat']);
  const whole = await open('bytes=0-1,3-4');
  expect([whole.contentRange, await textOf(whole)]).toEqual([undefined, 'A coat']);
  await expect(open('bytes=9-')).rejects.toThrow('That range is not within the file.');
});

test('a listed host is given its signed address, and nothing of the student', async () => {
  const { files, requests } = await startStorage((storage) => `${storage}/coat?sig=a%2Bb`);
  const picture = await files.openPicture(ACCOUNT, PICTURE);
  expect([picture.mimeType, await textOf(picture)]).toEqual(['image/png', 'A coat']);
  expect(requests).toMatchObject([{ url: '/coat?sig=a%2Bb' }]);
  expect(JSON.stringify(requests)).not.toMatch(/token|referer|cookie|authorization/);
});

test.each([
  ['a host that is not listed', (_storage, elsewhere) => elsewhere, 0, /does not list/],
  ['a listed host and then another', (storage) => `${storage}/away`, 1, /does not list/],
  ['an address with the token', (storage) => `${storage}/coat?token=token11`, 0, /token on/],
  ['one with it escaped', (storage) => `${storage}/coat?from=%2574oken11`, 0, /token on/],
  ["Moodle's sign-in page", () => '/moodle/login/index.php', 0, /redirect to .*login/],
  ['itself, for ever', (storage) => `${storage}/loop`, 3, /more than 3 redirects/],
  ['a host that refuses', (storage) => `${storage}/denied`, 1, /HTTP 403/],
])('a redirect to %s fails with its cause', async (_to, locationOf, count, cause) => {
  const { files, requests } = await startStorage(locationOf);
  const error = await files.openFile(ACCOUNT, PICTURE).catch((failure) => failure);
  expect(error).toMatchObject({
    code: 'platform_error',
    cause: { message: expect.stringMatching(cause) },
  });
  expect(inspect(error)).not.toContain('token11');
  expect(requests).toHaveLength(count);
});
