import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { LRUCache } from 'lru-cache';
import { deriveKey } from './vault';

/**
 * A platform token proves a password was right. A session token is what everything else needs. A
 * ticket stands for a session in an address, and opens one file and nothing else.
 */
const KINDS = ['platform', 'session', 'ticket'] as const;
export type TokenKind = (typeof KINDS)[number];

export interface TokenContent {
  kind: TokenKind;
  /** The user's id in a platform token, the session's in any other. */
  subject: string;
  /** The ref of a ticket's file. */
  file?: string;
  /** In a platform token, how often its user had been signed out everywhere. */
  signOuts?: number;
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
    sign: ({ kind, subject, file, signOuts }, expiresAt, claims) =>
      new SignJWT({ ...claims, file, signOuts })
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
          file,
          signOuts,
        } = genuine.get(token) ?? (await jwtVerify(token, key, { algorithms: ['HS256'] })).payload;
        genuine.set(token, { aud, sub, exp, file, signOuts });
        if (Date.now() >= exp * 1000) return null;
        const kind = KINDS.find((known) => known === aud);
        if (!sub || !kind) return null;
        return {
          kind,
          subject: sub,
          ...(typeof file === 'string' && { file }),
          ...(typeof signOuts === 'number' && { signOuts }),
        };
      } catch {
        return null;
      }
    },
  };
}
