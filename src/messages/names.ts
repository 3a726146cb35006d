import type { User } from '#contract/users';
import { messages } from '.';

export function firstName(user: User): string {
  return messages.nameOf(user)[0] ?? user.username;
}
