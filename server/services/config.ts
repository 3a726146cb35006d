import type { Config } from '#contract/config';
import type { Parts } from './services';

/** The operator's choices that change what students see. */
export interface Site {
  sampleAccounts: string[];
  maintenance: boolean;
  forgotPasswordUrl: string | null;
  adminContact?: string;
}

type Dependencies = Pick<Parts, 'site' | 'platform' | 'messenger'>;

export function createConfigService({ site, platform, messenger }: Dependencies) {
  return {
    async get(): Promise<Config> {
      return {
        ...site,
        forgotPasswordUrl: site.forgotPasswordUrl ?? platform.forgotPasswordUrl ?? null,
        platform: platform.kind,
        messenger: messenger ? { kind: messenger.kind, link: messenger.link() } : null,
        maintenance: site.maintenance || (await platform.isInMaintenance()),
        // Nobody can sign in then, and the platform may be what is being mended.
        signOn: site.maintenance ? undefined : await platform.signOn?.readOffer(),
      };
    },
  };
}
