import { Flex, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { messages } from '../../messages';
import { Button } from './button';

/** A code, a password or an address that is to be passed on. */
export function CopyableCode({ code, size = 'lg' }: { code: string; size?: 'sm' | 'lg' }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    navigator.clipboard.writeText(code).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  return (
    <Flex align="center" justify="space-between" gap="3">
      <Text
        as="code"
        fontFamily="mono"
        dir="ltr"
        fontSize={size}
        fontWeight="semibold"
        overflowWrap="anywhere"
        userSelect="all"
      >
        {code}
      </Text>
      {/* Browsers offer the clipboard only over HTTPS, and on this machine's own address. */}
      {'clipboard' in navigator && (
        <Button variant="subtle" size="sm" onClick={copy}>
          {isCopied ? messages.inbox.copied : messages.inbox.copy}
        </Button>
      )}
    </Flex>
  );
}
