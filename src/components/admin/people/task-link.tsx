import { Box, chakra, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { surface } from '../../../theme/styles';
import { AppLink } from '../../common/app-link';
import { IconTile } from '../../common/icon-tile';

const Card = chakra(AppLink, {
  base: {
    ...surface,
    display: 'flex',
    gap: '3',
    padding: '3.5',
    _hover: { borderColor: 'primary.muted' },
  },
});

interface TaskLinkProps {
  to: string;
  icon: LucideIcon;
  title: string;
  text: string;
}

/** One of the ways to add students. */
export function TaskLink({ to, icon: Icon, title, text }: TaskLinkProps) {
  return (
    <Card to={to}>
      <IconTile>
        <Icon aria-hidden />
      </IconTile>
      <Box minWidth={0}>
        <Text fontWeight="semibold">{title}</Text>
        <Text textStyle="note">{text}</Text>
      </Box>
    </Card>
  );
}
