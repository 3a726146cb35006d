import type { Details } from '#contract/profile';
import type { Profile, User } from '#contract/users';
import { AppError } from '../../errors';
import type { Store } from '../../store/store';
import { findImage, listImageIds, removeLink } from '../../store/telegram-links';
import { saveProfile } from '../../store/users';
import type { Caller, SessionService } from '../sessions';

/** What a student changes about themselves after setup. Each change gives a token that shows it. */
export function createProfileService(store: Store, sessions: SessionService) {
  async function replace(caller: Caller, change: (old: Profile) => Profile): Promise<User> {
    if (!caller.profile) throw new AppError('profile_missing');
    const profile = change(caller.profile);
    await saveProfile(store, caller.userId, profile);
    return sessions.issue({ ...caller, profile });
  }

  return {
    edit: (caller: Caller, details: Details) =>
      replace(caller, ({ telegram, image }) => ({ ...details, telegram, image })),

    listImages: ({ userId }: Caller) => listImageIds(store, userId),

    async chooseImage(caller: Caller, image: string | null): Promise<User> {
      if (image && !(await findImage(store, caller.userId, image))) throw new AppError('not_found');
      return replace(caller, (old) => ({ ...old, image: image ?? undefined }));
    },

    async unlinkTelegram(caller: Caller): Promise<User> {
      const user = await replace(caller, (old) => ({
        ...old,
        telegram: undefined,
        image: undefined,
      }));
      await removeLink(store, caller.userId);
      return user;
    },
  };
}
