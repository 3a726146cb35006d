import { Flex, Stack, Text } from '@chakra-ui/react';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface CalloutProps {
  /** An alert is about something lost or at risk, and is read out when it appears. */
  kind?: 'note' | 'alert';
  title?: string;
  children: ReactNode;
}

export function Callout({ kind = 'note', title, children }: CalloutProps) {
  const Icon = kind === 'alert' ? TriangleAlert : Info;
  return (
    <Flex
      role={kind}
      colorPalette={kind === 'alert' ? 'warning' : 'neutral'}
      gap="3"
      padding="4"
      borderRadius="md"
      bg="colorPalette.subtle"
      css={{ '& > svg': { flexShrink: 0, marginTop: '0.5', color: 'colorPalette.fg' } }}
    >
      <Icon size={20} aria-hidden />
      <Stack flex="1" gap="2" align="flex-start" minWidth={0}>
        {title && <Text fontWeight="semibold">{title}</Text>}
        {children}
      </Stack>
    </Flex>
  );
}
