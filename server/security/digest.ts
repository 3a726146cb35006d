import { hash, randomBytes } from 'node:crypto';

const ID_BYTES = 12;

/** A short, URL-safe id that follows from its inputs alone. */
export function digest(...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, ID_BYTES * 2);
}

export function randomId(): string {
  return randomBytes(ID_BYTES).toString('hex');
}
