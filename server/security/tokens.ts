import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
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

export function createTokens(secret: string): Tokens {
  const key = deriveKey(secret, 'tokens');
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
        const { aud, sub } = (await jwtVerify(token, key, { algorithms: ['HS256'] })).payload;
        return sub && (aud === 'platform' || aud === 'session')
          ? { kind: aud, subject: sub }
          : null;
      } catch {
        return null;
      }
    },
  };
}
