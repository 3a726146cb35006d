import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { chooseExplainer } from '../../../server/startup/outside-services';
import { parseSettings } from '../../../server/startup/settings';
import { startChatService } from '../../support/explainer/chat-service';

afterEach(() => vi.unstubAllEnvs());

/** What the stand-in receives from an explainer with these further settings. */
async function requestWith(environment) {
  const service = await startChatService();
  onTestFinished(() => service.close());
  const settings = parseSettings({ AI_MODEL: 'tutor', ...environment, AI_BASE_URL: service.url });
  const prompt = { instructions: 'Explain.', question: 'Why?' };
  const explainer = await chooseExplainer(settings);
  for await (const text of explainer.explain(prompt, new AbortController().signal)) {
    expect(text).toBeTruthy();
  }
  return service.requests[0];
}

test.each([
  [{ AI_MODEL: 'tutor' }, 'AI_MODEL needs AI_API_KEY for OpenAI, or AI_BASE_URL'],
  [{ AI_API_KEY: 'sk-1' }, 'AI_MODEL must name a model'],
  [{ AI_BASE_URL: 'http://127.0.0.1/v1', AI_MODEL: ' ' }, 'AI_MODEL must name a model'],
  [{ AI_MODEL: 'tutor', AI_API_KEY: '“sk-1”' }, 'AI_API_KEY holds a character that no key has'],
  [{ AI_MAX_TOKENS_FIELD: 'tokens' }, 'must be max_tokens or max_completion_tokens'],
  [{ AI_MAX_TOKENS: '0' }, 'AI_MAX_TOKENS must be a whole number from 1'],
  [{ AI_DAILY_LIMIT: 'many' }, 'AI_DAILY_LIMIT must be a whole number from 0'],
])('%o stops the start', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
});

test('with no AI settings there is no explainer', async () => {
  expect(await chooseExplainer(parseSettings({}))).toBeUndefined();
});

test("a local service is sent no key, not even another program's", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-for-something-else');
  vi.stubEnv('OPENAI_ORG_ID', 'org-something-else');
  const { body, headers } = await requestWith({});
  expect(headers).not.toHaveProperty('authorization');
  expect(JSON.stringify(headers)).not.toContain('something-else');
  expect(body).toMatchObject({ model: 'tutor', max_tokens: 4000 });
});

test("the key, and the token cap's name and size, are as set", async () => {
  const { body, headers } = await requestWith({
    AI_API_KEY: 'sk-1',
    AI_MAX_TOKENS: '900',
    AI_MAX_TOKENS_FIELD: 'max_completion_tokens',
  });
  expect(headers.authorization).toBe('Bearer sk-1');
  expect(body.max_completion_tokens).toBe(900);
  expect(body).not.toHaveProperty('max_tokens');
});
