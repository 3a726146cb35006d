import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';
const MAX_REMEMBERED = 5000;

/** Encrypts what the store must keep but a stolen copy of it must not reveal. */
export interface Vault {
  seal(text: string): string;
  /** Null if the text was altered, or sealed under another secret. */
  open(sealed: string): string | null;
}

/** A key for one purpose, so that signing and encrypting never share one. */
export function deriveKey(secret: string, purpose: string): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secret, '', `rounds:${purpose}`, 32));
}

export function createVault(secret: string): Vault {
  const key = deriveKey(secret, 'vault');
  // Every request opens its student's credential.
  const opened = new LRUCache<string, string>({ max: MAX_REMEMBERED });
  return {
    seal(text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      const parts = [nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'));
      return [FORMAT, ...parts].join('.');
    },
    open(sealed) {
      const known = opened.get(sealed);
      if (known !== undefined) return known;
      const [format, ...parts] = sealed.split('.');
      const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (format !== FORMAT || !nonce || !tag || !body) return null;
      try {
        const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: 16 });
        decipher.setAuthTag(tag);
        const text = Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
        opened.set(sealed, text);
        return text;
      } catch {
        return null;
      }
    },
  };
}
