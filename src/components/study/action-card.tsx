import { Flex, Heading, Stack } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { IconTile } from '../common/icon-tile';
import { Panel } from '../common/panel';

interface ActionCardProps {
  icon: LucideIcon;
  title: string;
  /** `danger` is for what cannot be undone. */
  tone?: 'primary' | 'danger';
  /** Beside the words on a wide screen, and below them on a phone. */
  action?: ReactNode;
  /** Controls that need the card's whole width. */
  form?: ReactNode;
  children: ReactNode;
}

/** One thing that a student can do, with the words that explain it. */
export function ActionCard(props: ActionCardProps) {
  const { icon: Icon, title, tone = 'primary', action, form, children } = props;
  const titleId = useId();
  return (
    <Panel as="section" aria-labelledby={titleId} density="snug">
      <Flex direction={{ base: 'column', md: 'row' }} align={{ md: 'center' }} gap="4">
        <Flex flex="1" gap="3.5" minWidth={0}>
          <IconTile colorPalette={tone} boxSize="11">
            <Icon aria-hidden />
          </IconTile>
          <Stack flex="1" gap="1" minWidth={0}>
            <Heading id={titleId}>{title}</Heading>
            {children}
          </Stack>
        </Flex>
        {action}
      </Flex>
      {form && (
        <Stack gap="3" marginTop="4">
          {form}
        </Stack>
      )}
    </Panel>
  );
}
