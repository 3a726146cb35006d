// Has a built release write the fixtures of tests/fixtures/releases/<name>, whose `content` folder
// is written first: npx tsx tests/release/record.ts <the release's checkout> <name>
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { runRounds, serveRounds } from '../../scripts/launch';
import { studentOn } from '../support/browser/student';
import { CHROMIUM_ARGS, findChromium } from '../support/chromium';
import { MIXED } from '../support/moodle/questions';
import { startStandIn } from '../support/moodle/stand-in';
import { answerSome, noteIdsIn, sitOnMoodle } from './sitting';

const [checkout, name] = process.argv.slice(2);
const main = resolve(checkout, 'dist/server/main.js');
const target = resolve('tests/fixtures/releases', name);
const write = (file, value) => writeFileSync(join(target, file), `${JSON.stringify(value)}\n`);

async function serve(settings) {
  const cwd = mkdtempSync(join(tmpdir(), 'rounds-'));
  const options = { cwd, settings, main };
  if (settings.CONTENT_DIR) await runRounds(['users', 'add', 'student'], options, 'student');
  const { address: url, stop } = await serveRounds(options);
  let token = '';
  function send(path, body?) {
    const headers = { 'content-type': 'application/json', 'x-aun-token': token };
    return fetch(`${url}/api/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  }
  async function call(path, body?) {
    const response = await send(path, body);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }
  ({ token } = await call('moodle/auth', { username: 'student', password: 'student' }));
  ({ token } = await call('users', {
    name: { en: ['Amira', 'Adel', 'Samir', 'Fahmy'], ar: ['أميرة', 'عادل', 'سمير', 'فهمي'] },
  }));

  async function record(folder, paths) {
    const replies = {};
    for (const path of paths) replies[path] = await call(path);
    const noteIds = noteIdsIn(new Uint8Array(await (await send('study/anki')).arrayBuffer()));
    write(`${folder}.json`, { at: Date.now(), token, replies, noteIds });
    rmSync(join(target, folder), { recursive: true, force: true });
    await runRounds(['backup', join(target, folder)], options);
    await stop();
    rmSync(cwd, { recursive: true });
  }
  return { url, call, record };
}

const STUDY = ['study/overview', 'study/questions', 'study/due/offline?timeZone=UTC'];

async function recordCampus() {
  const { url, call, record } = await serve({ CONTENT_DIR: join(target, 'content') });
  write('openapi.json', await call('openapi.json'));
  await call('moodle/enrol/histology', { key: 'lens' });
  const finished = await answerSome(call, 'every-type');
  await call(`attempts/finish/${finished._id}`, {});
  const open = await answerSome(call, 'valves', 1);
  const question = finished.data[1].question._id;
  await call(`interactions?question=${question}&interaction=flag`, {});
  await call(`study/notes/${question}`, { note: 'راجع this' });
  await recordBrowser(url, open._id);

  const modules = (await call('sections?course=heart')).flatMap((section) => section.modules);
  await record('campus', [
    ...[
      'categories',
      'courses/heart',
      'sections?course=heart',
      'sections?course=histology',
      'pages/terms',
    ],
    ...modules.filter(({ type }) => type === 'quiz').map(({ activity }) => `quizzes/${activity}`),
    ...['attempts?quiz=every-type', `attempts/${finished._id}`, `attempts/${open._id}`],
    ...[...STUDY, `study/questions/${question}`, `interactions/${question}`],
  ]);
}

/** A remembered account in the dark theme, with an answer and a practice review still unsent. */
async function recordBrowser(url, attemptId) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const student = studentOn(page, { url });
  const shown = (text) => expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });
  await student.visit('/login');
  await page.getByText('Remember me').click();
  await student.signIn('student');
  await student.button('Switch to dark theme').click();
  await student.visit('/courses/heart');
  await student.link('Terms').or(student.button('Terms')).click();
  await shown('is contraction');
  await student.visit('/study');
  await shown('ready offline');
  await student.visit(`/attempts/${attemptId}`);
  await shown('Answer saved');

  await context.route('**/api/**', (route) => route.abort());
  await student.pick(2, 'Ca');
  await student.question(3).getByLabel('Answer:').fill('الأبهر');
  await expect(page.getByText('On this device only')).toHaveCount(2, { timeout: 60_000 });
  await student.visit('/study/due');
  await student.button('Show the answer').click();
  await page.waitForFunction(() => Object.keys(localStorage).join().includes('unsentReview:'));
  write('browser.json', (await context.storageState({ indexedDB: true })).origins[0]);
  await browser.close();
}

async function recordMoodle() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const moodle = await startStandIn({
    quizzes: [
      { questions: MIXED },
      { questions: MIXED.map((one) => ({ ...one, id: one.id + 100 })) },
    ],
    serve: (handle) =>
      server.on('request', handle) && { url: `http://127.0.0.1:${server.address().port}` },
  });
  const { call, record } = await serve({ MOODLE_URL: moodle.url });
  const { finished, open } = await sitOnMoodle(call);
  let progress = await call('study/import', { begin: 'all' });
  while (progress.waiting > 0) progress = await call('study/import', {});
  await record('moodle', [`attempts/${finished._id}`, `attempts/${open._id}`, ...STUDY]);
  server.close();
}

await recordCampus();
await recordMoodle();
