import { MIN_PASSWORD_LENGTH } from '#contract/constants';

/** The form for a new password, as typed. The inspector masks these fields by their names. */
export interface PasswordDraft {
  username: string;
  /** The current password, or the bot's code. */
  secret: string;
  password: string;
  repeatedPassword: string;
}

export type PasswordFault = 'tooShort' | 'differs';

export function findPasswordFault({
  password,
  repeatedPassword,
}: PasswordDraft): PasswordFault | undefined {
  if (password.trim().length < MIN_PASSWORD_LENGTH) return 'tooShort';
  return password === repeatedPassword ? undefined : 'differs';
}
