import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { profileCalls } from '../../api/profile';
import { refresh } from '../../api/refresh';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { Button } from '../../components/common/button';
import { ProfileSection } from '../../components/profile/profile-layout';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { NewPassword } from './new-password';

export function PasswordSection() {
  const { api, queryClient, notify } = useRuntime();
  const { username } = useStudent().user;
  const words = profileWords().password;
  const calls = profileCalls(api);
  const [isOpen, setOpen] = useState(false);

  function onSaved() {
    setOpen(false);
    refresh(queryClient, calls.devicesQuery());
    notify({ type: 'success', text: words.changed });
  }

  return (
    <ProfileSection
      icon={KeyRound}
      title={words.title}
      action={
        <Button
          variant="ghost"
          size="sm"
          aria-expanded={isOpen}
          aria-label={isOpen ? undefined : words.changeLabel}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? messages.cancel : words.change}
        </Button>
      }
    >
      {isOpen && (
        <>
          <p className={slotsOf('text').note}>{words.endsOthers}</p>
          <NewPassword
            username={username}
            save={({ secret, password }) => calls.changePassword({ current: secret, password })}
            onSaved={onSaved}
          />
        </>
      )}
    </ProfileSection>
  );
}
