import { useState } from 'react';
import { MIN_PASSWORD_LENGTH } from '#contract/constants';
import type { Credentials } from '#contract/users';
import { language, languages, messages } from '../../messages';
import { joinWords } from '../../messages/join';
import { classOf, slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { CheckField } from '../common/check-field';
import { submitWith } from '../common/submit-with';
import { TextField } from '../common/text-field';
import { VERBATIM } from '../common/verbatim';

const classes = slotsOf('login');

interface JoinFormProps {
  /** The names of those that the link enrols in. */
  courses: string[];
  /** That of a student who is signed in, and joins with their account. */
  ownUsername?: string;
  error?: string;
  onSubmit: (credentials: Credentials, remember: boolean) => void;
}

export function JoinForm({ courses, ownUsername, error, onSubmit }: JoinFormProps) {
  const words = joinWords();
  const isNew = ownUsername === undefined;
  const [username, setUsername] = useState(ownUsername ?? '');
  const [password, setPassword] = useState('');
  const [isShown, setShown] = useState(false);
  const [remember, setRemember] = useState(false);
  const names = new Intl.ListFormat(languages[language].locale).format(courses);

  return (
    <form
      className={classes.form}
      onSubmit={submitWith(() => onSubmit({ username: username.trim(), password }, remember))}
    >
      <h2 className={classOf('heading')}>{words.title}</h2>
      <p className={slotsOf('text').note}>
        {names && words.courses(names)} {isNew ? words.about : words.signedIn}
      </p>
      <TextField
        label={messages.login.username}
        hint={isNew ? words.usernameHint : undefined}
        required
        {...VERBATIM}
        name="username"
        autoComplete="username"
        readOnly={!isNew}
        value={username}
        onChange={setUsername}
      />
      <TextField
        label={messages.login.password}
        hint={isNew ? words.passwordHint(MIN_PASSWORD_LENGTH) : undefined}
        required
        {...VERBATIM}
        name="password"
        type={isShown ? 'text' : 'password'}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        value={password}
        onChange={setPassword}
      />
      <div className={classes.options}>
        <CheckField label={words.showPassword} checked={isShown} onChange={setShown} />
        {isNew && (
          <CheckField label={messages.login.remember} checked={remember} onChange={setRemember} />
        )}
      </div>
      {error && <Callout kind="alert">{error}</Callout>}
      <Button type="submit">{words.submit}</Button>
    </form>
  );
}
