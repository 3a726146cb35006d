import type { InboxMessage } from '#contract/telegram';
import { randomId } from '../../security/digest';
import { addMessage, readMessages } from '../../store/inbox';
import type { Store } from '../../store/store';
import type { Listener, Messenger } from '../messenger';
import { drawAvatar } from './avatar';

const CHAT_PREFIX = 'inbox:';

/** Sample mode's stand-in for Telegram: a chat for each user, kept in the store. */
export function createInboxMessenger(store: Store): Messenger {
  let listener: Listener | undefined;

  function post(chatId: string, from: InboxMessage['from'], content: Partial<InboxMessage>) {
    const blank = { text: '', code: null, document: null };
    const message = { _id: randomId(), from, sentAt: Date.now(), ...blank, ...content };
    return addMessage(store, chatId, message);
  }

  return {
    kind: 'inbox',
    link: () => null,
    reaches: (chatId) => chatId.startsWith(CHAT_PREFIX),

    start(given) {
      listener = given;
    },
    stop: () => Promise.resolve(),

    readPictures: (chatId) => Promise.resolve([[drawAvatar(chatId)]]),

    async sendDocument(chatId, document) {
      const { resourceId: resource, name, mimeType } = document;
      const size = document.size ?? (await document.read(countBytes));
      await post(chatId, 'bot', { document: { resource, name, mimeType, size } });
    },

    sendText: (chatId, text) => post(chatId, 'bot', { text }),

    inbox: {
      list: (userId) => readMessages(store, CHAT_PREFIX + userId),

      async sendStart(userId, firstName, language) {
        if (!listener) throw new Error('The inbox has not been started.');
        const chatId = CHAT_PREFIX + userId;
        await post(chatId, 'student', { text: '/start' });
        await post(chatId, 'bot', await listener.greet({ chatId, firstName }, language));
      },
    },
  };
}

async function countBytes(bytes: AsyncIterable<Uint8Array>): Promise<number> {
  let count = 0;
  for await (const chunk of bytes) count += chunk.length;
  return count;
}
