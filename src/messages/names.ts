import type { User } from '#contract/users';
import { messages } from '.';

export function firstName(user: User): string {
  return messages.nameOf(user)[0] ?? user.username;
}

/** What tells a user from others of the same first name: their second name, or else the username. */
export function distinction(user: User, users: User[]): string | undefined {
  const secondName = (one: User) => messages.nameOf(one)[1];
  const fold = (name = '') => name.toLowerCase();
  const namesakes = users.filter(
    (other) => other._id !== user._id && fold(firstName(other)) === fold(firstName(user)),
  );
  if (namesakes.length === 0) return undefined;
  const isShared = namesakes.some((other) => fold(secondName(other)) === fold(secondName(user)));
  return isShared ? user.username : secondName(user);
}

export function nameAmong(user: User, users: User[]): string {
  return [firstName(user), distinction(user, users)].filter(Boolean).join(' ');
}
