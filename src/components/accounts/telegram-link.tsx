import { Button, Flex, Input, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Config } from '#contract/config';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { FormField } from '../common/form-field';
import { LinkButton } from '../common/link-button';
import { Spinner } from '../common/spinner';
import { VERBATIM } from '../common/verbatim';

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
  const source = isInbox ? paths.inbox : messenger.link;
  const canCheck = password.trim() !== '' && !connecting;
  return (
    <Stack gap="4">
      <Text color="fg.muted">{words.instructions}</Text>
      {source && (
        <LinkButton to={source} external variant="subtle" size="sm" alignSelf="flex-start">
          {isInbox ? words.openInbox : words.openBot}
        </LinkButton>
      )}
      <FormField label={words.password} required error={error}>
        <Flex gap="2">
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
        </Flex>
      </FormField>
      {connecting && (
        <Flex role="status" align="center" gap="3" color="primary.fg">
          <Spinner type="dots" size="1.5rem" />
          {words.connecting}
        </Flex>
      )}
    </Stack>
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
    <Flex align="center" gap="3" wrap="wrap">
      {avatar}
      <Text role="status" flex="1 1 9rem" fontWeight="medium">
        {words.welcome(firstName)}
      </Text>
      <Flex gap="2">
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
        <Button variant="outline" colorPalette="neutral" size="sm" onClick={onChange}>
          {words.change}
        </Button>
      </Flex>
    </Flex>
  );
}
