import type { CoursePlatform } from '../platforms/platform';
import { createTokens } from '../security/tokens';
import { createVault } from '../security/vault';
import { createLocks } from '../store/locks';
import type { Store } from '../store/store';
import { createAttemptService } from './attempts/attempts';
import { createCatalogueService } from './catalogue';
import { createConfigService, type Site } from './config';
import { createReactionService } from './reactions';
import { createSessionService } from './sessions';
import { createSetupService } from './setup';

/** All that the server is made from. Only the command line and tests choose these. */
export interface Parts {
  store: Store;
  secret: string;
  site: Site;
  platform: CoursePlatform;
}

export type Services = ReturnType<typeof createServices>;

export function createServices({ store, secret, site, platform }: Parts) {
  const locks = createLocks(store);
  const tokens = createTokens(secret);
  const sessions = createSessionService({ store, platform, tokens, vault: createVault(secret) });
  const attempts = createAttemptService({ store, locks, platform });
  return {
    platform,
    sessions,
    attempts,
    config: createConfigService({ site, platform }),
    setup: createSetupService({ store, sessions }),
    catalogue: createCatalogueService(platform),
    reactions: createReactionService(store),
  };
}
