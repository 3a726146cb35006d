import type { Newcomer, Profile, User } from '#contract/users';
import { AppError } from '../errors';
import type { Messenger } from '../messengers/messenger';
import type { PlatformAccounts } from '../platforms/platform';
import type { Store } from '../store/store';
import { findImage, findLinkedChat } from '../store/telegram-links';
import { saveProfile } from '../store/users';
import type { Caller, SessionService } from './sessions';

interface Dependencies {
  store: Store;
  platform: PlatformAccounts;
  sessions: SessionService;
  messenger: Messenger | undefined;
}

export function createSetupService({ store, platform, sessions, messenger }: Dependencies) {
  /** The browser's word is not taken for whose chat and picture these are. */
  async function checkLink(userId: string, { telegram, image }: Profile) {
    if (!messenger) return { telegram: undefined, image: undefined };
    const isLinked = telegram && telegram === (await findLinkedChat(store, userId));
    if (!isLinked || !messenger.reaches(telegram)) throw new AppError('telegram_not_linked');
    if (image && !(await findImage(store, userId, image))) {
      throw new AppError('invalid_request', {
        userMessage: 'That image is not from your telegram account. Connect it again.',
      });
    }
    return { telegram, image };
  }

  return {
    async begin({ userId, account }: Caller): Promise<Newcomer> {
      // The name only saves typing, so setup goes on without it.
      return { _id: userId, name: await platform.readName(account).catch(() => null) };
    },

    /** A student whose reply was lost may correct the form before they send it again. */
    async finish(caller: Caller, draft: Profile, device?: string): Promise<User> {
      // A repeat that names no chat keeps the link that the first one made.
      const link =
        caller.profile && !draft.telegram ? caller.profile : await checkLink(caller.userId, draft);
      const profile = { ...draft, telegram: link.telegram, image: link.image };
      await saveProfile(store, caller.userId, profile);
      return sessions.issue({ ...caller, profile }, device);
    },
  };
}
