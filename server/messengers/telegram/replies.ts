import type { Message } from 'grammy/types';
import type { Listener } from '../messenger';
import type { Client } from './client';

const START = /^\/start(@\w+)?(\s|$)/i;
const HINT = 'Send /start to get a code for connecting your account.';

/** Answers a message. In a group the bot stays silent, since anyone there could take the code. */
export async function reply(client: Client, listener: Listener, message: Message): Promise<void> {
  const { chat, text: said } = message;
  if (chat.type !== 'private' || said === undefined) return;
  if (!START.test(said)) {
    await client.patiently((signal) => client.api.sendMessage(chat.id, HINT, {}, signal));
    return;
  }

  const sender = { chatId: String(chat.id), firstName: chat.first_name };
  const { text, code } = await listener.greet(sender);
  // Telegram copies a code span when it is tapped.
  const entities = [{ type: 'code' as const, offset: text.indexOf(code), length: code.length }];
  await client.patiently((signal) => client.api.sendMessage(chat.id, text, { entities }, signal));
}
