import { useState, type ComponentProps } from 'react';
import type { PasswordDraft, PasswordFault } from '../../domain/password';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { FormField, Input } from '../common/form-field';
import { submitWith } from '../common/submit-with';
import { VERBATIM } from '../common/verbatim';

interface PasswordFormProps {
  /** Who is signed in. Without one, the form asks for a username and the bot's code. */
  username?: string;
  fault?: PasswordFault;
  /** The server's refusal, in words. */
  failure?: string;
  busy?: boolean;
  onSubmit: (draft: PasswordDraft) => void;
}

export function PasswordForm({ username, fault, failure, busy, onSubmit }: PasswordFormProps) {
  const words = profileWords().password;
  const [draft, setDraft] = useState({
    username: username ?? '',
    secret: '',
    password: '',
    repeatedPassword: '',
  });
  const input = (name: keyof PasswordDraft, props: ComponentProps<'input'>) => (
    <Input
      {...VERBATIM}
      name={name}
      value={draft[name]}
      onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
      {...props}
    />
  );
  const errorOf = (wanted: PasswordFault) => (fault === wanted ? words.faults[fault] : undefined);
  const asNew = { type: 'password', autoComplete: 'new-password' };

  return (
    <form className={slotsOf('login').form} onSubmit={submitWith(() => onSubmit(draft))}>
      {username ? (
        <>
          {/* It tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={username} />
          <FormField label={words.current}>
            {input('secret', { type: 'password', autoComplete: 'current-password' })}
          </FormField>
        </>
      ) : (
        <>
          <FormField label={words.code}>
            {input('secret', { autoComplete: 'one-time-code' })}
          </FormField>
          <FormField label={messages.login.username}>
            {input('username', { autoComplete: 'username' })}
          </FormField>
        </>
      )}
      <FormField
        label={words.next}
        hint={fault === 'tooShort' ? undefined : words.hint}
        error={errorOf('tooShort')}
      >
        {input('password', asNew)}
      </FormField>
      <FormField label={words.repeat} error={errorOf('differs')}>
        {input('repeatedPassword', asNew)}
      </FormField>
      {failure && <Callout kind="alert">{failure}</Callout>}
      <Button type="submit" busy={busy} disabled={!draft.username.trim() || !draft.secret}>
        {words.save}
      </Button>
    </form>
  );
}
