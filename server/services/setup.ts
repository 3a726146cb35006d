import type { Profile, User } from '#contract/users';
import type { Store } from '../store/store';
import { saveProfile } from '../store/users';
import type { Caller, SessionService } from './sessions';

interface Dependencies {
  store: Store;
  sessions: SessionService;
}

export function createSetupService({ store, sessions }: Dependencies) {
  return {
    /** Safe to repeat: a profile that exists already stays as it is. */
    async finish(caller: Caller, draft: Profile): Promise<User> {
      if (caller.profile) return sessions.issue(caller);
      const profile = { ...draft, telegram: undefined, image: undefined };
      await saveProfile(store, caller.userId, profile);
      return sessions.issue({ ...caller, profile });
    },
  };
}
