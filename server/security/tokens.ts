import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { LRUCache } from 'lru-cache';
import { deriveKey } from './vault';

/** A platform token proves a password was right. A session token is what everything else needs. */
export type TokenKind = 'platform' | 'session';

export interface TokenContent {
  kind: TokenKind;
  /** The user's id in a platform token, the session's in a session token. */
  subject: string;
}

export interface Tokens {
  sign(content: TokenContent, expiresAt: number, claims?: JWTPayload): Promise<string>;
  /** Null for a token that is altered, expired or not ours. */
  verify(token: string): Promise<TokenContent | null>;
}

const MAX_REMEMBERED = 5000;

export function createTokens(secret: string): Tokens {
  const key = deriveKey(secret, 'tokens');
  // Checking a signature costs about as much as the rest of a save.
  const genuine = new LRUCache<string, JWTPayload>({ max: MAX_REMEMBERED });
  return {
    sign: ({ kind, subject }, expiresAt, claims) =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'HS256' })
        .setAudience(kind)
        .setSubject(subject)
        .setExpirationTime(new Date(expiresAt))
        .sign(key),

    async verify(token) {
      try {
        const {
          aud,
          sub,
          exp = 0,
        } = genuine.get(token) ?? (await jwtVerify(token, key, { algorithms: ['HS256'] })).payload;
        genuine.set(token, { aud, sub, exp });
        if (Date.now() >= exp * 1000) return null;
        return sub && (aud === 'platform' || aud === 'session')
          ? { kind: aud, subject: sub }
          : null;
      } catch {
        return null;
      }
    },
  };
}
