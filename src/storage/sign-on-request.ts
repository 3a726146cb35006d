import type { SignOnRequest } from '../domain/sign-on';
import { readStored, removeStored, writeStored } from './device';

const KEY = 'signOnRequest';
const LIFE_MS = 60 * 60_000;

/** It is kept because a phone may discard the tab while the student is on the faculty's page. */
export function writeSignOnRequest(request: SignOnRequest): void {
  writeStored(KEY, { ...request, until: Date.now() + LIFE_MS });
}

export function readSignOnRequest(): SignOnRequest | null {
  const { passport, remember, until } = readStored(KEY);
  const isLive = typeof passport === 'string' && Number(until) > Date.now();
  return isLive ? { passport, remember: remember === true } : null;
}

export function removeSignOnRequest(): void {
  removeStored(KEY);
}
