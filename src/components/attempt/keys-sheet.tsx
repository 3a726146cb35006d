import { chakra, Flex, Stack } from '@chakra-ui/react';
import { messages } from '../../messages';
import { AppDialog } from '../common/app-dialog';
import { CheckField } from '../common/check-field';

const KEYS = {
  choose: '1 – 9',
  strike: 'Shift + 1 – 9',
  next: 'J',
  previous: 'K',
  flag: 'F',
  help: '?',
};

interface KeysSheetProps {
  open: boolean;
  /** Single keys get in the way of speech input and some screen readers, so they can be switched off. */
  enabled: boolean;
  onEnable: (enabled: boolean) => void;
  onClose: () => void;
}

export function KeysSheet({ open, enabled, onEnable, onClose }: KeysSheetProps) {
  const words = messages.keys;
  return (
    <AppDialog open={open} title={words.title} cancelLabel={messages.close} onCancel={onClose}>
      <Stack as="dl" gap="2.5">
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((action) => (
          <Flex key={action} justify="space-between" align="center" gap="4">
            <dt>{words[action]}</dt>
            <dd>
              <chakra.kbd
                dir="ltr"
                paddingInline="2"
                paddingBlock="1"
                borderWidth="1px"
                borderBottomWidth="2px"
                borderRadius="sm"
                bg="bg.muted"
                fontFamily="body"
                fontSize="sm"
                whiteSpace="nowrap"
              >
                {KEYS[action]}
              </chakra.kbd>
            </dd>
          </Flex>
        ))}
      </Stack>
      <CheckField label={words.enabled} checked={enabled} onChange={onEnable} />
    </AppDialog>
  );
}
