import type { Message } from 'grammy/types';
import { language as knownLanguage } from '#contract/explanations';
import type { Listener } from '../messenger';
import { botWords } from '../words';
import type { Client } from './client';

const START = /^\/start(@\w+)?(\s|$)/i;
/** A link can only send `/start`, with words after it. */
const RESET = /^\/(reset(@\w+)?(\s|$)|start(@\w+)? reset-)/i;

/** Answers a message. In a group the bot stays silent, since anyone there could take the code. */
export async function reply(client: Client, listener: Listener, message: Message): Promise<void> {
  const { chat, from, text: said } = message;
  if (chat.type !== 'private' || said === undefined) return;
  const chatId = String(chat.id);
  // The app's link to the bot puts the app's language after /start.
  const asked = knownLanguage.safeParse(said.replace(RESET, '').replace(START, '')).data;
  const telegrams = knownLanguage.safeParse(from?.language_code?.slice(0, 2)).data;
  const language = asked ?? (await listener.languageOf(chatId)) ?? telegrams ?? 'en';
  const answer = RESET.test(said) ? listener.offerReset : START.test(said) && listener.greet;
  if (!answer) {
    const { hint } = botWords[language];
    await client.patiently((signal) => client.api.sendMessage(chat.id, hint, {}, signal));
    return;
  }

  const { text, code } = await answer({ chatId, firstName: chat.first_name }, language);
  // Telegram copies a code span when it is tapped.
  const entities = [{ type: 'code' as const, offset: text.indexOf(code), length: code.length }];
  await client.patiently((signal) => client.api.sendMessage(chat.id, text, { entities }, signal));
}
