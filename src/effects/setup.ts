import { fromPromise } from 'xstate';
import { draftWithName } from '../domain/profile-draft';
import { setupMachine } from '../machines/setup.machine';
import { telegramLinkMachine } from '../machines/telegram-link.machine';
import { readSetup, removeSetup, writeSetup } from '../storage/setup-draft';
import { failureNotice, type Tools } from './tools';

export function provideSetup(tools: Tools) {
  const { api } = tools;
  return setupMachine.provide({
    actors: {
      telegramLink: provideTelegramLink(tools),
      restore: fromPromise(async ({ signal }) => {
        const { _id, name } = await api.http.get('/users/setup', { signal });
        const fresh = { draft: draftWithName(name ?? ''), telegram: null };
        return { userId: _id, ...(readSetup(_id) ?? fresh) };
      }),
      createUser: fromPromise(({ input }) => api.createUser(input)),
    },
    actions: {
      store: ({ context: { userId, draft, telegram } }) => writeSetup(userId, { draft, telegram }),
      erase: ({ context }) => removeSetup(context.userId),
      notifyFailure: failureNotice(tools, 'reason'),
    },
  });
}

export function provideTelegramLink(tools: Tools) {
  return telegramLinkMachine.provide({
    actors: { linkTelegram: fromPromise(({ input }) => tools.api.linkTelegram(input)) },
    actions: { notifyFailure: failureNotice(tools, 'reason') },
  });
}
