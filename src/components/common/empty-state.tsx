import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { IconTile } from './icon-tile';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** `page` stands for a whole page and holds its heading. `inline` fills a section. */
  size?: 'page' | 'inline';
  /** The next step. */
  children?: ReactNode;
}

/** What is shown where there is nothing, or where something failed. */
export function EmptyState({
  icon: Icon,
  title,
  text,
  size = 'inline',
  children,
}: EmptyStateProps) {
  const isPage = size === 'page';
  const frame = isPage
    ? { minHeight: '70dvh' }
    : {
        paddingBlock: '7',
        borderWidth: '1px',
        borderStyle: 'dashed',
        borderColor: 'neutral.muted',
      };
  return (
    <Stack
      align="center"
      justify="center"
      gap="3"
      paddingInline="5"
      borderRadius="lg"
      textAlign="center"
      {...frame}
    >
      <IconTile
        colorPalette={isPage ? 'primary' : 'neutral'}
        boxSize={isPage ? '16' : '10'}
        borderRadius="full"
      >
        <Icon aria-hidden />
      </IconTile>
      {isPage ? (
        <Heading as="h1" size="lg">
          <title>{messages.pageTitle(title)}</title>
          {title}
        </Heading>
      ) : (
        <Text color={text ? 'fg' : 'fg.muted'}>{title}</Text>
      )}
      {text && (
        <Text color="fg.muted" maxWidth="28rem" dir="auto">
          {text}
        </Text>
      )}
      {children && (
        <Flex gap="3" wrap="wrap" justify="center" marginTop="2">
          {children}
        </Flex>
      )}
    </Stack>
  );
}
