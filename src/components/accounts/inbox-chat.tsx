import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { InboxMessage } from '#contract/telegram';
import { messages } from '../../messages';
import { formatTime } from '../../messages/format';
import { CopyableCode } from '../common/copyable-code';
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
          <Text textStyle="finePrint">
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
