import { ADMIN_PRIVILEGE } from '#contract/constants';
import type { Access } from '#contract/endpoint';
import type { Credentials, Profile, SignOnProof, User } from '#contract/users';
import { MINUTE_MS } from '../durations';
import { AppError, hasCode } from '../errors';
import type { Account, CoursePlatform } from '../platforms/platform';
import { digest, randomId } from '../security/digest';
import type { TokenKind, Tokens } from '../security/tokens';
import type { Vault } from '../security/vault';
import { StoreLimiter, type Allowance } from '../store/limiter';
import { addSession, extendSession, findSessionUser, removeSession } from '../store/sessions';
import type { Store } from '../store/store';
import { findUser, upsertUser, type UserRow } from '../store/users';

/** Long enough to fill in the setup form and fetch a code from the bot. */
const PLATFORM_TOKEN_MS = 30 * MINUTE_MS;
/** From the last sync, so a session in use never runs out. */
export const SESSION_MS = 30 * 24 * 60 * MINUTE_MS;
const FAILED_SIGN_INS: Allowance = { points: 10, duration: 10 * 60 };

const ACCEPTED_TOKENS: Record<Exclude<Access, 'public'>, TokenKind[]> = {
  platform: ['platform'],
  account: ['platform', 'session'],
  student: ['session'],
  admin: ['session'],
  ticket: ['ticket'],
};

/** Who is making a request. */
export interface Caller {
  userId: string;
  account: Account;
  privilege: number;
  /** Null until setup is finished. */
  profile: Profile | null;
  /** Null for the holder of a platform token. */
  sessionId: string | null;
  /** For the holder of a ticket, the ref of the one file that it opens. */
  file?: string;
}

interface Dependencies {
  store: Store;
  platform: CoursePlatform;
  tokens: Tokens;
  vault: Vault;
}

export type SessionService = ReturnType<typeof createSessionService>;

export function createSessionService({ store, platform, tokens, vault }: Dependencies) {
  const failures = new StoreLimiter(store, FAILED_SIGN_INS);

  /** Checks a password with the platform, for a platform token. */
  async function authenticate({ username, password }: Credentials, address: string) {
    // By account and address together: a whole lecture hall shares one address.
    const counter = `sign-in:${digest(username.normalize('NFKC').toLowerCase(), address)}`;
    if (!(await failures.tryConsume(counter))) throw new AppError('too_many_requests');
    const account = await platform.signIn(username, password).catch(async (error: unknown) => {
      if (!hasCode(error, 'invalid_credentials')) await failures.reward(counter);
      throw error;
    });
    await failures.reward(counter);
    return admit(account);
  }

  /** Confirms a sign-in made on the platform's own page, for a platform token. */
  async function signOn(proof: SignOnProof) {
    if (!platform.signOn) throw new AppError('not_found');
    return admit(await platform.signOn.confirm(proof));
  }

  async function admit(account: Account): Promise<string> {
    const user = await register(account);
    const content = { subject: user.id, signOuts: user.sign_outs ?? undefined };
    return tokens.sign({ kind: 'platform', ...content }, Date.now() + PLATFORM_TOKEN_MS);
  }

  function register({ id, username, credential }: Account): Promise<UserRow> {
    return upsertUser(store, {
      account_id: id,
      username,
      sealed_credential: vault.seal(credential),
    });
  }

  async function identify(token: string | undefined, access: Exclude<Access, 'public'>) {
    const content = token ? await tokens.verify(token) : null;
    if (!content || !ACCEPTED_TOKENS[access].includes(content.kind)) {
      throw new AppError('session_ended');
    }

    const sessionId = content.kind === 'platform' ? null : content.subject;
    const user = await (sessionId
      ? findSessionUser(store, sessionId)
      : findUser(store, content.subject));
    const caller = asCaller(user);
    const isVoid = !sessionId && (content.signOuts ?? 0) !== (user?.sign_outs ?? 0);
    if (!caller || isVoid) throw new AppError('session_ended');
    if (access === 'admin' && caller.privilege < ADMIN_PRIVILEGE) throw new AppError('admins_only');
    return { ...caller, sessionId, file: content.file };
  }

  function asCaller(user: UserRow | undefined): Caller | null {
    const credential = user ? vault.open(user.sealed_credential) : null;
    if (!user || credential === null) return null;
    return {
      userId: user.id,
      account: { id: user.account_id, username: user.username, credential },
      privilege: user.privilege,
      profile: user.profile === null ? null : (JSON.parse(user.profile) as Profile),
      sessionId: null,
    };
  }

  /** For work that is done on a student's behalf, outside any request of theirs. */
  async function findCaller(userId: string): Promise<Caller | null> {
    const caller = asCaller(await findUser(store, userId));
    return caller && (await platform.roster?.get(caller.account.id))?.isDisabled ? null : caller;
  }

  /** Opens a session for the holder of a platform token, or extends the caller's own. */
  async function issue(caller: Caller, device?: string): Promise<User> {
    if (!caller.profile) throw new AppError('profile_missing');
    const id = caller.sessionId ?? randomId();
    const expiresAt = Date.now() + SESSION_MS;
    await (caller.sessionId
      ? extendSession(store, id, expiresAt, device)
      : addSession(store, {
          id,
          user_id: caller.userId,
          expires_at: expiresAt,
          device: device ?? null,
        }));

    const claims = {
      ...caller.profile,
      _id: caller.userId,
      username: caller.account.username,
      role: { privilege: caller.privilege },
    };
    const token = await tokens.sign({ kind: 'session', subject: id }, expiresAt, claims);
    return { ...claims, token };
  }

  async function revoke({ sessionId }: Caller): Promise<void> {
    if (sessionId) await removeSession(store, sessionId);
  }

  return { authenticate, signOn, register, identify, findCaller, issue, revoke };
}
