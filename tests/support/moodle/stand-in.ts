import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { categories, courseFunctions, courses, FILES } from './course-functions';
import { draftFunctions, savedFile, upload } from './essays';
import { quizFunctions, quizOf } from './quiz-functions';
import { Refusal, refuse } from './refusal';

/** Sites often live below a path, so this one does. */
const ROOT = '/moodle';
const UPLOAD = '/webservice/upload.php';
/** PHP's default, past which it drops the rest of a form. */
const MAX_INPUT_VARS = 1000;
const VERSIONS = { 3.9: '2020061500', 4.1: '2022112800', 4.5: '2024100700', '5.0': '2025041400' };

/** Serves `handle` on loopback until the test ends, and gives its address. */
export async function serveOnLoopback(handle) {
  const server = createServer(handle);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

/**
 * A small Moodle with the real one's bad habits. Everyone has their name as password and is in
 * course 2. A test may change any field of the site, its users or its quizzes as it goes.
 *
 * `intercept({ name, request, response, answer })` sees each request first, and takes it over by returning
 * true. `answer()` carries the request out without replying.
 */
export async function startStandIn({
  version = '4.5',
  quizzes = [],
  serve = serveOnLoopback,
  ...overrides
} = {}) {
  const user = (id, username) => ({ id, username, token: `token${id}`, courses: [2] });
  const site = {
    version,
    users: { student: user(11, 'student'), other: user(12, 'other') },
    categories: categories(),
    courses: courses(),
    quizzes: quizzes.map((quiz, index) => quizOf({ id: index + 1, name: 'Quiz', ...quiz })),
    attempts: [],
    calls: [],
    clockAheadMs: 0,
    isInMaintenance: false,
    isServiceOn: true,
    allowsDownloads: true,
    intercept: null,
    now: () => Math.floor((Date.now() + site.clockAheadMs) / 1000),
    requireUnblocked: ({ blockedBy }) => blockedBy && refuse(blockedBy),
    ...overrides,
  };

  site.functions = {
    ...courseFunctions(site),
    ...quizFunctions(site),
    ...draftFunctions,
    core_webservice_get_site_info: ({ id, username }) => ({
      userid: id,
      username,
      release: version,
      version: VERSIONS[version],
      downloadfiles: Number(site.allowsDownloads),
      functions: Object.keys(site.functions).map((name) => ({ name })),
    }),
  };

  const { url, stop } = await serve(async (request, response) => {
    const address = new URL(request.url, url);
    const path = decodeURIComponent(address.pathname.slice(ROOT.length));
    const sent = await buffer(request);
    const form = path === UPLOAD ? await readUpload(sent, request.headers) : readForm(String(sent));
    const name = form.wsfunction ?? path;
    site.calls.push(name);
    response.setHeader('date', new Date(site.now() * 1000).toUTCString());
    const query = Object.fromEntries(address.searchParams);
    const answer = () => route(site, path, { ...form, ...query }, request.headers);
    if (site.intercept?.({ name, request, response, answer })) return;
    const { status = 200, headers = { 'content-type': 'application/json' }, body } = answer();
    response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
  });
  return Object.assign(site, { url: url + ROOT, stop });
}

function route(site, path, form, { range } = {}) {
  try {
    if (path === '/webservice/pluginfile.php') {
      return partOf(download(site, authenticate(site, form.token), form.file), range);
    }
    const script = scripts[path];
    if (!script)
      return { status: 404, headers: { 'content-type': 'text/html' }, body: '<h1>404</h1>' };
    return { body: JSON.stringify(script(site, form)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const kind = form.wsfunction ? 'exception' : 'error';
    const status = error.message === 'filenotfound' ? 404 : 200;
    return { status, body: JSON.stringify({ [kind]: 'Refused', errorcode: error.message }) };
  }
}

const scripts = {
  '/login/token.php'(site, { username, password }) {
    const user = site.users[username.toLowerCase()];
    if (!user || password !== user.username) refuse('invalidlogin');
    if (site.isInMaintenance) refuse('sitemaintenance');
    if (!site.isServiceOn) refuse('servicenotavailable');
    user.token ??= `renewed${user.id}`;
    return { token: user.token };
  },

  '/webservice/rest/server.php'(site, { wstoken, wsfunction, ...params }) {
    const user = authenticate(site, wstoken);
    return (site.functions[wsfunction] ?? refuse('invalidrecord'))(user, params);
  },

  [UPLOAD](site, form) {
    authenticate(site, form.token);
    return upload(site, form);
  },

  '/lib/ajax/service-nologin.php'(site) {
    const data = {
      wwwroot: site.wwwroot ?? site.url,
      sitename: 'Stand-in Faculty',
      enablewebservices: 1,
      enablemobilewebservice: Number(site.isServiceOn),
      maintenanceenabled: Number(site.isInMaintenance),
      typeoflogin: site.typeoflogin ?? 1,
      identityproviders: site.providers?.map((path) => ({ url: site.url + path })),
    };
    return [{ error: false, data }];
  },
};

function authenticate(site, token) {
  const user = Object.values(site.users).find((one) => one.token === token);
  if (!user) refuse('invalidtoken');
  if (user.hasExpiredToken) {
    Object.assign(user, { token: undefined, hasExpiredToken: false });
    refuse('accessexception');
  }
  if (site.isInMaintenance) refuse('sitemaintenance');
  return site.isServiceOn ? user : refuse('accessexception');
}

function download(site, user, path) {
  if (!site.allowsDownloads) refuse('accessexception');
  const usage = /^\/20\/(?:question|qtype_\w+)\/\w+\/(\d+)\//.exec(path)?.[1];
  const isOwn = site.attempts.some((one) => one.user === user && one.uniqueid === Number(usage));
  const [type, body] =
    savedFile(site, user, path) ??
    (isOwn ? ['image/png', 'A film'] : FILES[path]) ??
    refuse('filenotfound');
  // Moodle puts a name's UTF-8 bytes straight into the header.
  const name = Buffer.from(path.split('/').at(-1)).toString('latin1');
  const headers = { 'content-disposition': `inline; filename="${name}"`, 'content-type': type };
  return { headers, body: Buffer.from(body) };
}

export function partOf(file, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (from === undefined) return file;
  const { length } = file.body;
  const first = from ? Number(from) : Math.max(0, length - Number(to));
  const last = Math.min(from && to ? Number(to) : Infinity, length - 1);
  if (first > last) return { status: 416, headers: {}, body: '' };
  const headers = { ...file.headers, 'content-range': `bytes ${first}-${last}/${length}` };
  return { status: 206, headers, body: file.body.subarray(first, last + 1) };
}

async function readUpload(body, headers) {
  const { file, ...fields } = Object.fromEntries(await new Response(body, { headers }).formData());
  return { ...fields, file: { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) } };
}

function readForm(body) {
  const form = {};
  if (body.startsWith('[')) return form;
  for (const [name, value] of [...new URLSearchParams(body)].slice(0, MAX_INPUT_VARS)) {
    const keys = name.replaceAll(']', '').split('[');
    let holder = form;
    for (const [depth, key] of keys.slice(0, -1).entries()) {
      holder = holder[key] ??= /^\d+$/.test(keys[depth + 1]) ? [] : {};
    }
    holder[keys.at(-1)] = value;
  }
  return form;
}
