import type { User } from '#contract/users';
import { decodeSession, hasProfile, type CurrentUser } from '../domain/users';
import type { Users } from '../machines/session.machine';
import { isRecord, readStored, writeStored } from './device';

export const USER_STATE = 'userState';

/** Only tokens are stored. The rest of a user is their token's claims. */
export function writeUsers({ current, saved }: Users): void {
  writeStored(USER_STATE, {
    current: hasProfile(current) ? current.token : current,
    saved: saved.map(({ token }) => token),
  });
}

export function readUsers(): Users {
  const { current, saved } = readStored(USER_STATE);
  return {
    current: readCurrent(current),
    saved: Array.isArray(saved) ? saved.flatMap((token) => readUser(token) ?? []) : [],
  };
}

function readCurrent(stored: unknown): CurrentUser {
  if (!isRecord(stored)) return readUser(stored);
  const { token, remember } = stored;
  return typeof token === 'string' ? { token, remember: remember === true } : null;
}

function readUser(token: unknown): User | null {
  try {
    const user = decodeSession(token);
    return typeof user._id === 'string' && Array.isArray(user.name.en) ? user : null;
  } catch {
    return null;
  }
}
