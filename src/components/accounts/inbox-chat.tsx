import { Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { InboxMessage } from '#contract/telegram';
import { messages } from '../../messages';
import { formatTime } from '../../messages/format';
import { Button } from '../common/button';
import { Panel } from '../common/panel';

interface InboxChatProps {
  chat: InboxMessage[];
  renderDocument: (document: NonNullable<InboxMessage['document']>) => ReactNode;
}

/** Sample mode's stand-in for the chat with the bot. */
export function InboxChat({ chat, renderDocument }: InboxChatProps) {
  return (
    <Stack role="log" aria-label={messages.inbox.title} gap="3">
      {chat.map(({ _id, from, sentAt, text, code, document }) => (
        <Panel
          key={_id}
          display="grid"
          gap="2"
          maxWidth="min(26rem, 90%)"
          density="tight"
          {...(from === 'student'
            ? { alignSelf: 'flex-end', bg: 'primary.subtle' }
            : { alignSelf: 'flex-start' })}
        >
          <Text fontSize="xs" color="fg.muted">
            {messages.inbox.from[from]} · {formatTime(sentAt)}
          </Text>
          {text && (
            <Text dir="auto" whiteSpace="pre-line">
              {text}
            </Text>
          )}
          {code && <CopyableCode code={code} />}
          {document && renderDocument(document)}
        </Panel>
      ))}
    </Stack>
  );
}

function CopyableCode({ code }: { code: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    navigator.clipboard.writeText(code).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  return (
    <Flex align="center" justify="space-between" gap="3">
      <Text as="code" fontFamily="mono" fontSize="lg" fontWeight="semibold" userSelect="all">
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
