import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '#contract/users';
import { messages } from '../../messages';
import { distinction, firstName, nameAmong } from '../../messages/names';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('savedUsers');

interface SavedUsersProps {
  users: User[];
  renderAvatar: (user: User) => ReactNode;
  onPick: (user: User) => void;
  onDelete: (user: User) => void;
}

/** The accounts remembered on this device. One tap signs in. */
export function SavedUsers({ users, renderAvatar, onPick, onDelete }: SavedUsersProps) {
  if (users.length === 0) return null;
  return (
    <ul className={classes.list} aria-label={messages.login.savedUsers}>
      {users.map((user) => (
        <li key={user._id} className={classes.item}>
          <Button
            variant="outline"
            tone="neutral"
            className={classes.user}
            aria-label={messages.login.signInAs(nameAmong(user, users))}
            onClick={() => onPick(user)}
          >
            {renderAvatar(user)}
            <span className={classes.name}>{firstName(user)}</span>{' '}
            <bdi className={classes.distinction}>{distinction(user, users)}</bdi>
          </Button>
          <Button
            variant="subtle"
            tone="neutral"
            size="largeIcon"
            className={classes.remove}
            aria-label={messages.remove(nameAmong(user, users))}
            onClick={() => onDelete(user)}
          >
            <X aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}
