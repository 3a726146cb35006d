import { expect, test } from 'vitest';
import { endpoints } from '#contract/endpoints';
import { startCampus, writeFolder } from '../../support/server/campus';
import { refusal, sit } from '../../support/server/student';

const JSON_TYPE = { 'content-type': 'application/json' };

test.each([
  ['an unknown address', (c) => c.get('nowhere'), 404, 'not_found'],
  ['a malformed address', (c) => c.get('courses/%E0%A4%A'), 400, 'invalid_request'],
  ['a missing query', (c) => c.get('sections'), 400, 'invalid_request'],
  ['a missing body', (c) => c.post('attempts/start'), 400, 'invalid_request'],
  ['broken JSON', (c) => c.post('attempts/start', '{"quiz":', JSON_TYPE), 400, 'invalid_request'],
  [
    'a form',
    (c) => c.post('attempts/start', 'a=b', { 'content-type': 'text/csv' }),
    400,
    'invalid_request',
  ],
  [
    'a huge body',
    (c) => c.post('attempts/start', { quiz: 'x'.repeat(2 ** 20) }),
    413,
    'request_too_large',
  ],
  ['a NUL in an id', (c) => c.get('quizzes/a%00b'), 404, 'not_found'],
  ['half a character', (c) => c.post('attempts/start', { quiz: '\ud800' }), 404, 'not_found'],
])('%s gets the one error shape', async (_, call, status, code) => {
  const reply = await call(await (await startCampus()).signIn('student'));
  expect([reply.status, reply.body]).toEqual([status, { code, userMessage: expect.any(String) }]);
});

test('a fault is logged without the secrets in its address, and tells the student nothing', async () => {
  const log = [];
  const logger = { stream: { write: (line) => log.push(line) } };
  const { as, authenticate, store } = await startCampus({ parts: () => ({ logger }) });
  const { token } = await authenticate('student');
  await store.schema.alterTable('users').renameTo('gone').execute();
  const { body, response } = await as().get(`moodle/auth?token=${token}`);
  expect(body).toEqual({
    code: 'internal_error',
    userMessage: 'Something went wrong on the server.',
  });
  expect(response.headers['cache-control']).toBe('no-store');
  expect(log.join()).toMatch(/no such table|does not exist/);
  expect(log.join()).not.toContain(token);
});

test('OpenAPI describes every endpoint, and each of its references leads somewhere', async () => {
  const { body, response } = await (await startCampus()).as().get('openapi.json');
  const described = Object.values(body.paths).flatMap(Object.values);
  expect(described.map(({ summary }) => summary).sort()).toEqual(
    Object.values(endpoints)
      .map(({ summary }) => summary)
      .sort(),
  );
  const references = [...response.body.matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g)];
  expect(references.length).toBeGreaterThan(0);
  for (const [, name] of references) expect(body.components.schemas).toHaveProperty(name);
});

test('during maintenance the config still answers, and says so', async () => {
  const site = { sampleAccounts: [], maintenance: true, forgotPasswordUrl: null };
  const anyone = (await startCampus({ parts: () => ({ site }) })).as();
  expect((await anyone.get('config')).body).toMatchObject({
    maintenance: true,
    platform: 'campus',
  });
  const credentials = { username: 'student', password: 'student' };
  expect(await anyone.post('moodle/auth', credentials)).toMatchObject(refusal(503, 'maintenance'));
  expect(await anyone.get('categories')).toMatchObject(refusal(503, 'maintenance'));
});

test("a deep link gets the app's page, but a missing asset or call does not", async () => {
  const webRoot = writeFolder({ 'index.html': 'the app', 'assets/a1.js': 'code' });
  const { app } = await startCampus({ parts: () => ({ webRoot }) });
  for (const path of ['/', '/quizzes/A~q.gift']) {
    const { body, headers } = await app.inject(path);
    expect([body, headers['cache-control']]).toEqual(['the app', 'no-cache']);
  }
  expect((await app.inject('/assets/a1.js')).headers['cache-control']).toContain('immutable');
  for (const path of ['/assets/old.js', '/api/old'])
    expect((await app.inject(path)).statusCode).toBe(404);
});

test('course HTML is sanitised wherever it is shown, and keeps what carries meaning', async () => {
  const html =
    '<b onclick="run()">H<sub>2</sub>O</b><script>run()</script><a href="javascript:run()">x</a>' +
    '<img src="https://example.org/t.png" onerror="run()"><p style="position:fixed">y</p>';
  const yaml = (key) => `${key}: ${JSON.stringify(html)}\n`;
  const { signIn } = await startCampus({
    files: {
      'Y/category.yaml': yaml('description'),
      'Y/A/course.yaml': yaml('summary'),
      'Y/A/section.yaml': yaml('summary'),
      'Y/A/label.yaml': `type: label\n${yaml('text')}`,
      'Y/A/page.yaml': `type: page\nid: page\n${yaml('text')}`,
      'Y/A/q.yaml': `id: q\n${yaml('intro')}`,
      'Y/A/q.gift': `[html]${html}{=${html}#${html} ~b ####${html}}\n\n[html]Q{=${html} -> 1 =b -> 2}`,
    },
  });
  const student = await signIn('student');
  const sitting = await sit(student, 'q');
  const { _id: chosen } = sitting
    .question(1)
    .choices.find(({ displayLabel }) => displayLabel !== 'b');
  await student.post(`attempts/update/${sitting.id}`, { slot: 1, update: { chosen } });

  const shown = [sitting.attempt, await sitting.finish()];
  for (const path of [
    'categories',
    'courses/Y~A',
    'sections?course=Y~A',
    'pages/page',
    'quizzes/q',
  ]) {
    shown.push((await student.get(path)).body);
  }
  for (const text of shown.map((body) => JSON.stringify(body))) {
    expect(text).toContain('<b>H<sub>2</sub>O</b>');
    expect(text).not.toMatch(/run\(\)|<script|<img|position/);
  }
});
