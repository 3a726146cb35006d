import type { Profile, User } from '#contract/users';
import { AppError } from '../errors';
import type { Messenger } from '../messengers/messenger';
import type { Store } from '../store/store';
import { findImage, findLinkedChat } from '../store/telegram-links';
import { saveProfile } from '../store/users';
import type { Caller, SessionService } from './sessions';

interface Dependencies {
  store: Store;
  sessions: SessionService;
  messenger: Messenger | undefined;
}

export function createSetupService({ store, sessions, messenger }: Dependencies) {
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
    /** Safe to repeat: a profile that exists already stays as it is. */
    async finish(caller: Caller, draft: Profile): Promise<User> {
      if (caller.profile) return sessions.issue(caller);
      const profile = { ...draft, ...(await checkLink(caller.userId, draft)) };
      await saveProfile(store, caller.userId, profile);
      return sessions.issue({ ...caller, profile });
    },
  };
}
