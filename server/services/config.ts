import type { Config } from '#contract/config';
import type { CoursePlatform } from '../platforms/platform';

/** The operator's choices that change what students see. */
export interface Site {
  sampleAccounts: string[];
  maintenance: boolean;
  forgotPasswordUrl: string | null;
}

interface Dependencies {
  site: Site;
  platform: CoursePlatform;
}

export function createConfigService({ site, platform }: Dependencies) {
  return {
    async get(): Promise<Config> {
      return {
        ...site,
        platform: platform.kind,
        messenger: null,
        maintenance: site.maintenance || (await platform.isInMaintenance()),
      };
    },
  };
}
