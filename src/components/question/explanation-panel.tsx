import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { messages } from '../../messages';
import { Spinner } from '../common/spinner';

// If its code cannot be fetched, the words are still worth reading, and the review must not crash.
const Markdown = lazy(() => import('../rich-text/markdown').catch(() => ({ default: PlainText })));

function PlainText({ text }: { text: string }) {
  return (
    <Text dir="auto" whiteSpace="pre-wrap">
      {text}
    </Text>
  );
}

interface ExplanationPanelProps {
  /** Markdown, as far as it has arrived. */
  content: string;
  streaming?: boolean;
}

export function ExplanationPanel({ content, streaming = false }: ExplanationPanelProps) {
  const words = messages.question;
  return (
    <Stack
      gap="2"
      padding="4"
      borderWidth="1px"
      borderColor="primary.muted"
      borderRadius="md"
      animation="rise {durations.panel}"
    >
      <Flex align="center" gap="2" color="primary.fg">
        <Sparkles size={16} aria-hidden />
        <Heading as="h3" fontSize="sm">
          {words.explanation}
        </Heading>
        {streaming && <Spinner type="dots" size="1.25rem" />}
      </Flex>
      <div aria-live="polite" aria-busy={streaming}>
        <Suspense fallback={<PlainText text={content || words.thinking} />}>
          <Markdown text={content || words.thinking} />
        </Suspense>
      </div>
      <Text fontSize="xs" color="fg.muted">
        {words.aiNotice}
      </Text>
    </Stack>
  );
}
