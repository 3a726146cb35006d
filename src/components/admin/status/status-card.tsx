import { Badge } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVEL_TONES, type Level } from '../../../domain/admin/status';
import { statusWords } from '../../../messages/admin/status';
import { IconTile } from '../../common/icon-tile';
import { TitledPanel } from '../../common/titled-panel';

interface StatusCardProps {
  icon: LucideIcon;
  title: string;
  level: Level;
  children?: ReactNode;
}

/** One part of the site, and whether it works. */
export function StatusCard({ icon: Icon, title, level, children }: StatusCardProps) {
  const icon = (
    <IconTile>
      <Icon aria-hidden />
    </IconTile>
  );
  const badge = (
    <Badge role="status" colorPalette={LEVEL_TONES[level]}>
      {statusWords.levels[level]}
    </Badge>
  );
  return (
    <TitledPanel icon={icon} title={title} badge={badge} density="snug" overflowWrap="anywhere">
      {children}
    </TitledPanel>
  );
}
