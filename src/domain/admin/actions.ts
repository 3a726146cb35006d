import type { Person } from '#contract/people';

export type PersonAction = 'reset' | 'disable' | 'enable' | 'promote' | 'demote';

/** What an administrator is asked to confirm. */
export type AdminAction =
  | { type: PersonAction; person: Person }
  | { type: 'withdrawLink' | 'withdrawAnnouncement'; id: string };

/** An administrator's own password is changed on their profile. */
export function actionsFor({ isAdmin, isDisabled }: Person, isSelf: boolean): PersonAction[] {
  const role = isAdmin ? 'demote' : 'promote';
  if (isDisabled) return isAdmin ? ['enable', 'demote'] : ['enable'];
  return isSelf ? [role] : ['reset', role, 'disable'];
}
