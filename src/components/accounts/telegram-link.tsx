import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Config } from '#contract/config';
import { paths } from '../../domain/paths';
import { language, messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';
import { FormField, Input } from '../common/form-field';
import { Spinner } from '../common/spinner';
import { VERBATIM } from '../common/verbatim';

const classes = slotsOf('telegramLink');

interface TelegramConnectProps {
  messenger: NonNullable<Config['messenger']>;
  connecting?: boolean;
  error?: string;
  onCheck: (password: string) => void;
}

/** Asks for the password that the bot gives. */
export function TelegramConnect({
  messenger,
  connecting = false,
  error,
  onCheck,
}: TelegramConnectProps) {
  const words = messages.telegram;
  const [password, setPassword] = useState('');
  const isInbox = messenger.kind === 'inbox';
  // Telegram hands the bot whatever follows `start`.
  const source = isInbox ? paths.inbox : messenger.link && `${messenger.link}?start=${language}`;
  const canCheck = password.trim() !== '' && !connecting;
  return (
    <div className={classes.connect}>
      <p className={classes.instructions}>{words.instructions}</p>
      {source && (
        <LinkButton to={source} external variant="subtle" size="sm" className={classes.source}>
          {isInbox ? words.openInbox : words.openBot}
        </LinkButton>
      )}
      <FormField label={words.password} required error={error}>
        <div className={classes.controls}>
          <Input
            {...VERBATIM}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
            onKeyDown={(event) => {
              // Enter here means Check, not the Finish of the form around it.
              if (event.key !== 'Enter') return;
              event.preventDefault();
              if (canCheck) onCheck(password);
            }}
          />
          <Button variant="outline" disabled={!canCheck} onClick={() => onCheck(password)}>
            {words.check}
          </Button>
        </div>
      </FormField>
      {connecting && (
        <div role="status" className={classes.status}>
          <Spinner type="dots" size="1.5rem" />
          {words.connecting}
        </div>
      )}
    </div>
  );
}

interface TelegramWelcomeProps {
  firstName: string;
  avatar: ReactNode;
  /** Whether the account's picture is adopted. Leave out if it has none. */
  usesImage?: boolean;
  onToggleImage: () => void;
  onChange: () => void;
}

/** The account that was connected. */
export function TelegramWelcome(props: TelegramWelcomeProps) {
  const { firstName, avatar, usesImage, onToggleImage, onChange } = props;
  const words = messages.telegram;
  return (
    <div className={classes.welcome}>
      {avatar}
      <p role="status" className={classes.greeting}>
        {words.welcome(firstName)}
      </p>
      <div className={classes.controls}>
        {usesImage !== undefined && (
          <Button
            variant={usesImage ? 'subtle' : 'outline'}
            size="sm"
            aria-pressed={usesImage}
            onClick={onToggleImage}
          >
            {usesImage && <Check aria-hidden />}
            {words.useImage}
          </Button>
        )}
        <Button variant="outline" tone="neutral" size="sm" onClick={onChange}>
          {words.change}
        </Button>
      </div>
    </div>
  );
}
