import { useState } from 'react';
import type { Credentials } from '#contract/users';
import { paths } from '../../domain/paths';
import type { LoginDraft } from '../../domain/users';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { CheckField } from '../common/check-field';
import { FormField, Input } from '../common/form-field';
import { VERBATIM } from '../common/verbatim';

const classes = slotsOf('login');

interface LoginFormProps {
  /** A saved user whose sign-in has expired, and who only needs to give their password. */
  returningUsername?: string;
  /** What was typed before the app had started. */
  draft?: LoginDraft;
  forgotPasswordUrl?: string | null;
  onSubmit: (credentials: Credentials, remember: boolean) => void;
}

export function LoginForm(props: LoginFormProps) {
  const { returningUsername, draft, forgotPasswordUrl, onSubmit } = props;
  const words = messages.login;
  const isReturning = returningUsername !== undefined;
  const [username, setUsername] = useState(returningUsername ?? draft?.username ?? '');
  const [password, setPassword] = useState(draft?.password ?? '');
  const [remember, setRemember] = useState(draft?.remember ?? isReturning);

  return (
    <form
      className={classes.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ username: username.trim(), password }, remember);
      }}
    >
      <FormField label={words.username}>
        <Input
          {...VERBATIM}
          name="username"
          autoComplete="username"
          placeholder={words.usernameExample}
          value={username}
          onChange={({ target }) => setUsername(target.value)}
        />
      </FormField>
      <FormField label={words.password}>
        <Input
          name="password"
          type="password"
          autoComplete="current-password"
          autoFocus={isReturning}
          placeholder={words.passwordExample}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      </FormField>
      <div className={classes.options}>
        <CheckField label={words.remember} checked={remember} onChange={setRemember} />
        {forgotPasswordUrl ? (
          <a href={forgotPasswordUrl} className={classOf('link')}>
            {words.forgot}
          </a>
        ) : (
          <AppLink to={paths.forgotPassword} className={classOf('link')}>
            {words.forgot}
          </AppLink>
        )}
      </div>
      <Button type="submit" disabled={!username.trim() || !password}>
        {words.submit}
      </Button>
    </form>
  );
}
