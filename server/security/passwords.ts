import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

export interface ScryptCost {
  N: number;
  r: number;
  p: number;
}

/** Slow through `p` more than `N`, so that a class signing in together needs 16 MB a thread. */
export const STANDARD_COST: ScryptCost = { N: 2 ** 14, r: 8, p: 5 };

const FORMAT = 'scrypt1';
const HASH = /^scrypt1\$(\d+)\$(\d+)\$(\d+)\$([\w-]+)\$([\w-]{43})$/;
const KEY_BYTES = 32;
/** Without the characters that pass for one another on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Node has four threads for such work. Saves need one, to reach the disk during a rush to sign in. */
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve(), Promise.resolve()];

export function generatePassword(): string {
  const pick = () => ALPHABET.charAt(randomInt(ALPHABET.length));
  return Array.from({ length: 3 }, () => Array.from({ length: 4 }, pick).join('')).join('-');
}

/** The hash names its format and cost, so both can change without locking anyone out. */
export async function hashPassword(password: string, cost = STANDARD_COST): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, cost);
  return [FORMAT, cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
}

/** Without a hash it does the same work and says no, so timing does not tell who has an account. */
export async function verifyPassword(
  password: string,
  hash: string | undefined,
  cost = STANDARD_COST,
): Promise<boolean> {
  const [, N, r, p, salt, key] = HASH.exec(hash ?? '') ?? [];
  if (!salt || !key) {
    await hashPassword(password, cost);
    return false;
  }
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

function derive(password: string, salt: string, cost: ScryptCost): Promise<Buffer> {
  const key = Promise.resolve(lanes.shift()).then(() => deriveNow(password, salt, cost));
  lanes.push(Promise.allSettled([key]).then(() => undefined));
  return key;
}

function deriveNow(password: string, salt: string, cost: ScryptCost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.r * (cost.N + cost.p) };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose the same accented or Arabic letter.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}
