import { Badge, Flex, Heading } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { LEVEL_TONES, type Level } from '../../../domain/admin/status';
import { statusWords } from '../../../messages/admin/status';
import { IconTile } from '../../common/icon-tile';
import { Panel } from '../../common/panel';

interface StatusCardProps {
  icon: LucideIcon;
  title: string;
  level: Level;
  children?: ReactNode;
}

/** One part of the site, and whether it works. */
export function StatusCard({ icon: Icon, title, level, children }: StatusCardProps) {
  const titleId = useId();
  return (
    <Panel
      as="section"
      aria-labelledby={titleId}
      density="snug"
      display="grid"
      gap="3"
      overflowWrap="anywhere"
    >
      <Flex align="center" gap="3">
        <IconTile>
          <Icon aria-hidden />
        </IconTile>
        <Heading id={titleId} flex="1" size="md">
          {title}
        </Heading>
        <Badge role="status" colorPalette={LEVEL_TONES[level]}>
          {statusWords.levels[level]}
        </Badge>
      </Flex>
      {children}
    </Panel>
  );
}
