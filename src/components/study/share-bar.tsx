import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPercent } from '../../messages/format';
import { LinkButton } from '../common/button';
import { Name } from '../common/name';

interface ShareBarProps {
  name: string;
  /** From 0 to 1. */
  share: number;
  practise: { label: string; to: string; isOffered?: boolean };
  /** The figures behind the share. */
  children: ReactNode;
}

/** An item of a list. Its figure is beside it in words, so the bar itself is only for the eye. */
export function ShareBar({ name, share, practise, children }: ShareBarProps) {
  const { label, to, isOffered = true } = practise;
  return (
    <Flex as="li" align="center" gap="4">
      <Stack flex="1" gap="1.5" minWidth={0}>
        <Flex justify="space-between" gap="3" fontWeight="medium">
          <Name>{name}</Name>
          <span>{formatPercent(share)}</span>
        </Flex>
        <Box height="2.5" borderRadius="full" bg="bg.muted" overflow="hidden">
          <Box
            height="full"
            borderRadius="full"
            bg="primary.solid"
            style={{ width: `${share * 100}%` }}
          />
        </Box>
        <Text textStyle="finePrint">{children}</Text>
      </Stack>
      <LinkButton
        to={to}
        aria-label={label}
        title={label}
        variant="subtle"
        size="sm"
        style={{ visibility: isOffered ? 'visible' : 'hidden' }}
      >
        <Play aria-hidden />
      </LinkButton>
    </Flex>
  );
}
