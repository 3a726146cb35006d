import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { questionTypes } from '#contract/question-types';
import { startMoodle } from '../../support/moodle/portal';
import { nerve } from '../../support/moodle/questions';

const IN_PARTS = { accept: 'application/x-ndjson' };
const decoders = { br: createBrotliDecompress, gzip: createGunzip };

const quizOf = (count, settings = {}) => ({
  ...settings,
  questions: Array.from({ length: count }, (_, n) => ({ ...nerve, id: n, text: `Number ${n}` })),
});

/** Starts over real HTTP, while Moodle keeps the whole quiz back until `sendWhole`. */
async function startSlowly({ app, moodle, student }, encoding = 'br', password = undefined) {
  const asked = new Promise((resolve) => {
    moodle.intercept = (call) => call.name === 'mod_quiz_get_attempt_summary' && !resolve(call);
  });
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  const headers = {
    ...IN_PARTS,
    'accept-encoding': encoding,
    'content-type': 'application/json',
    'x-aun-token': student.token,
  };
  const sent = request(`${address}/api/attempts/start`, { method: 'POST', headers });
  const [reply] = await once(sent.end(JSON.stringify({ quiz: '1', password })), 'response');
  const lines = createInterface(reply.pipe(decoders[encoding]()))[Symbol.asyncIterator]();
  return {
    nextLine: async () => JSON.parse((await lines.next()).value ?? 'null'),
    async sendWhole(body = undefined) {
      const { response, answer } = await asked;
      moodle.intercept = null;
      response.end(body ?? answer().body);
    },
  };
}

test.each(['br', 'gzip'])("a long quiz's first page comes ahead, through %s", async (encoding) => {
  const site = await startMoodle({
    quiz: quizOf(40, { shuffles: true, timelimit: 600, password: 'aorta' }),
  });
  const { nextLine, sendWhole } = await startSlowly(site, encoding, 'aorta');
  const first = await nextLine();
  expect(first).toMatchObject({ questionsToCome: 39, data: [{ slot: 1, revision: 0 }] });

  const [{ question }] = first.data;
  const update = { slot: 1, revision: 0, update: { chosen: question.choices[0]._id } };
  const saving = site.student.post(`attempts/update/${first._id}`, update);
  await sendWhole();
  const whole = await nextLine();
  expect(whole.questionsToCome).toBeUndefined();
  expect(whole.data).toHaveLength(40);
  expect(whole.data[0]).toEqual(first.data[0]);
  expect(Math.abs(whole.deadline - first.deadline)).toBeLessThan(2000);
  expect(first.deadline).toBeGreaterThan(Date.now());
  expect((await saving).body).toEqual({ slot: 1, revision: 1 });
});

test("a first page has no type above the caller's level", async () => {
  questionTypes.multichoice.level = 1;
  onTestFinished(() => void (questionTypes.multichoice.level = 0));
  const { nextLine, sendWhole } = await startSlowly(await startMoodle({ quiz: quizOf(40) }));
  expect((await nextLine()).data[0].question.type).toBe('unsupported');
  await sendWhole();
  expect((await nextLine()).data[39].question.type).toBe('unsupported');
});

test('if the rest fails, the reply ends and the attempt can be read', async () => {
  const site = await startMoodle({ quiz: quizOf(40) });
  const { nextLine, sendWhole } = await startSlowly(site);
  const { _id } = await nextLine();
  await sendWhole('<h1>Bad gateway</h1>');
  expect(await nextLine()).toBeNull();
  expect((await site.student.get(`attempts/${_id}`)).body.data).toHaveLength(40);
});

test('a site that refuses single pages still sends the whole quiz', async () => {
  const { moodle, student } = await startMoodle({ quiz: quizOf(40) });
  delete moodle.functions.mod_quiz_get_attempt_data;
  const { body } = await student.post('attempts/start', { quiz: '1' }, IN_PARTS);
  expect(body.data).toHaveLength(40);
});

test.each([
  ['a short quiz', 10, IN_PARTS],
  ['a caller who did not ask for parts', 40, {}],
])('%s gets plain JSON, and no page is read', async (_, count, headers) => {
  const { moodle, student } = await startMoodle({ quiz: quizOf(count) });
  const { body } = await student.post('attempts/start', { quiz: '1' }, headers);
  expect(body.data).toHaveLength(count);
  expect(moodle.calls).not.toContain('mod_quiz_get_attempt_data');
});
