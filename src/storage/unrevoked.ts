import { readStored, removeStored, writeStored } from './device';

const UNREVOKED = 'unrevoked';

/** The tokens that this device has given up, and that the server still takes. */
export function readUnrevoked(): string[] {
  const { tokens } = readStored(UNREVOKED);
  return Array.isArray(tokens) ? tokens.filter((token) => typeof token === 'string') : [];
}

export function writeUnrevoked(tokens: string[]): void {
  if (tokens.length > 0) writeStored(UNREVOKED, { tokens });
  else removeStored(UNREVOKED);
}
