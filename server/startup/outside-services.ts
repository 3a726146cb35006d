import type { Explainer } from '../explainer/explainer';
import { createInboxMessenger } from '../messengers/inbox/inbox';
import type { Messenger } from '../messengers/messenger';
import type { Store } from '../store/store';
import { isSampleMode } from './data-dir';
import type { Settings } from './settings';

const TELEGRAM_API_ROOT = 'https://api.telegram.org';
const OPENAI_BASE_URL = 'https://api.openai.com/v1';

export async function chooseMessenger(
  settings: Settings,
  store: Store,
): Promise<Messenger | undefined> {
  const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: apiRoot = TELEGRAM_API_ROOT } = settings;
  if (!token) return isSampleMode(settings) ? createInboxMessenger(store) : undefined;
  const { createTelegramMessenger } = await import('../messengers/telegram/telegram');
  return createTelegramMessenger({ token, apiRoot, store });
}

export async function chooseExplainer(settings: Settings): Promise<Explainer | undefined> {
  const { AI_MODEL: model, AI_BASE_URL: baseUrl = OPENAI_BASE_URL } = settings;
  if (!model) return undefined;
  // OpenAI's newer models refuse the old name, and Ollama ignores the new one.
  const usualField = baseUrl === OPENAI_BASE_URL ? 'max_completion_tokens' : 'max_tokens';
  const { createOpenAiExplainer } = await import('../explainer/openai');
  return createOpenAiExplainer({
    baseUrl,
    model,
    apiKey: settings.AI_API_KEY,
    tokenCapField: settings.AI_MAX_TOKENS_FIELD ?? usualField,
    tokenCap: settings.AI_MAX_TOKENS,
  });
}
