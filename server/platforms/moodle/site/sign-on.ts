import { createHash } from 'node:crypto';
import type { SignOnOffer } from '#contract/config';
import type { SignOnProof } from '#contract/users';
import { AppError, hasCode } from '../../../errors';
import type { Account } from '../../platform';
import type { MoodleAccounts } from './accounts';
import type { MoodleClient, PublicConfig } from './client';

const LOGIN_IN_APP = 1;

/** The ids of the site's core OAuth 2 issuers. Other plugins' providers have other addresses. */
function issuersOf({ identityproviders = [] }: PublicConfig): string[] {
  return identityproviders.flatMap(
    ({ url }) => /\/auth\/oauth2\/login\.php\?(?:.*&)?id=(\d+)/.exec(url)?.[1] ?? [],
  );
}

/** Moodle's launch page serves only a site that asks for the browser, or has core OAuth 2. */
export function offerOf(url: string, config: PublicConfig): Omit<SignOnOffer, 'canReturn'> | null {
  const isOnlyWay = (config.typeoflogin ?? LOGIN_IN_APP) !== LOGIN_IN_APP;
  const [issuer, ...others] = issuersOf(config);
  if (!isOnlyWay && !issuer) return null;

  // With `confirmed`, Moodle shows its reply as a link that can be copied.
  const query = new URLSearchParams({ service: 'moodle_mobile_app', confirmed: '1' });
  // Before 4.5, such a site refuses a launch that does not name its issuer.
  if (!isOnlyWay && issuer && others.length === 0) query.set('oauthsso', issuer);
  return { isOnlyWay, launchUrl: `${url}/admin/tool/mobile/launch.php?${query.toString()}` };
}

/** The checksum ties a reply to its request. It is no signature, so Moodle confirms the token. */
export async function confirmSignOn(
  client: MoodleClient,
  accounts: MoodleAccounts,
  { passport, checksum, token }: SignOnProof,
): Promise<Account> {
  const { wwwroot } = await client.readPublicConfig();
  const expected = createHash('md5').update(wwwroot + passport);
  if (checksum !== expected.digest('hex')) throw new AppError('sign_on_mismatch');
  return accounts.identify(token).catch((error: unknown) => {
    throw hasCode(error, 'session_ended') ? new AppError('sign_on_refused') : error;
  });
}
