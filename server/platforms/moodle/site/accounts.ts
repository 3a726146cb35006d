import { z } from 'zod';
import type { Account } from '../../platform';
import type { Read } from './batches';
import { SITE_INFO, type MoodleClient } from './client';
import { MoodleRefusal } from './refusals';
import { createStudentCache } from './student-cache';

const FUNCTIONS_TTL_MS = 10 * 60_000;

const siteInfo = z.object({
  userid: z.number(),
  username: z.string(),
  fullname: z.string().optional(),
  release: z.string().optional(),
  version: z.string().optional(),
  downloadfiles: z.number().optional(),
  functions: z.array(z.object({ name: z.string() })),
});
export type SiteInfo = z.infer<typeof siteInfo>;

export type MoodleAccounts = ReturnType<typeof createAccounts>;

export function createAccounts(client: MoodleClient) {
  const quizFunctions = createStudentCache<string[]>(FUNCTIONS_TTL_MS);

  function readSiteInfo(who: Pick<Account, 'credential'>): Promise<SiteInfo> {
    return client.call(who, SITE_INFO, {}, siteInfo);
  }

  /**
   * A student who must change a password or accept a policy looks to most calls like one who is
   * enrolled nowhere. This call names the cause.
   */
  async function refuseIfBlocked(account: Account): Promise<void> {
    const params = { name: 'auth_forcepasswordchange' };
    try {
      await client.call(account, 'core_user_get_user_preferences', params, z.unknown());
    } catch (error) {
      if (!(error instanceof MoodleRefusal)) throw error;
    }
  }

  async function signIn(username: string, password: string): Promise<Account> {
    return identify(await client.requestToken(username, password));
  }

  /** Asks Moodle whose token this is. */
  async function identify(credential: string): Promise<Account> {
    const info = await readSiteInfo({ credential });
    const account = { id: String(info.userid), username: info.username, credential };
    await refuseIfBlocked(account);
    return account;
  }

  /** Moodle 5.0 added the first of these and means to remove the second. */
  async function attemptListFunction(account: Account, read?: Read): Promise<string> {
    const offered = await quizFunctions.get(account, '', async () => {
      const { functions } = await (read?.(account, SITE_INFO, {}, siteInfo) ??
        readSiteInfo(account));
      return functions.map(({ name }) => name).filter((name) => name.startsWith('mod_quiz_'));
    });
    return offered.includes('mod_quiz_get_user_quiz_attempts')
      ? 'mod_quiz_get_user_quiz_attempts'
      : 'mod_quiz_get_user_attempts';
  }

  return { signIn, identify, readSiteInfo, refuseIfBlocked, attemptListFunction };
}
