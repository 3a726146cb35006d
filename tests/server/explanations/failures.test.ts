import { expect, onTestFinished, test } from 'vitest';
import { createOpenAiExplainer } from '../../../server/explainer/openai';
import { createGate, startChatService, USUAL_ANSWER } from '../../support/explainer/chat-service';
import { FILES, startExplainerSite } from '../../support/explainer/explainer-site';

const NOW = { 'retry-after-ms': '0' };
const refusal = (status, fields?) => ({
  status,
  headers: NOW,
  error: { message: 'No', ...fields },
});

test.each([
  ['forbidden', refusal(403, { code: 'unsupported_country_region_territory' })],
  ['noCredit', refusal(429, { type: 'insufficient_quota' })],
  ['noCredit', refusal(429, { code: 'insufficient_quota' })],
  ['busy', { status: 429, headers: { 'retry-after': '60' } }],
  ['badSettings', refusal(404, { type: 'not_found_error' })],
  ['questionTooLong', refusal(400, { code: 400, type: 'exceed_context_size_error' })],
  ['brokeOff', { pieces: ['Half', { error: { message: 'Overloaded' } }] }],
  ['brokeOff', { finish: null }],
  ['brokeOff', { finish: 'drop' }],
  ['brokeOff', { finish: 'tool_calls' }],
  ['cutShort', { finish: 'length' }],
  ['cutShort', { pieces: [], finish: 'length' }],
  ['cutShort', { pieces: [...Array(17).fill('x'.repeat(1000)), createGate()] }],
  ['declined', { finish: 'content_filter' }],
  ['declined', { pieces: [{ delta: { refusal: "I can't help with that." } }] }],
  ['declined', refusal(400, { code: 'content_filter' })],
  ['declined', refusal(403, { code: 403, message: 'Your input was flagged by moderation' })],
  ['empty', { pieces: ['<think>Nothing but thought</think>'] }],
  ['empty', { pieces: [' \n'] }],
])('%s (%#) is named, and neither retried nor stored', async (reason, reply) => {
  const { reviewer, service } = await startExplainerSite();
  const salma = await reviewer('salma');
  service.replyNext(reply);
  expect(await salma.ask()).toMatchObject({
    status: 502,
    body: { code: 'explainer_failed', params: { reason } },
  });
  expect(service.requests).toHaveLength(1);
  expect((await salma.ask()).body.content).toBe(USUAL_ANSWER);
});

test("each service's way of sending an answer gives the same words", async () => {
  const service = await startChatService();
  onTestFinished(() => service.close());
  const explainer = createOpenAiExplainer({ baseUrl: service.url, model: 'tutor' });
  const inList = (...content) => ({ delta: { content } });
  const thought = { type: 'thinking', thinking: [{ type: 'text', text: 'Hmm' }] };
  for (const reply of [
    { pieces: ['pH <', ' 7.35'], finish: 'eos' },
    {
      pieces: [
        inList(thought, { type: 'text', text: 'pH < ' }),
        inList({ type: 'text', text: '7.35' }),
      ],
    },
    { pieces: [...'<think>Is it < 7?</think>\n\npH < 7.35'] },
    { pieces: [`<think>${'Hmm. '.repeat(4000)}</think>`, 'pH < 7.35'] },
  ]) {
    service.replyNext(reply);
    let answer = '';
    const prompt = { instructions: '', question: '' };
    for await (const text of explainer.explain(prompt, new AbortController().signal))
      answer += text;
    expect(answer).toBe('pH < 7.35');
  }
});

test('a stream that fails ends with an error event, after the text so far', async () => {
  const { reviewer, service } = await startExplainerSite();
  service.replyNext({ finish: 'length' });
  const stream = await (await reviewer('salma')).stream();
  await stream.ended;
  expect(stream.text()).toBe(USUAL_ANSWER);
  expect(stream.events().filter(({ type }) => type !== 'text')).toMatchObject([
    { type: 'error', error: { userMessage: 'The explanation ran too long and was cut short.' } },
  ]);
});

test('a busy service is tried twice more, and no further', async () => {
  const { reviewer, service } = await startExplainerSite();
  const salma = await reviewer('salma');
  service.replyNext(refusal(429, { code: 'rate_limit_exceeded' }), refusal(500));
  expect((await salma.ask(1)).body.content).toBe(USUAL_ANSWER);
  service.replyNext(...Array(3).fill(refusal(503, { code: 503, type: 'unavailable_error' })));
  expect((await salma.ask(2)).body.params.reason).toBe('busy');
  expect(service.requests).toHaveLength(6);
});

test("a wrong key doesn't sign the student out, or reach them or the log", async () => {
  const { reviewer, logged } = await startExplainerSite({ explainer: { apiKey: 'sk-wrong' } });
  const { status, body, response } = await (await reviewer('salma')).ask();
  expect([status, body.params.reason]).toEqual([502, 'keyRefused']);
  expect(logged.join()).toContain('Check AI_API_KEY');
  expect(logged.join() + response.body).not.toContain('sk-wrong');
});

test('a service that drops every connection is called unreachable', async () => {
  const { reviewer, service } = await startExplainerSite();
  service.replyNext(...Array(3).fill({ hangUp: true }));
  expect((await (await reviewer('salma')).ask()).body.params.reason).toBe('unreachable');
});

test('a service that stalls is given up on', async () => {
  const { reviewer, service } = await startExplainerSite({ explainer: { timeLimitMs: 100 } });
  service.replyNext({ pieces: ['Half', createGate()] });
  expect((await (await reviewer('salma')).ask()).body.params.reason).toBe('timeout');
});

test('an overlong question is refused without calling the service', async () => {
  const files = { ...FILES, 'Physiology/Heart.gift': `${'Long. '.repeat(3500)}{T}` };
  const { reviewer, service } = await startExplainerSite({ files });
  expect((await (await reviewer('salma')).ask()).body.params.reason).toBe('questionTooLong');
  expect(service.requests).toEqual([]);
});
