import { ADMIN_PRIVILEGE } from '#contract/constants';
import type { User } from '#contract/users';

/** Someone whose password was right, but who has no profile yet. */
export interface Newcomer {
  token: string;
  remember: boolean;
}

export interface LoginDraft {
  username: string;
  password: string;
  remember: boolean;
}

export type CurrentUser = User | Newcomer | null;

export function hasProfile(user: CurrentUser): user is User {
  return user !== null && '_id' in user;
}

export function isAdmin(user: Partial<Pick<User, 'role'>> | null): boolean {
  return (user?.role?.privilege ?? 0) >= ADMIN_PRIVILEGE;
}

/** Adding a user who is there already keeps their place, with the newer token. */
export function withUser(users: User[], user: User): User[] {
  return users.some(({ _id }) => _id === user._id) ? refreshUser(users, user) : [...users, user];
}

export function refreshUser(users: User[], user: User): User[] {
  return users.map((other) => (other._id === user._id ? user : other));
}

export class InvalidTokenError extends Error {
  constructor(cause?: unknown) {
    super('Invalid token', { cause });
    this.name = 'InvalidTokenError';
  }
}

/** A session token's claims, merged with the token. The server checks the signature, not this. */
export function decodeSession(token: unknown): User {
  if (typeof token !== 'string') throw new InvalidTokenError();
  try {
    const base64 = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const claims: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof claims !== 'object' || claims === null) throw new TypeError('No claims');
    return { ...(claims as Omit<User, 'token'>), token };
  } catch (error) {
    throw new InvalidTokenError(error);
  }
}
